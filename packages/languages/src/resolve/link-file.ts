import { type ImportFact, memoizeWeak, type Reference, type Resolution } from "@rie/model";
import { linesOf } from "../languages.ts";
import type { Use } from "../syntax/expression.ts";
import { type EdgeUse, importFacts } from "./import-facts.ts";
import { type Place, ReferenceList, symbolsAmong } from "./reference-list.ts";
import type { Resolver } from "./resolver.ts";
import { type Declared, itemAt, type Unit } from "./unit.ts";
import { unwrittenLinks } from "./unwritten-links.ts";
import { isFunction, isType, named, type Value, type Values } from "./value.ts";

export interface Links {
  readonly imports: readonly ImportFact[];
  readonly references: readonly Reference[];
}

interface Linking {
  readonly resolver: Resolver;
  readonly unit: Unit;
  readonly references: ReferenceList;
  readonly edges: EdgeUse[];
  /** The modules that are used as values, so that any of their names may be read. */
  readonly escaping: Set<string>;
}

/** With more members of one name, a use on an unknown value is stored once, as unresolved, and found by its name. */
const mostCandidates = 24;

const unwrittenLinksOf = memoizeWeak(unwrittenLinks);

/** Resolves one file's uses and imports. */
export function linkFile(resolver: Resolver, file: string, uses: readonly Use[], text: string): Links {
  const unit = resolver.unitOf(file);
  const unwritten = unwrittenLinksOf(resolver);
  const lines = linesOf(file, text);
  const linking: Linking = {
    resolver,
    unit,
    references: new ReferenceList(unit, lines),
    edges: [],
    escaping: new Set(),
  };
  const { references, edges, escaping } = linking;
  resolver.memo.nextFile();
  for (const use of uses) {
    try {
      const namesakes = resolver.rules.namesakesOf?.(use, unit);
      if (namesakes) linkByName(linking, use, namesakes);
      else linkUse(linking, use);
    } catch (error) {
      // A chain of thousands of declarations is more than the stack holds.
      if (!(error instanceof RangeError)) throw error;
      references.add(use, "unresolved", undefined, "untyped");
    }
  }
  for (const declaration of unit.declarations) linkDeclaration(linking, declaration, unwritten.get(declaration));
  return { references: references.all, imports: importFacts(resolver, unit, edges, escaping, text, lines) };
}

function linkByName({ references }: Linking, use: Use, namesakes: readonly Declared[]): void {
  if (namesakes.length > mostCandidates) references.add(use, "unresolved", undefined, "untyped");
  else if (namesakes.length === 0 && use.role === "call") references.add(use, "external");
  else
    for (const one of namesakes)
      references.add(use, "ambiguous", one, one.kind === "constructor" ? "constructor" : undefined);
}

function linkUse(linking: Linking, written: Use): void {
  const { resolver, unit, references, escaping } = linking;
  const { rules, members } = resolver;
  const meant = resolver.bind(written, unit);
  const restated = rules.restate?.(written, meant);
  const use = restated?.[0] ?? written;
  const bound = restated?.[1] ?? meant;
  const isBlind = use.kind === "member" && bound.some(isUnknown);
  const candidates = isBlind ? narrowed(linking, named(members.named(use.name)), use) : [];
  const isCrowded = candidates.length > mostCandidates;
  const before = references.all.length;
  const target = references.addEach(use, isCrowded || !isBlind ? bound : [...bound, ...candidates], true);

  noteEdges(linking, written, use, target);
  if (use.role === "read" && use.detail !== "receiver")
    for (const value of bound) if (value.kind === "module") escaping.add(value.id);

  // Most operators are the language's own, and no call.
  if (use.detail === "operator") return;
  const isLinked = (): boolean => references.all.length > before;
  if (use.role === "call") {
    if (!isBlind && bound.some(mayBeType)) linkCreation(linking, use, isLinked());
    if (rules.runs) references.addEach(use, rules.runs(bound, use, unit), bound.length === 1, "destructured");
    if (rules.followsVariables && !isBlind && bound.some(isVariable)) linkHeld(linking, use, isLinked());
  }
  if (isCrowded) references.add(use, "unresolved", undefined, "untyped");
  else if (isLinked() || use.role !== "call") return;
  else if (bound.every(({ kind }) => kind === "external")) references.add(use, "external");
  else references.add(use, "unresolved", undefined, bound.some(isUnknown) ? "untyped" : "local");
}

/** In some languages a use of a name, and not an import, is what ties two files. */
function noteEdges(
  { resolver: { rules }, unit, edges }: Linking,
  written: Use,
  use: Use,
  target: Declared | undefined,
): void {
  if (target && target.unit !== unit && rules.makesEdge?.(use, target, unit))
    edges.push({ use, file: target.unit.file, name: target.name });
  for (const file of rules.reaches?.(written, unit) ?? [])
    if (file !== unit.file) edges.push({ use, file, name: use.name });
}

/** A class that a variable holds is linked as what is created, so only one that is not linked yet counts here. */
function linkHeld({ resolver, unit, references }: Linking, use: Use, isLinked: boolean): void {
  const held = resolver.evaluate(use, unit);
  if (isLinked && !held.some((one) => one.kind === "declared" && isFunction(one.declaration))) return;
  const linked = symbolsAmong(resolver.bind(use, unit));
  const others = held.filter((one) => !symbolsAmong([one]).some((symbol) => linked.includes(symbol)));
  references.addEach(use, others, others.length === held.length, "destructured");
}

/** Creating an object runs a constructor, and through a local such as `cls`, uses a class that it does not name. */
function linkCreation(linking: Linking, use: Use, isNamed: boolean): void {
  const { resolver, unit, references } = linking;
  const { rules, members } = resolver;
  const callees = resolver.evaluate(use, unit);
  const types = callees.flatMap((one) => (one.kind === "declared" && isType(one.declaration) ? [one.declaration] : []));
  if (types.length === 0) return;
  const certain = types.length === callees.length;
  if (!isNamed) references.addEach(use, named(types), certain, "constructor");
  const constructors = types.flatMap(
    (type) => rules.constructorsOf?.(type) ?? named(members.own(type).filter(({ kind }) => kind === "constructor")),
  );
  references.addEach(use, narrowed(linking, constructors, use), certain && types.length === 1, "constructor");
}

/** An import refers to what it binds, and a symbol to the `bases` that it implements without saying so. */
function linkDeclaration(
  { resolver, unit, references }: Linking,
  declaration: Declared,
  bases: ReadonlyMap<Declared, Resolution> | undefined,
): void {
  const { name, at, scope, id } = declaration;
  const entry = itemAt(unit.imports, declaration.entry);
  if (entry?.name !== undefined && entry.at !== undefined) {
    const place: Place = { name: entry.name, at: entry.at, scope, within: undefined, role: "import" };
    references.addEach(place, resolver.follow([declaration]), true);
  }
  if (!bases) return;
  const place: Place = { name, at, scope, within: id, role: "implements" };
  for (const base of symbolsAmong(named([...bases.keys()])))
    references.add(place, bases.get(base) ?? "resolved", base, isType(declaration) ? "implied" : "overrides");
}

function narrowed({ resolver, unit }: Linking, found: Values, use: Use): Values {
  return found.length > 0 ? (resolver.rules.narrow?.(found, use, unit) ?? found) : found;
}

function isUnknown({ kind }: Value): boolean {
  return kind === "unknown";
}

function isVariable(value: Value): boolean {
  return value.kind === "declared" && ["variable", "property"].includes(value.declaration.kind);
}

function mayBeType(value: Value): boolean {
  return value.kind === "declared" && !isFunction(value.declaration);
}
