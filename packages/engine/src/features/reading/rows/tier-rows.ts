import { covers, type FileOutline, type LineSpan, testBlocksOf } from "@rie/model";
import { spanText } from "../../../text/numbered-lines.ts";
import type { Selection } from "../selection.ts";
import type { TextFile } from "../text-file.ts";
import type { Tier } from "../tiers.ts";
import { memberRows, nameRows, signatureRows } from "./outline-rows.ts";
import type { Row } from "./row.ts";
import { codeRows, sourceRows } from "./source-rows.ts";

export interface View {
  readonly source: TextFile;
  readonly outline: FileOutline;
  readonly selection: Selection;
  /** The lines that stay whole at every tier. */
  readonly focus: readonly LineSpan[];
  readonly longestLine: number;
}

/** A selection at one tier. */
export function tierRows(view: View, tier: Tier): Row[] {
  const { source, selection, focus, longestLine } = view;
  const { spans } = selection;
  if (tier === 1) {
    // The declarations of a merged symbol may lie apart.
    const gaps = spans.slice(1).flatMap(([first], position) => {
      const line = (spans[position]?.[1] ?? 0) + 1;
      return line < first ? [{ line, text: `… ${spanText([line, first - 1])}` }] : [];
    });
    return inOrder([...sourceRows(source.lines, spans, longestLine), ...gaps]);
  }
  return inOrder([
    ...reducedRows(view, tier).filter(({ line }) => covers(spans, line) && !covers(focus, line)),
    ...sourceRows(source.lines, focus, longestLine),
  ]);
}

function reducedRows({ source, outline, selection, focus, longestLine }: View, tier: Tier): Row[] {
  if (tier === 2) return codeRows(source, outline.comments, selection.spans, longestLine);
  // What a test declares for itself is part of its body. A group's helpers show beside the signatures.
  const bodies = testBlocksOf(outline.steps)
    .filter(({ path }, at, all) => tier > 4 || (all[at + 1]?.path.length ?? 0) <= path.length)
    .map(({ span }) => span);
  // Names share rows, so those that are not asked for must go before the rows are made.
  const symbols = outline.symbols.filter(({ spans }) =>
    spans.some(([first]) => covers(selection.spans, first) && !covers(focus, first) && !covers(bodies, first)),
  );
  const part = { ...outline, symbols };
  if (tier <= 4) return signatureRows(part, tier === 3);
  return tier === 5 ? memberRows(part) : nameRows(part);
}

function inOrder(rows: Row[]): Row[] {
  return rows.sort((a, b) => a.line - b.line);
}
