export const seconds = { h: 3600, m: 60, s: 1 } as const;

export type Unit = keyof typeof seconds;

export function isUnit(text: string): text is Unit {
  return text in seconds;
}

export function largestUnit(total: number): Unit {
  if (total >= seconds.h) return "h";
  return total >= seconds.m ? "m" : "s";
}
