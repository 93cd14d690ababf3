import { memoize, memoizeWeak, type SymbolFact, type SymbolId } from "@rie/model";
import type { Corpus } from "@rie/search";
import type { SearchRow } from "@rie/store";
import { callerAt, callsOf, isCall, partsOfConstruction } from "../calls/calls.ts";
import { implementationsOfMember } from "../symbols/hierarchy.ts";
import { indirectLinks } from "./indirect-links.ts";

/** One piece of code leads to another. */
export interface Link {
  readonly from: SearchRow;
  readonly to: SearchRow;
  readonly line: number;
  /**
   * `dispatch`: `to` may run in place of what is called. `name`: it is one of several that the called name may mean.
   * `value`: it is handed on, to be called later, or was stored in what is called. `event`: it listens to what is
   * emitted. `link`: its file is loaded by path, as a worker's is.
   */
  readonly kind: "call" | "dispatch" | "name" | "value" | "event" | "link";
}

/** The callers of a symbol with more uses than this say nothing about it. */
const mostUses = 40;

export const linksOf = memoizeWeak((corpus: Corpus): Links => new Links(corpus));

/** The call graph between search rows, loaded as far as it is walked. */
export class Links {
  readonly #corpus: Corpus;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
  }

  /** One link for each callee. */
  readonly from = memoize((from: SearchRow): readonly Link[] => {
    const { index } = this.#corpus;
    const symbol = index.symbol(from);
    const inner = symbol && symbol.kind !== "class" ? index.membersOf(symbol) : [];
    const links = new Map<SearchRow, Link>();
    const add = (target: SymbolId | undefined, line: number, kind: Link["kind"]): void => {
      const to = target && this.#corpus.row(target);
      if (to && to !== from && links.get(to)?.kind !== "call") links.set(to, { from, to, line, kind });
    };
    const sites = [symbol, ...inner].flatMap((part) => index.referencesBy(from.file, part?.key));
    for (const { to, line, kind } of indirectLinks(this.#corpus, from, sites)) add(to, line, kind);
    for (const site of sites) {
      const row = site.target && this.#corpus.row(site.target);
      if (!row) continue;
      if (!isCall(site, row.kind === "accessor" ? index.symbol(row) : undefined)) {
        if (site.kind === "read" && (row.kind === "function" || row.kind === "method")) add(row, site.line, "value");
        continue;
      }
      const runs = row.kind === "class" ? partsOfConstruction(index, index.symbol(row) as SymbolFact).at(-1) : row;
      add(runs, site.line, site.resolution === "resolved" ? "call" : "name");
      if (site.detail !== "on-super")
        for (const other of this.#implementations(row))
          add(other, site.line, site.resolution === "resolved" ? "dispatch" : "name");
    }
    return [...links.values()];
  });

  /** How much a link says, up to 1. It says less when the caller calls much, the callee is used everywhere, or it may not be taken. */
  strength({ from, to, kind }: Omit<Link, "line">): number {
    const crowd = (size: number): number => 1 + 0.15 * Math.log2(Math.max(1, size));
    return (
      (kind === "dispatch" || kind === "name" ? 0.8 : 1) / crowd(this.from(from).length) / crowd(1 + this.#uses(to))
    );
  }

  readonly #uses = memoize(
    (row: SearchRow): number =>
      this.#corpus.index.referencesTo(row).filter(({ kind }) => kind !== "import" && kind !== "export").length,
  );

  readonly callersOf = memoize((row: SearchRow): readonly SearchRow[] => {
    const { index } = this.#corpus;
    const symbol = index.symbol(row);
    if (!symbol || this.#uses(row) > mostUses) return [];
    const values = index.referencesTo(symbol).filter(({ kind }) => kind === "read");
    const callers = [
      ...callsOf(index, symbol).map(({ caller }) => caller),
      ...values.map((site) => callerAt(index, site)),
    ];
    return [
      ...new Set(callers.flatMap(({ file, symbol }) => this.#corpus.row({ file, key: symbol?.key ?? "" }) ?? [])),
    ];
  });

  readonly #implementations = memoize((row: SearchRow): readonly SymbolFact[] => {
    const { index } = this.#corpus;
    const member = index.symbol(row);
    return member && !member.static ? implementationsOfMember(index, member).map(({ symbol }) => symbol) : [];
  });
}
