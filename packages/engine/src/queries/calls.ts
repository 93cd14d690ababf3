import { type Reference, type Resolution, type SymbolFact, symbolName } from "@rie/model";
import {
  declarationsOfMember,
  implementationsOfMember,
  inheritedMember,
  inherits,
  memberOf,
  ownerOf,
  subtypesOf,
} from "./hierarchy.ts";
import { byPlace, type Index } from "./index-view.ts";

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
  /** The member that the call names, when the callee is one of its implementations. */
  readonly via?: SymbolFact;
}

const constructorMember = { name: "constructor", static: false };

export function codeName({ file, symbol }: Code): string {
  return symbol ? symbolName(symbol) : file;
}

/** The calls that run a symbol, or that may through dispatch. */
export function callsOf(index: Index, callee: SymbolFact): Call[] {
  const sitesOf = (symbol: SymbolFact): readonly Reference[] =>
    symbol.kind === "constructor"
      ? constructions(index, symbol)
      : index.referencesTo(symbol).filter((site) => isCall(site, callee));
  const direct = sitesOf(callee).map(
    (site): Call => ({ caller: callerAt(index, site), callee, site, resolution: site.resolution }),
  );
  const dispatched = declarationsOfMember(index, callee).flatMap((via) =>
    sitesOf(via)
      .filter(dispatches)
      .map((site): Call => ({ caller: callerAt(index, site), callee, site, resolution: "ambiguous", via })),
  );
  return [...direct, ...dispatched];
}

/** The calls that some code makes. Running a class means running its field initialisers and its constructor. */
export function callsFrom(index: Index, caller: Code): Call[] {
  const { file, symbol } = caller;
  const build =
    symbol?.kind === "class"
      ? (memberOf(index, symbol, constructorMember) ?? inheritedMember(index, symbol, constructorMember))
      : undefined;
  const sites = [...index.referencesBy(file, symbol?.key), ...(build ? index.referencesBy(build.file, build.key) : [])];
  return sites.flatMap((site): Call[] => {
    const callee = site.target && index.symbol(site.target);
    if (!isCall(site, callee)) return [];
    const others = callee && dispatches(site) ? implementationsOfMember(index, callee) : [];
    const dispatched = others.map(
      ({ symbol }): Call => ({ caller, callee: symbol, site, resolution: "ambiguous", via: callee as SymbolFact }),
    );
    return [{ caller, callee, site, resolution: site.resolution }, ...dispatched];
  });
}

/** The places that run a constructor: `new` and `super()` of its class, and of subclasses that have none of their own. */
export function constructions(index: Index, build: SymbolFact): Reference[] {
  const owner = ownerOf(index, build);
  if (!owner) return [];
  const heirs = subtypesOf(index, owner)
    .map(({ symbol }) => symbol)
    .filter((heir) => inherits(index, heir, build));
  return [owner, ...heirs]
    .flatMap((type) => index.referencesTo(type).filter((site) => isCall(site, type)))
    .sort(byPlace);
}

export function callerAt(index: Index, { file, caller }: Reference): Code {
  return { file, symbol: caller === undefined ? undefined : index.symbol({ file, key: caller }) };
}

/** Reading or writing an accessor runs it. */
export function isCall({ kind, detail }: Reference, target: SymbolFact | undefined): boolean {
  if (kind === "call" || kind === "new" || kind === "jsx") return true;
  return target?.kind === "accessor" && (kind === "read" || kind === "write") && detail !== "key";
}

/** `super.method()` runs exactly the method that it names. */
function dispatches({ detail }: Reference): boolean {
  return detail !== "on-super";
}
