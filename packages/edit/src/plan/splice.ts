/** Replaces a range of a text. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The same change, without the characters at either end that it leaves as they are. */
export function trimmed(source: string, { start, end, text }: Splice): Splice {
  const most = Math.min(end - start, text.length);
  let head = 0;
  while (head < most && source[start + head] === text[head]) head++;
  let tail = 0;
  while (tail < most - head && source[end - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

export function applied(source: string, { start, end, text }: Splice): string {
  return source.slice(0, start) + text + source.slice(end);
}

/** Where a character stands after some splices, each made on the result of the last. `exact` is false once it was replaced. */
export function followed(
  offset: number,
  splices: readonly Splice[],
): { readonly offset: number; readonly exact: boolean } {
  let place = { offset, exact: true };
  for (const { start, end, text } of splices) {
    if (place.offset >= end) place = { ...place, offset: place.offset + text.length - (end - start) };
    else if (place.offset >= start) place = { offset: start, exact: false };
  }
  return place;
}
