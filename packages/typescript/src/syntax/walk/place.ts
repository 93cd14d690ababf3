import type { Scope } from "./scope.ts";
import type { SymbolDraft } from "./symbol-table.ts";

/** Where in the file the walk stands. Immutable, so a subtree can be put off and visited later. */
export interface Place {
  readonly scope: Scope;
  /** The innermost symbol. */
  readonly within: SymbolDraft | undefined;
  /** The innermost named function or class. */
  readonly caller: SymbolDraft | undefined;
  readonly inFunction: boolean;
  /** Inside the body of a function with a declared return type, where nothing shows to other files. */
  readonly sealed: boolean;
}

export function withScope(place: Place, scope: Scope): Place {
  return { scope, within: place.within, caller: place.caller, inFunction: place.inFunction, sealed: place.sealed };
}

export function withSymbol(place: Place, symbol: SymbolDraft | undefined, calls: boolean): Place {
  if (!symbol) return place;
  const caller = calls ? symbol : place.caller;
  return { scope: place.scope, within: symbol, caller, inFunction: place.inFunction, sealed: place.sealed };
}
