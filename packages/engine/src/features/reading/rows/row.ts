import type { LineSpan } from "@rie/model";

/** A line of an answer. */
export interface Row {
  /** The first line of the file that it stands for. */
  readonly line: number;
  readonly text: string;
}

export function covers(spans: readonly LineSpan[], line: number): boolean {
  return spans.some(([first, last]) => first <= line && line <= last);
}

/** An outline's row. A space a level is enough to see the nesting. */
export function outlineRow(label: string | number, line: number, depth: number, text: string): Row {
  return { line, text: `${label}\t${" ".repeat(depth)}${text}` };
}
