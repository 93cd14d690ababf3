import type { UseSites } from "@rie/model";
import type { Declared, Unit } from "./unit.ts";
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

function identify(one: Declared): string {
  const { unit, entry, kind, marks, bases, signature } = one;
  const imported = entry === undefined ? undefined : unit.imports[entry];
  const parts = [placeOf(one), kind, marks, bases, isFunction(one) && signature, imported?.specifier, imported?.name];
  return JSON.stringify(parts, (key, value) => (["at", "scope", "within"].includes(key) ? undefined : value));
}

function wiringOf({ file, facts, imports }: Unit): string[] {
  return [
    file,
    ...Object.entries(facts).flatMap(([fact, values]) => values.map((value) => `${file} ${fact} ${value}`)),
    ...imports.flatMap(({ name, specifier, form }) => (name === "*" ? `${file} ${form} ${specifier}` : [])),
  ];
}
