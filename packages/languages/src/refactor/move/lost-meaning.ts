import { addTo, wordPattern } from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import { linesOf } from "../../languages.ts";
import { symbolsAmong } from "../../resolve/reference-list.ts";
import type { Use } from "../../syntax/expression.ts";
import type { Move } from "./rules.ts";

/** Why a mended move cannot stand: a name that surely meant a symbol no longer does. */
export function lostMeaning({ moves, moved, before, after }: Move): string | undefined {
  const units = [...moves.keys()].flatMap((file) => before.resolver.sources.units.get(file) ?? []);
  const names = new Set(units.flatMap((unit) => unit.declaredIn(0).flatMap(({ key, name }) => (key ? name : []))));
  const spelt = new RegExp(wordPattern([...names]));
  for (const file of before.files) {
    const [text, now] = [before.textOf(file), moved(file)];
    const isWhole = moves.has(file) || text !== after.textOf(now);
    if (!isWhole && (names.size === 0 || !spelt.test(text))) continue;
    const wanted = ({ name, role }: Use): boolean => role !== "import" && (isWhole || names.has(name));
    const kept = meaningsIn(after, now, wanted, (one) => one);
    for (const [meaning, uses] of meaningsIn(before, file, wanted, moved)) {
      if ((kept.get(meaning)?.length ?? 0) >= uses.length) continue;
      const { name, at } = uses[0] as Use;
      return `After the move, "${name}" at ${file}:${linesOf(file, text).lineAt(at)} would no longer mean ${meaning.split(" ")[1]}. Change that earlier in the batch, or choose another place.`;
    }
  }
  return undefined;
}

/** The uses by each symbol that they surely mean. A module on the way to a name may come and go. */
function meaningsIn(
  { resolver, usesOf }: UnsavedFamily,
  file: string,
  wanted: (use: Use) => boolean,
  moved: (file: string) => string,
): Map<string, Use[]> {
  const unit = resolver.unitOf(file);
  const meanings = new Map<string, Use[]>();
  resolver.memo.nextFile();
  for (const use of usesOf(file).filter(wanted)) {
    const bound = resolver.bind(use, unit);
    if (bound.some(({ kind }) => kind !== "declared")) continue;
    for (const { unit: home, key, kind } of symbolsAmong(bound))
      if (kind !== "namespace") addTo(meanings, `${use.name} ${moved(home.file)}#${key}`, use);
  }
  return meanings;
}
