import { groupBy, memoizeWeak, type UseSites } from "@rie/model";
import { headOf } from "../syntax/expression.ts";
import { type Declared, itemAt, type Unit } from "./unit.ts";
import { isFunction } from "./value.ts";

export interface LostNames extends Pick<UseSites, "lost" | "lostMembers"> {
  /** Whether other names may be lost too, as with a file, a base class or a star import. */
  readonly isOpen: boolean;
}

/** What other files may miss when some files change from `before` to `after`. */
export function lostNames(before: readonly Unit[], after: readonly Unit[]): LostNames {
  const [old, now] = [before, after].map((units) => units.flatMap(visibleIn)) as [Declared[], Declared[]];
  const kept = new Set(now.map(identify));
  const gone = old.filter((one) => !kept.has(identify(one)));
  const declared = new Set(old.map(placeOf));
  const remaining = new Set(now.map(placeOf));
  const gained = new Set(now.flatMap((one) => (declared.has(placeOf(one)) ? [] : one.name)));
  const vacated = before.filter(({ file }) => !after.some((unit) => unit.file === file));
  const wiring = new Set(after.flatMap(wiringOf));
  return {
    lost: new Set([...gone.flatMap(namesOf), ...vacated.map(({ file }) => file.replace(/^.*\/|\.\w+$/g, ""))]),
    lostMembers: new Set(
      gone
        .filter((one) => one.unit.scopes[one.scope]?.kind === "type" && one.kind !== "constructor")
        .flatMap((one) => (remaining.has(placeOf(one)) || gained.has(one.name) ? [] : one.name)),
    ),
    isOpen:
      before.flatMap(wiringOf).some((part) => !wiring.has(part)) ||
      gone.some((one) => one.bases?.length && (one.kind === "attachment" || remaining.has(placeOf(one)))),
  };
}

export interface AlteredNames {
  /** Those by which a call may reach a function whose parameters are not what they were. */
  readonly names: ReadonlySet<string>;
  /** The types that may now lack what another requires, or require more, and those that extend them. */
  readonly types: ReadonlySet<string>;
}

/** `all` are the family's files after the change. */
export function alteredNames(before: readonly Unit[], after: readonly Unit[], all: Iterable<Unit>): AlteredNames {
  const [old, now] = [before, after].map((units) => units.flatMap(visibleIn)) as [Declared[], Declared[]];
  const [had, has] = [new Set(old.map(identify)), new Set(now.map(identify))];
  const altered = [...old.filter((one) => !has.has(identify(one))), ...now.filter((one) => !had.has(identify(one)))];
  const isMember = ({ unit, scope }: Declared): boolean => unit.scopes[scope]?.kind === "type";
  // A type is called for its constructor, or for its fields.
  const names = new Set(
    altered.flatMap((one) => {
      const owner = one.unit.ownerOf(one.scope)?.name ?? one.name;
      if (one.kind === "constructor") return [one.name, owner, "this", "super"];
      return one.name === "0" || Number(one.name) > 0 ? owner : one.name;
    }),
  );
  const types = new Set(
    altered.flatMap((one) => [
      ...(isMember(one) ? [one.unit.ownerOf(one.scope)?.name ?? one.name] : []),
      ...(one.bases === undefined ? [] : [one.name]),
    ]),
  );
  const declarations = names.size > 0 ? [...all].flatMap((unit) => unit.declarations) : [];
  const leadsTo = ({ unit, entry, kind, bases = [] }: Declared): (string | undefined)[] =>
    kind === "class" ? bases.map((base) => headOf(base)?.name) : [itemAt(unit.imports, entry)?.name];
  const leads = declarations.flatMap((one) =>
    leadsTo(one).flatMap((to) => (to && to !== one.name ? { from: one.name, to } : [])),
  );
  const leadingTo = groupBy(leads, ({ to }) => to);
  // Another name for one of them, or a class that inherits from it.
  for (const set of [names, types])
    for (const name of set) for (const { from } of leadingTo.get(name) ?? []) set.add(from);
  return { names, types };
}

function visibleIn({ declarations, scopes }: Unit): Declared[] {
  return declarations.filter(({ key, scope }) => key || ["module", "type"].includes(scopes[scope]?.kind ?? ""));
}

function namesOf({ unit, scope, name, kind }: Declared): string[] {
  const owner = unit.ownerOf(scope)?.name;
  if (owner === undefined) return [name];
  return kind === "constructor" ? [owner] : [name, `${owner}.${name}`];
}

function placeOf({ unit, scope, name }: Declared): string {
  return `${unit.file} ${unit.ownerOf(scope)?.name} ${name}`;
}

const identify = memoizeWeak((one: Declared): string => {
  const { unit, entry, kind, marks, bases, signature, parameters } = one;
  const imported = entry === undefined ? undefined : unit.imports[entry];
  // A long signature is cut.
  const form = isFunction(one) && [signature, parameters?.map(({ name, optional, by }) => [name, optional, by])];
  const parts = [placeOf(one), kind, marks, bases, form, imported?.specifier, imported?.name];
  return JSON.stringify(parts, (key, value) => (["at", "scope", "within"].includes(key) ? undefined : value));
});

function wiringOf({ file, facts, imports }: Unit): string[] {
  return [
    file,
    ...Object.entries(facts).flatMap(([fact, values]) => values.map((value) => `${file} ${fact} ${value}`)),
    ...imports.flatMap(({ name, specifier, form }) => (name === "*" ? `${file} ${form} ${specifier}` : [])),
  ];
}
