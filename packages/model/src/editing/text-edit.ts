/** Replaces a range of a text. */
export interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The same change, without the characters at either end that it leaves as they are. */
export function trimEdit(source: string, { start, end, text }: TextEdit): TextEdit {
  const most = Math.min(end - start, text.length);
  let head = 0;
  while (head < most && source[start + head] === text[head]) head++;
  let tail = 0;
  while (tail < most - head && source[end - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

export function applyEdit(source: string, { start, end, text }: TextEdit): string {
  return source.slice(0, start) + text + source.slice(end);
}

/** Where a character stands after some edits, each made on the result of the last. `exact` is false once it was replaced. */
export function mapOffset(
  offset: number,
  edits: readonly TextEdit[],
): { readonly offset: number; readonly exact: boolean } {
  let place = { offset, exact: true };
  for (const { start, end, text } of edits) {
    if (place.offset >= end) place = { ...place, offset: place.offset + text.length - (end - start) };
    else if (place.offset >= start) place = { offset: start, exact: false };
  }
  return place;
}

export function insertion(offset: number, text: string): TextEdit {
  return { start: offset, end: offset, text };
}
