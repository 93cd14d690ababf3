import type { Documented } from "@rie/model";
import type { Style } from "./style.ts";

/** In characters: the room for documentation that is not the point of the answer. */
export const briefDoc = 400;

/** Indented, and cut at the last paragraph or line that fits its room. */
export function docText(doc: string, room: number, style: Style): string {
  const fitting = doc.slice(0, room);
  const end = ["\n\n", "\n", " "].map((gap) => fitting.lastIndexOf(gap)).find((at) => at > room / 4);
  const shown = doc.length <= room ? doc : `${fitting.slice(0, end)} …`;
  return style.faint(shown.replace(/^(?=.)/gm, "    "));
}

/** One signature a line, each with its documentation unless an earlier one had the same. The first has `room`. */
export function documentedItems(all: readonly Documented[], style: Style, room = briefDoc, rest = briefDoc): string[] {
  const docs = [...new Set(all.flatMap(({ doc }) => doc ?? []))];
  return all.map(({ signature, doc }, at) =>
    doc === undefined || all.findIndex((one) => one.doc === doc) < at
      ? `  ${signature}`
      : `  ${signature}\n${docText(doc, doc === docs[0] ? room : rest, style)}`,
  );
}
