import { partitionPoint, type TextEdit } from "@rie/model";
import type { DeclarationId } from "../mentions/declarations.ts";
import type { Mention } from "../mentions/mentions.ts";

export type Respellings = ReadonlyMap<string, readonly TextEdit[]>;

/** A declaration of the new name in a scope where the renamed one is declared too. */
export function collisionOf(renamed: readonly Mention[], all: readonly Mention[], name: string): Mention | undefined {
  const scopes = new Set(renamed.flatMap(({ declares }) => declares?.scope ?? []));
  return all.find((mention) => mention.name === name && mention.declares && scopes.has(mention.declares.scope));
}

/**
 * The first mention that stands for other declarations after the rename than before, with one that it gained.
 * Comparing the compiler's answers covers every way to capture a name: scopes, `export *`, overriding and merging.
 */
export function firstCapture(
  before: readonly Mention[],
  after: readonly Mention[],
  changes: Respellings,
): { readonly file: string; readonly start: number; readonly gained: DeclarationId | undefined } | undefined {
  const shifters = new Map([...changes].map(([file, edits]) => [file, shifterOf(edits)]));
  const shifted = (file: string, offset: number): number => shifters.get(file)?.(offset) ?? offset;
  const texts = new Map(
    [...changes].flatMap(([file, edits]) => edits.map(({ start, text }) => [`${start}:${file}`, text])),
  );
  const moved = (id: DeclarationId): DeclarationId =>
    id.replace(/^(\d+):(.*)$/s, (_, offset: string, file: string) => `${shifted(file, Number(offset))}:${file}`);
  const now = new Map(after.map((mention) => [`${mention.start}:${mention.file}`, mention]));
  for (const { file, start, means, key, sigil } of before) {
    const keyStart = shifted(file, start);
    const written = key && texts.get(`${start}:${file}`);
    const valueStart =
      keyStart + ((sigil ? /^.*(?:: |=\{)\$/ : /^.*(?:: |=["{])/).exec(written || "")?.[0].length ?? 0);
    const atKey = now.get(`${keyStart}:${file}`);
    const sides = [
      { start: valueStart, was: means, is: now.get(`${valueStart}:${file}`)?.means },
      ...(key ? [{ start: keyStart, was: key, is: atKey?.key ?? atKey?.means }] : []),
    ];
    for (const { start, was, is = [] } of sides) {
      const expected = was.map(moved);
      const gained = is.find((id) => !expected.includes(id));
      if (gained !== undefined || expected.some((id) => !is.includes(id))) return { file, start, gained };
    }
  }
  return undefined;
}

/** Where an offset lies once the edits that start before it are made. */
function shifterOf(edits: readonly TextEdit[]): (offset: number) => number {
  const sorted = edits.toSorted((a, b) => a.start - b.start);
  const shifts = [0];
  for (const { start, end, text } of sorted) shifts.push((shifts.at(-1) ?? 0) + text.length - (end - start));
  return (offset) => offset + (shifts[partitionPoint(sorted, ({ start }) => start < offset)] ?? 0);
}
