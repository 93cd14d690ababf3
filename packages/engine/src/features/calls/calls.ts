import { byPlace, type Index, traitsOf } from "@rie/indexer";
import { type Reference, type Resolution, type SymbolFact, symbolName } from "@rie/model";
import {
  baseClassesOf,
  declarationsOfMember,
  holderOf,
  implementationsOfMember,
  inherits,
  memberOf,
  ownerOf,
  subtypesOf,
} from "../symbols/hierarchy.ts";

/** Code that can call: a symbol, or without `symbol`, the top level of a file. */
export interface Code {
  readonly file: string;
  readonly symbol?: SymbolFact | undefined;
}

/** One call site, as an edge of the call graph. */
export interface Call {
  readonly caller: Code;
  /** Absent for an external or unresolved call. */
  readonly callee: SymbolFact | undefined;
  readonly site: Reference;
  readonly resolution: Resolution;
  /** The member that the call names, when the callee is one of its implementations or its value. */
  readonly via?: SymbolFact;
}

const constructorMember = { name: "constructor", static: false };

export function codeName({ file, symbol }: Code): string {
  return symbol ? symbolName(symbol) : file;
}

/** The calls that run a symbol, or that may through dispatch, also by the members of the objects that gather it. */
export function callsOf(index: Index, callee: SymbolFact): Call[] {
  const names = new Map([[symbolName(callee), callee]]);
  const isFunction = callee.kind === "function" || callee.kind === "method";
  for (const named of isFunction ? names.values() : [])
    for (const use of index.referencesTo(named)) {
      const member = use.detail === "gathered" ? holderOf(index, use) : undefined;
      if (member) names.set(symbolName(member), member);
    }
  return [...names.values()].flatMap((named) =>
    callsByName(index, named).map((call) => (named === callee ? call : { via: named, ...call, callee })),
  );
}

function callsByName(index: Index, callee: SymbolFact): Call[] {
  const sitesOf = (symbol: SymbolFact): readonly Reference[] =>
    symbol.kind === "constructor"
      ? constructions(index, symbol).filter((site) => isCall(site, callee))
      : index.referencesTo(symbol).filter((site) => isCall(site, callee));
  const direct = sitesOf(callee).map(
    (site): Call => ({ caller: callerAt(index, site), callee, site, resolution: site.resolution }),
  );
  const dispatched = declarationsOfMember(index, callee).flatMap((via) =>
    sitesOf(via)
      .filter((site) => dispatches(index, site))
      .map((site): Call => ({ caller: callerAt(index, site), callee, site, resolution: "ambiguous", via })),
  );
  return [...direct, ...dispatched];
}

/** The calls that some code makes. Running a class means running its field initialisers and its constructor. */
export function callsFrom(index: Index, caller: Code): Call[] {
  const { file, symbol } = caller;
  const sites =
    symbol?.kind === "class"
      ? partsOfConstruction(index, symbol).flatMap((part) => index.referencesBy(part.file, part.key))
      : index.referencesBy(file, symbol?.key);
  return sites.flatMap((site): Call[] => {
    const callee = site.target && index.symbol(site.target);
    const direct: Call[] = isCall(site, callee) ? [{ caller, callee, site, resolution: site.resolution }] : [];
    if (!callee || !dispatches(index, site)) return direct;
    const dispatched = implementationsOfMember(index, callee)
      .filter(({ symbol }) => isCall(site, symbol))
      .map(({ symbol }): Call => ({ caller, callee: symbol, site, resolution: "ambiguous", via: callee }));
    return [...direct, ...dispatched];
  });
}

/** The calls that run a class's field initialisers without naming it: those of subclasses that have no constructor. */
export function callsOfSubclasses(index: Index, type: SymbolFact): Call[] {
  if (type.kind !== "class" || traitsOf(type.file).hasImpliedReferences) return [];
  return subtypesOf(index, type)
    .filter(({ symbol }) => partsOfConstruction(index, symbol).some((part) => symbolName(part) === symbolName(type)))
    .flatMap(({ symbol }) => callsOf(index, symbol))
    .map((call) => ({ ...call, callee: type }));
}

/** What runs for `new` before any `super()` is written: the class and its bases up to the first constructor, and that. */
export function partsOfConstruction(index: Index, type: SymbolFact): SymbolFact[] {
  // The call itself is linked to the constructor that it runs.
  if (traitsOf(type.file).hasImpliedReferences) return [type];
  const parts: SymbolFact[] = [];
  for (const part of [type, ...baseClassesOf(index, type)].filter(({ kind }) => kind === "class")) {
    const build = memberOf(index, part, constructorMember);
    parts.push(part);
    if (build) return [...parts, build];
  }
  return parts;
}

/** The places that run a constructor: `new` and `super()` of its class, and of subclasses that have none of their own. */
export function constructions(index: Index, build: SymbolFact): Reference[] {
  if (traitsOf(build.file).hasImpliedReferences) return [...index.referencesTo(build)];
  const owner = ownerOf(index, build);
  if (!owner) return [];
  const subclasses = subtypesOf(index, owner)
    .map(({ symbol }) => symbol)
    .filter((subclass) => inherits(index, subclass, build));
  return [owner, ...subclasses]
    .flatMap((type) => index.referencesTo(type).filter((site) => isCall(site, type)))
    .sort(byPlace);
}

/** Calls on `any` that have the symbol's name. Nothing says that they mean it, or that they do not. */
export function untypedCalls(index: Index, symbol: SymbolFact): Reference[] {
  return index.unresolvedCalls(symbol).filter(({ detail }) => detail === "untyped");
}

export function callerAt(index: Index, { file, caller }: Reference): Code {
  return { file, symbol: caller === undefined ? undefined : index.symbol({ file, key: caller }) };
}

/** Reading or writing an accessor runs it. */
export function isCall({ kind, detail }: Reference, target: SymbolFact | undefined): boolean {
  if (kind === "call" || kind === "new" || kind === "jsx") return true;
  return target?.kind === "accessor" && (kind === "read" || kind === "write") && detail !== "key";
}

/** Whether a use is a call that runs when its file loads. A class runs its decorators, `extends` and static parts then. */
export function callsAtLoad(index: Index, use: Reference): boolean {
  if (traitsOf(use.file).runsNothingAtLoad || !(isCall(use, undefined) || isVisitor(index, use))) return false;
  const holder = holderOf(index, use);
  if (!holder || use.caller === undefined) return true;
  const type = holder.kind === "class" ? holder : ownerOf(index, holder);
  if (type?.kind !== "class" || type.parent !== undefined) return false;
  const isDecorator = index.lines(use.file).textOf(use.line)[use.column - 2] === "@";
  return holder === type || isDecorator || (holder.static && holder.kind === "property");
}

/** What leads up to a function that a built-in calls at once, as in `list.map(parse)` and `sorted(list, key=rank)`. */
const visiting =
  /(?:\b(?:forEach|map|flatMap|filter|some|every|find(?:Last)?(?:Index)?|reduce(?:Right)?|sort|toSorted|new Promise)\(|\b(?:from|replace|replaceAll|groupBy|mapValues|parse|sub)\(.*,|\bkey=)\s*(?:[\w$]+\.)*$/s;

function isVisitor(index: Index, { file, line, column, kind, caller }: Reference): boolean {
  if (kind !== "read" || caller !== undefined) return false;
  const lines = index.lines(file);
  const start = lines.startOf(line) + column - 1;
  return visiting.test(lines.text.slice(Math.max(0, start - 120), start).replace(/.*;/s, ""));
}

/** `super.method()` and `Class.method()` run exactly the method that they name. */
function dispatches(index: Index, site: Reference): boolean {
  if (site.detail === "on-super") return false;
  // A class that is named is the one created. Only one that a local holds, such as `cls`, may be a subclass.
  if (site.kind === "new" && site.detail !== "constructor" && traitsOf(site.file).hasImpliedReferences) return false;
  const isClassBefore = ({ line, column, name, target }: Reference): boolean =>
    line === site.line &&
    column + name.length + 1 === site.column &&
    target !== undefined &&
    index.symbol(target)?.kind === "class";
  const isStatic = site.target !== undefined && index.symbol(site.target)?.static;
  return !isStatic || !index.referencesWithin(site.file, site.within).some(isClassBefore);
}
