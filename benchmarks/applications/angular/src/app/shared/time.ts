export function splitMinutes(total: number): [number, number] {
  return [Math.floor(total / 60), total % 60];
}

export function roundToQuarter(minutes: number): number {
  return Math.ceil(minutes / 15) * 15;
}
