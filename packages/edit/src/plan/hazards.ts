import { type Diagnostic, type FileEdit, type Hazard, mapOffset, memoize } from "@rie/model";
import type { EditableCopy } from "../working-copy/working-copy.ts";

/** Follows hazards through some changes. Code that is written `byHand` over one is its author's answer to it. */
export function hazardsAfter(hazards: readonly Hazard[], changes: readonly FileEdit[], byHand: boolean): Hazard[] {
  return hazards.flatMap((hazard) => {
    let { file, start } = hazard;
    for (const change of changes) {
      if (change.file !== file) continue;
      if (change.kind === "delete") return [];
      if (change.kind === "move") file = change.to;
      else {
        const { offset, exact } = mapOffset(
          start,
          change.edits.toSorted((a, b) => b.start - a.start),
        );
        if (byHand && !exact) return [];
        start = offset;
      }
    }
    return { ...hazard, file, start };
  });
}

export function hazardErrors(copy: EditableCopy, hazards: readonly Hazard[]): Diagnostic[] {
  const linesOf = memoize((file: string) => {
    // A hazard may lie in a file that no edit has opened.
    copy.open(file);
    return copy.lines(file);
  });
  return hazards.map((hazard) => ({
    ...hazard,
    line: linesOf(hazard.file).lineAt(hazard.start),
    end: hazard.start + 1,
    source: "rie",
    syntactic: false,
  }));
}
