import { type ApiChange, changeOf, changeWithMembers, groupBy, type MemberChange } from "@rie/model";
import { SymbolFlags } from "typescript/async";
import type { ObjectDifference } from "./compare-members.ts";
import { FlatText, readable } from "./flat-text.ts";
import { targetsOf } from "./flows.ts";
import { type Bench, judgePairs } from "./judge-pairs.ts";
import type { Declared, Export } from "./surface.ts";

/** One version of a library. */
export interface Surface {
  readonly entries: ReadonlyMap<string, { readonly file: string; readonly exports: ReadonlyMap<string, Export> }>;
  readonly all: readonly Declared[];
}

/** A name that users can import, with what it is on each side. */
interface Named {
  readonly entry: string;
  readonly file: string;
  readonly name: string;
  readonly was: Export | undefined;
  readonly is: Export | undefined;
}

/**
 * Each declaration is judged on its own, with the new versions of those that it mentions. So a changed type is listed,
 * and not every function that takes it.
 */
export async function compareLibrary(
  library: string,
  before: Surface,
  after: Surface,
  bench: Bench | undefined,
): Promise<ApiChange[]> {
  const names = [...new Set([...before.entries.keys(), ...after.entries.keys()])].flatMap((entry) => {
    const [old, now] = [before.entries.get(entry), after.entries.get(entry)];
    return namesIn({ entry, file: (now ?? old)?.file ?? "" }, "", old?.exports, now?.exports, []);
  });
  const kept = names.flatMap((one) =>
    one.was && one.is ? [{ ...one, before: one.was.target, after: one.is.target }] : [],
  );
  const successors = successorsOf(before.all, after.all, kept);
  const flat = new FlatText(before.all, after.all, successors);
  const exported = new Set(kept.map(({ before }) => before));
  const shownBy = nearestExports(kept);
  const hidden = [...successors].flatMap(([old, now]) => {
    const named = exported.has(old) ? undefined : shownBy.get(old);
    return named ? [{ ...named, before: old, after: now, withMembers: true }] : [];
  });
  // A declaration with several names is listed by the plainest.
  const oddness = ({ name, after }: (typeof kept)[number]): number =>
    2 * name.split(".").length + Number(name !== after.name);
  const once = groupBy(
    kept.toSorted((a, b) => oddness(a) - oddness(b)),
    ({ before, after }) => `${before.id} ${after.id}`,
  );
  const pairs = [...[...once.values()].map(([first]) => ({ ...first, withMembers: false })), ...hidden]
    .filter(({ before, after, withMembers }) => {
      const [old, now] = [before, after].map((side) =>
        side.origin === "own" ? flat.declaration(side, "_", withMembers) : side.id,
      );
      return old !== now;
    })
    .map((pair, at) => ({ ...pair, copy: `${flat.nameOf(pair.after)}$${at}` }));
  const exports = kept.flatMap(({ was }) => was ?? []);
  const results =
    pairs.length > 0 && bench ? await judgePairs(bench, flat, pairs, { exports, all: before.all, successors }) : [];
  const verdicts = groupBy(
    pairs.map((pair, at) => ({ ...pair, ...(results[at] as ObjectDifference) })),
    ({ entry, name }) => `${entry} ${name}`,
  );

  const textOf = (declared: Declared): string => signatureOf(declared, flat);
  return names.flatMap(({ entry, file, name, was, is }): ApiChange[] => {
    const { target } = (is ?? was) as Export;
    const place = { symbol: target.origin === "own" ? target.id : `${file}#${name}`, entry, library };
    if (!was || !is) return [{ ...changeOf(name, was && textOf(was.target), is && textOf(is.target)), ...place }];
    const found = verdicts.get(`${entry} ${name}`) ?? [];
    const direct = found.find(({ withMembers }) => !withMembers);
    const members = found.flatMap(({ withMembers, before, after, own, members }): readonly MemberChange[] => {
      if (!withMembers) return members;
      const whole = own ? [changeOf(after.name, textOf(before), textOf(after), own.breaks)] : [];
      const inside = members.map((member) => ({ ...member, name: `${after.name}.${member.name}` }));
      return [...whole, ...inside].map((member) => ({ ...member, of: after.name }));
    });
    const isErased = was.isValue && !is.isValue;
    if (!direct?.own && members.length === 0 && was.isValue === is.isValue) return [];
    const reason = direct?.own?.breaks ?? (isErased ? "only its type is exported now" : undefined);
    const sideOf = ({ target }: Export): string =>
      members.some(({ of }) => !of) ? headOf(target, flat) : textOf(target);
    return [{ ...changeWithMembers(changeOf(name, sideOf(was), sideOf(is), reason), members), ...place }];
  });
}

/** What comes or goes with its namespace is not listed apart. */
function namesIn(
  place: Pick<Named, "entry" | "file">,
  prefix: string,
  old: ReadonlyMap<string, Export> | undefined,
  now: ReadonlyMap<string, Export> | undefined,
  around: readonly Declared[],
): Named[] {
  return [...new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])])].sort().flatMap((key) => {
    const [was, is] = [old?.get(key), now?.get(key)];
    const named = { ...place, name: prefix + key, was, is };
    if (!was || !is || around.includes(was.target)) return [named];
    return [named, ...namesIn(place, `${named.name}.`, was.target.members, is.target.members, [...around, was.target])];
  });
}

/** By the name that users know, then by place, and then by a name that only one has, as after a move. */
function successorsOf(
  before: readonly Declared[],
  after: readonly Declared[],
  kept: readonly { before: Declared; after: Declared }[],
): Map<Declared, Declared> {
  const successors = new Map(kept.toReversed().map((pair) => [pair.before, pair.after]));
  for (const keyOf of [({ id }: Declared) => id, ({ id, name, origin }: Declared) => (origin === "own" ? name : id)]) {
    const taken = new Set(successors.values());
    const free = groupBy(
      after.filter((one) => !taken.has(one)),
      keyOf,
    );
    for (const [key, [old, rival]] of groupBy(
      before.filter((one) => !successors.has(one)),
      keyOf,
    )) {
      const [now, other] = free.get(key) ?? [];
      if (now && !rival && !other) successors.set(old, now);
    }
  }
  return successors;
}

/** For each old declaration, the export through which users see it soonest. */
function nearestExports<T extends { readonly before: Declared }>(kept: readonly T[]): Map<Declared, T> {
  const nearest = new Map<Declared, T>();
  for (const one of kept) if (!nearest.has(one.before)) nearest.set(one.before, one);
  for (const [declared, one] of nearest)
    for (const target of targetsOf(declared)) if (!nearest.has(target)) nearest.set(target, one);
  return nearest;
}

function signatureOf(declared: Declared, flat: FlatText): string {
  const { origin, name, nodes, imported } = declared;
  if (origin !== "own") return imported ? `${name} from "${imported.specifier}"` : name;
  return nodes.length > 0 ? readable(flat.declaration(declared, name, false)) : `namespace ${name}`;
}

/** Without its members. */
function headOf(declared: Declared, flat: FlatText): string {
  const text = signatureOf(declared, flat);
  return declared.flags & SymbolFlags.Function ? text : text.replace(/(?<!extends|[<,(]) \{.*/, "");
}
