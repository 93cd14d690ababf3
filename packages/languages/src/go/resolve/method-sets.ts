import { addTo } from "@rie/model";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared } from "../../resolve/unit.ts";
import { type Instance, isType, type Value } from "../../resolve/value.ts";
import { levelsOf, membersOf, underlying } from "./embedding.ts";
import { isExported, type Packages } from "./packages.ts";
import { mayHave } from "./selectors.ts";
import { fits, signatureOf } from "./signatures.ts";
import { basicTypes, containers, knownMethods } from "./standard.ts";

export type Fit = "sure" | "possible";

interface MethodSet {
  readonly type: Declared;
  /** Signatures by name. An unexported name has its package after it. */
  readonly methods: ReadonlyMap<string, string>;
  /** The embedded types whose methods are not known. */
  readonly unseen: readonly Value[];
}

/** The repository's interfaces that a type, or a pointer to it, has the methods of. Empty ones are left out. */
export function interfacesOf(resolver: Resolver, packages: Packages, type: Declared): Map<Declared, Fit> {
  const found = new Map<Declared, Fit>();
  if (!type.key || underlying(resolver, [instanceOf(type)]).some(isInterface)) return found;
  const byMethod = resolver.memo.get("interfaces", new Map(), () => interfacesByMethod(resolver, packages));
  const have = methodSetOf(resolver, packages, type);
  for (const wanted of new Set(namesOf(have).flatMap((name): MethodSet[] => byMethod.get(name) ?? []))) {
    const fit = fitOf(have, wanted);
    if (fit) found.set(wanted.type, fit);
  }
  return found;
}

function fitOf(have: MethodSet, wanted: MethodSet): Fit | undefined {
  const embedded = namesOf(have);
  let isSure = wanted.unseen.every((one) => one.kind === "external" && embedded.includes(one.name));
  const [given, needed]: [string[], string[]] = [[], []];
  for (const [name, signature] of wanted.methods) {
    const own = have.methods.get(name);
    if (own === undefined && !have.unseen.some((one) => mayHave(one, name))) return undefined;
    isSure &&= own !== undefined;
    given.push(own ?? "");
    needed.push(own === undefined ? "" : signature);
  }
  const [text, pattern] = [given.join("\n"), needed.join("\n")];
  if (!fits(pattern, text) && !fits(text, pattern)) return undefined;
  // A type parameter that is not the type's own comes from an embedded type, whose argument is not compared.
  const isLoose = ({ type }: MethodSet, signatures: string): boolean =>
    signatures.includes("?") || (!type.typeParameters && /\{\d/.test(signatures));
  return isSure && !isLoose(have, text) && !isLoose(wanted, pattern) ? "sure" : "possible";
}

function interfacesByMethod(resolver: Resolver, packages: Packages): Map<string, MethodSet[]> {
  const byMethod = new Map<string, MethodSet[]>();
  for (const { declarations } of resolver.sources.units.values()) {
    for (const type of declarations) {
      if (!type.key || !isType(type) || type.kind === "class") continue;
      const holders = levelsOf(resolver, instanceOf(type)).flat();
      const isBound = holders.some(
        ({ type: one }) => one.kind === "instance" && one.type.marks?.includes("constraint"),
      );
      if (isBound || !underlying(resolver, [instanceOf(type)]).some(isInterface)) continue;
      const set = methodSetOf(resolver, packages, type);
      for (const name of namesOf(set)) addTo(byMethod, name, set);
    }
  }
  return byMethod;
}

/** A shallower member hides a deeper one, and in a struct, two at one depth hide each other. */
function methodSetOf(resolver: Resolver, packages: Packages, type: Declared): MethodSet {
  const methods = new Map<string, string>();
  const unseen: Value[] = [];
  const taken = new Set<string>();
  for (const level of levelsOf(resolver, instanceOf(type))) {
    const givers = new Map<string, unknown>();
    for (const holder of level) {
      const add = (name: string, signature: string | undefined): void => {
        if (taken.has(name)) return;
        const clashes = type.kind !== "interface" && (givers.get(name) ?? holder) !== holder;
        if (signature === undefined || clashes) methods.delete(name);
        else methods.set(name, signature);
        givers.set(name, clashes ? level : holder);
      };
      for (const member of membersOf(resolver, holder))
        add(qualifiedName(packages, member), member.kind === "method" ? signatureOf(resolver, member) : undefined);
      const { type: other, fieldsOnly } = holder;
      if (other.kind === "instance" || fieldsOnly) continue;
      const name = other.kind === "external" ? other.name : "";
      const known = knownMethods.get(name);
      for (const [method, signature] of Object.entries(known ?? {})) add(method, signature);
      if (!known && !basicTypes.has(name) && !containers.has(name)) unseen.push(other);
    }
    for (const name of givers.keys()) taken.add(name);
  }
  return { type, methods, unseen };
}

/** A name that is not exported differs from the same name in another package. */
function qualifiedName(packages: Packages, { name, unit }: Declared): string {
  return isExported(name) ? name : `${name} ${packages.of(unit).id}`;
}

function namesOf({ methods, unseen }: MethodSet): string[] {
  return [...methods.keys(), ...unseen.flatMap((one) => (one.kind === "external" ? [one.name] : []))];
}

function instanceOf(type: Declared): Instance {
  return { kind: "instance", type, args: [] };
}

function isInterface(value: Value): boolean {
  return value.kind === "instance" && value.type.kind === "interface";
}
