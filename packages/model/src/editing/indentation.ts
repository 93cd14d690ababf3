// How new code takes on a file's indentation and line ends.

/** That of the line at an offset, since a file can mix them. The last line has that of the one before. */
export function lineEndAt(text: string, offset: number): string {
  const lineEnd = /\r?\n/.exec(text.slice(offset))?.[0] ?? text.match(/\r?\n/g)?.at(-1);
  return lineEnd ?? (text.includes("\r") ? "\r" : "\n");
}

export function withLineEnds(code: string, lineEnd: string): string {
  return code.replace(/\r?\n/g, lineEnd);
}

export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && (text[start - 1] !== "\r" || text[start] === "\n")) start--;
  return start;
}

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
}

/** Whether only indentation stands before an offset on its line. */
export function opensLine(text: string, offset: number): boolean {
  return lineStart(text, offset) + indentAt(text, offset).length === offset;
}

/**
 * Moves every line but the first from the code's own indentation to `indent`, in the file's tabs or spaces.
 * `lead` is the indentation that the first line came with. Lines for which `isVerbatim` holds are left alone.
 */
export function reindented(
  code: string,
  lead: string,
  indent: string,
  file: string,
  isVerbatim: (offset: number) => boolean,
  endsInBracket = true,
): string {
  const lines = [...code.matchAll(/(?<=[\r\n])[ \t]*(?=[^\s])/g)].filter(({ index }) => !isVerbatim(index));
  const widths = lines.map(([space]) => space.length);
  // A first line that lost its indentation in copying still has a closing line that shows it.
  const closes = endsInBracket && /[\r\n][ \t]*[)\]}][^\r\n]*$/.test(code) && lead === "";
  const base = Math.min(closes ? (widths.at(-1) ?? 0) : lead.length, ...widths);
  const [from, to] = [unitOf(code), unitOf(file)];
  const converts = from !== undefined && to !== undefined && (from === "\t") !== (to === "\t");
  return lines.reduceRight((result, { 0: space, index }) => {
    const own = space.slice(base);
    return (
      result.slice(0, index) + indent + (converts ? own.replaceAll(from, to) : own) + result.slice(index + space.length)
    );
  }, code);
}

/** The step of indentation that a text uses most. */
export function unitOf(text: string): string | undefined {
  const indents = text.match(/^[ \t]+(?=[^\s*])/gm) ?? [];
  const spaces = indents.filter((indent) => indent[0] === " ");
  if (spaces.length * 2 < indents.length) return "\t";
  return spaces.length === 0 ? undefined : " ".repeat(spaces.every(({ length }) => length % 4 === 0) ? 4 : 2);
}
