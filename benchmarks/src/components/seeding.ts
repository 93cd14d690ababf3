import { seededOrder } from "../measure/seeded.ts";
import { draw, type Texts } from "../projects/seeding.ts";
import { breakingInComponents, brokenTag, harmlessInComponents } from "./component-edits.ts";
import { breakingInModules, harmlessInModules } from "./module-edits.ts";
import { breakingProps, harmlessProps } from "./prop-edits.ts";
import { type Change, type Kind, readSources } from "./source.ts";

export interface SeededEdit {
  readonly kind: string;
  readonly file: string;
  readonly line: number;
  /** The whole file afterwards, and the same as an edit for RIE. */
  readonly edited: string;
  readonly edit: { readonly op: "replace_text"; readonly file: string; readonly old: string; readonly new: string };
}

const typeErrors = { ...breakingProps, ...breakingInComponents, ...breakingInModules };
const harmless = { ...harmlessProps, ...harmlessInComponents, ...harmlessInModules };

/** Half are meant to break something. Whether one does is for the checker to say. */
export function seededEdits(texts: Texts, seed: string, count: number): (SeededEdit & { meantToBreak: boolean })[] {
  const breaking = editsOfKinds({ ...typeErrors, "broken tag": brokenTag }, texts, seed, Math.ceil(count / 2));
  return [
    ...breaking.map((edit) => ({ ...edit, meantToBreak: true })),
    ...editsOfKinds(harmless, texts, seed, Math.floor(count / 2)).map((edit) => ({ ...edit, meantToBreak: false })),
  ];
}

/** The files that some breaking edits change, when all are made at once. A file gets only one. */
export function seededTypeErrors(texts: Texts, seed: string, count: number): Texts {
  return new Map(editsOfKinds(typeErrors, texts, seed, count).map(({ file, edited }) => [file, edited]));
}

/** The kinds take turns, so more edits with one seed begin with the same ones. */
export function editsOfKinds(kinds: Record<string, Kind>, texts: Texts, seed: string, count: number): SeededEdit[] {
  const sources = readSources(texts);
  const placeOf = ({ source, start, text }: Change): string => `${source.file} ${start} ${text}`;
  return seededOrder(Object.keys(kinds), seed)
    .flatMap((kind) =>
      draw(kinds[kind]?.(sources) ?? [], placeOf, { seed, trials: count }).map((change, turn) => ({
        kind,
        change,
        turn,
      })),
    )
    .sort((a, b) => a.turn - b.turn)
    .slice(0, count)
    .map(({ kind, change }) => editOf(kind, change));
}

function editOf(kind: string, { source: { file, text: whole }, start, end, text }: Change): SeededEdit {
  // The text to replace must be in the file once.
  let [from, to] = [start, end];
  while (whole.indexOf(whole.slice(from, to)) !== whole.lastIndexOf(whole.slice(from, to)))
    [from, to] = [whole.lastIndexOf("\n", Math.max(0, from - 2)) + 1, lineEndAfter(whole, to)];
  return {
    kind,
    file,
    line: whole.slice(0, start).split("\n").length,
    edited: whole.slice(0, start) + text + whole.slice(end),
    edit: {
      op: "replace_text",
      file,
      old: whole.slice(from, to),
      new: whole.slice(from, start) + text + whole.slice(end, to),
    },
  };
}

function lineEndAfter(text: string, at: number): number {
  return text.indexOf("\n", at) + 1 || text.length;
}
