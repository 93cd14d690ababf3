import {
  type ApiChange,
  type CompareApi,
  changeOf,
  changeWithMembers,
  directoryOf,
  groupBy,
  isInside,
  type MemberChange,
  some,
  worstOf,
} from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { filesByFamily } from "../indexing/families.ts";
import { isTreeSitterFile, treeSitterLanguageOf } from "../languages.ts";
import { compareOverloads } from "./compare-items.ts";
import type { ApiRules, Item } from "./rules.ts";
import { type Exported, surfaceOf } from "./surface.ts";

type Surfaces = Map<string, { readonly rules: ApiRules; readonly surface: ReadonlyMap<string, Exported> }>;

export async function publicApi(
  index: TreeSitterIndex,
  changed: ReadonlySet<string>,
): Promise<CompareApi<TreeSitterIndex>> {
  const before = await surfacesIn(index, changed);
  return async (later) => {
    const after = await surfacesIn(later, changed);
    const changes = [...new Map([...before, ...after])].flatMap(([family, { rules }]) => {
      const [old = new Map(), now = new Map()] = [before.get(family)?.surface, after.get(family)?.surface];
      const found = [...new Set([...old.keys(), ...now.keys()])].flatMap((key) => {
        // What comes or goes with the type around it is not listed apart.
        const outer = key.replace(/\.[^. ]*$/, "");
        return outer === key || (old.has(outer) && now.has(outer)) ? compare(old.get(key), now.get(key), rules) : [];
      });
      // One declaration can be imported from several modules. The shortest way stands for all.
      const alike = groupBy(found, ({ symbol, name, change }) => `${symbol} ${name} ${change}`);
      const shortest = [...alike.values()].map((group) =>
        group.reduce((a, b) => (b.entry.length < a.entry.length ? b : a)),
      );
      return [...newPaths(old, now), ...shortest];
    });
    const exported = [...before.values(), ...after.values()].flatMap(({ surface }) => [...surface.values()]);
    const sources = [...changed].filter(isTreeSitterFile);
    const unknown = sources.filter((file) => !treeSitterLanguageOf(file).api);
    const broken = sources.filter((file) => later.records.get(file)?.syntaxError && !unknown.includes(file));
    const titles = [...new Set(unknown.map((file) => treeSitterLanguageOf(file).title))];
    const gaps = [
      titles.length > 0 && `The public API of code in ${some(titles)} is not compared.`,
      broken.length > 0 && `The API may be incomplete, since not every file parses (${some(broken)}).`,
    ].filter((gap) => gap !== false);
    const libraries = [...groupBy(exported, ({ library }) => library)].map(([name, own]) => {
      const folders = [
        ...new Set(own.flatMap(({ items }) => items.map(({ declared }) => directoryOf(declared.unit.file)))),
      ];
      return [name, (file: string) => folders.some((folder) => isInside(file, folder))] as const;
    });
    return { libraries: new Map(libraries), changes, gaps };
  };
}

async function surfacesIn(index: TreeSitterIndex, changed: ReadonlySet<string>): Promise<Surfaces> {
  const surfaces: Surfaces = new Map();
  for (const [family, files] of filesByFamily(index.records)) {
    const rules = (await treeSitterLanguageOf(files[0] ?? "").api?.())?.api;
    if (rules) surfaces.set(family, { rules, surface: await surfaceOf(index, family, files, rules, changed) });
  }
  return surfaces;
}

/** One change for each library that is imported by another path now. */
function newPaths(old: ReadonlyMap<string, Exported>, now: ReadonlyMap<string, Exported>): ApiChange[] {
  const moved = [...now].flatMap(([key, is]) => {
    const { entry = is.entry } = old.get(key) ?? {};
    return entry === is.entry ? [] : { ...is, was: entry };
  });
  return [...groupBy(moved, ({ library }) => library).values()].map(([{ was, entry, library, items }]) => ({
    ...changeOf(entry, was, entry, "it has another import path"),
    symbol: items[0]?.declared.unit.file ?? "",
    entry,
    library,
  }));
}

function compare(was: Exported | undefined, is: Exported | undefined, rules: ApiRules): ApiChange[] {
  const { name, entry, library, items } = (is ?? was) as Exported;
  const [{ declared }] = items as [Item];
  const place = { symbol: `${declared.unit.file}#${declared.key ?? declared.name}`, entry, library };
  if (!was || was.isQuiet)
    return is && !is.isQuiet ? [{ ...changeOf(name, undefined, textOf(is.items)), ...place }] : [];
  if (!is) return [{ ...changeOf(name, textOf(was.items), undefined), ...place }];
  const lost = was.bases.find((base) => !is.bases.includes(base));
  const gained = is.bases.some((base) => !was.bases.includes(base));
  const own = worstOf([
    compareOverloads(was.items, is.items, rules),
    lost ? { breaks: `it is no ${lost} any more` } : undefined,
    gained ? {} : undefined,
  ]);
  const members = memberChanges(was, is, rules);
  if (!own && members.length === 0) return [];
  return [
    { ...changeWithMembers(changeOf(name, textOf(was.items), textOf(is.items), own?.breaks), members), ...place },
  ];
}

function memberChanges(was: Exported, is: Exported, rules: ApiRules): MemberChange[] {
  const others = [...was.members.values()].flatMap(({ items }) => items);
  const demandOf = (items: readonly Item[]): string | undefined =>
    items.map((item) => rules.demand(item, was.items[0] as Item, others)).find(Boolean);
  const hasSameBases = `${was.bases}` === `${is.bases}`;
  return [...new Set([...was.members.keys(), ...is.members.keys()])].flatMap((name) => {
    const [old, now] = [was.members.get(name), is.members.get(name)];
    const isInherited = [old, now].every((member) => !member || member.inheritedFrom !== undefined);
    if (isInherited && (hasSameBases || old?.inheritedFrom === now?.inheritedFrom)) return [];
    const [before, after] = [old && textOf(old.items), now && textOf(now.items)];
    if (!old || !now) return changeOf(name, before, after, now && demandOf(now.items));
    const difference = compareOverloads(old.items, now.items, rules);
    // A member that loses its body, or gains an overload, may be one more to implement.
    const demand =
      demandOf(old.items) === undefined || now.items.length > old.items.length ? demandOf(now.items) : undefined;
    const isNew = demand !== undefined && now.items.some(({ declared }) => declared.kind === "method");
    return difference || isNew ? changeOf(name, before, after, difference?.breaks ?? (isNew ? demand : undefined)) : [];
  });
}

function textOf(items: readonly Item[]): string {
  return [...new Set(items.map(({ signature }) => signature))].join("; ");
}
