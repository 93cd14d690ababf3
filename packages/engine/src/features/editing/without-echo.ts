import type { Edit } from "@rie/edit/ops";

/** So many lines of a run stay at each end, to show where the code went and how it is indented. */
const kept = 1;
const shortestFold = 3;

/** A diff without the long runs of added lines that its reader has just sent. */
export function withoutEcho(diff: readonly string[], edits: readonly Edit[]): string[] {
  const texts = edits.flatMap((edit) => [...("code" in edit ? [edit.code] : []), ...("new" in edit ? [edit.new] : [])]);
  const lines: string[] = [];
  let run: string[] = [];
  const endRun = (): void => {
    const folded = run.length - 2 * kept;
    lines.push(...(folded < shortestFold ? run : run.toSpliced(kept, folded, `… ${folded} lines as sent`)));
    run = [];
  };
  for (const line of diff) {
    if (line.startsWith("+") && texts.some((text) => text.includes(line.slice(1).trim()))) run.push(line);
    else {
      endRun();
      lines.push(line);
    }
  }
  endRun();
  return lines;
}
