/** A line of a stack trace, or of a compiler's output. */
export interface Frame {
  readonly path: string;
  readonly line: number;
  /** The function's own name, where the trace gives it. */
  readonly name: string | undefined;
  readonly outermostFirst: boolean;
}

const place = /(?<![\w@./\\-])([\w@./\\-]+\.[a-z]\w*)(?::|\(|", line |:line )(\d+)/i;
/** Beside its place, a frame has only a name and punctuation. A sentence that cites a place has more. */
const mostOtherWords = 5;
/** Chinese and Japanese have no spaces to count words by. */
const sentenceMark = /[，。、？！]/;

export function frameIn(text: string): Frame | undefined {
  const found = place.exec(text);
  if (!found || sentenceMark.test(text)) return undefined;
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  if (!/^\s*at /.test(before) && `${before} ${after}`.trim().split(/\s+/).length > mostOtherWords) return undefined;
  const named =
    /^[,:] ?in [`']?(?:[\w:]+[#.])?([\w$]+)/.exec(after) ?? /^\s*at (?:async |new )?\S*?([\w$]+) ?\(/.exec(before);
  return {
    path: found[1] as string,
    line: Number(found[2]),
    name: named?.[1],
    outermostFirst: /^(?:,|: in )/.test(after),
  };
}
