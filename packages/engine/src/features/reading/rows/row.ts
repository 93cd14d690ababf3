/** A line of an answer. */
export interface Row {
  /** The first line of the file that it stands for. */
  readonly line: number;
  readonly text: string;
}

/** An outline's row. A space a level is enough to see the nesting. */
export function outlineRow(label: string | number, line: number, depth: number, text: string): Row {
  return { line, text: `${label}\t${" ".repeat(depth)}${text}` };
}
