/** A longer line is cut, and says so. Numbers are not padded, since padding costs a token a line. */
export function numberedLine(line: number, text: string, longestLine: number): string {
  if (text.length <= longestLine) return text === "" ? String(line) : `${line}\t${text}`;
  const kept = text.slice(0, longestLine).replace(/[\ud800-\udbff]$/, "");
  return `${line}\t${kept}… (${text.length - kept.length} more characters)`;
}

/** `12`, or `12-40`, as a target takes it. */
export function spanText([first, last]: readonly [number, number]): string {
  return first === last ? String(first) : `${first}-${last}`;
}
