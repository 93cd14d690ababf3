import type { Host } from "@rie/edit";
import type { Index, Layout } from "@rie/indexer";
import type { PackedFile } from "@rie/languages";
import { familyOf, isParsedFile, parsedFamilies } from "@rie/languages";
import { type LinkedFamily, linkFamily, packFiles, unpackUses } from "@rie/languages/parser";
import type { SymbolFact } from "@rie/model";
import type { Drafts, World } from "@rie/typescript";

export interface DraftedFamily {
  readonly files: readonly string[];
  readonly linked: LinkedFamily;
  textOf(file: string): string;
  hasSyntaxError(file: string): boolean;
  usesOf(file: string): PackedFile["uses"];
  symbolsOf(file: string): readonly SymbolFact[];
}

/** A family as it would be with some drafts, if it has a file then. Nothing is stored. */
export async function draftFamily(
  { store, records }: Index,
  { layout, drafts = new Map() }: Pick<World, "layout" | "drafts">,
  family: string,
): Promise<DraftedFamily | undefined> {
  const drafted = [...drafts.keys()].filter(
    (file) => drafts.get(file) !== undefined && isParsedFile(file) && familyOf(file) === family,
  );
  const fresh = new Map<string, PackedFile>();
  for await (const one of packFiles(drafted, (file) => drafts.get(file) ?? "")) fresh.set(one.unit.file, one);
  const kept =
    parsedFamilies(records)
      .get(family)
      ?.filter((file) => !drafts.has(file)) ?? [];
  const files = [...kept, ...fresh.keys()].sort();
  if (files.length === 0) return undefined;
  return {
    files,
    linked: await linkFamily(layout as Layout, store, records, family, files, (file) => fresh.get(file)?.unit),
    textOf: (file) => drafts.get(file) ?? store.files.text(file) ?? "",
    hasSyntaxError: (file) => (fresh.get(file)?.packed ?? records.get(file))?.syntaxError !== undefined,
    usesOf: (file) => fresh.get(file)?.uses ?? store.parsed().read(file, "uses", unpackUses),
    symbolsOf: (file) => fresh.get(file)?.symbols ?? store.symbols.inFile(file),
  };
}

/** The files of `member`'s family whose text has a match, resolved as they would be with some drafts. */
export async function linkDrafts(
  index: Index,
  drafts: Drafts,
  member: string,
  pattern: RegExp,
): ReturnType<Host["linkWith"]> {
  const family = await draftFamily(index, { layout: index.layout, drafts }, familyOf(member));
  const matching = family?.files.flatMap((file) => {
    const text = family.textOf(file);
    if (!pattern.test(text)) return [];
    const uses = family.usesOf(file);
    const { references } = family.linked.link(file, uses, text);
    const asked = uses.filter(({ name }) => pattern.test(name));
    const symbols = family.symbolsOf(file);
    return [[file, { text, symbols, references, ...family.linked.blindSpots(file, asked) }] as const];
  });
  return new Map(matching);
}
