import { type Index, traitsOf } from "@rie/indexer";
import { groupBy, type Reference, type SymbolFact, symbolName } from "@rie/model";
import { callsAtLoad } from "../calls/calls.ts";
import { isInlineTest } from "../impact/tests/inline-tests.ts";

/** Stands for all code that runs or is offered whether or not anything names it. */
const always = "";

/** Marks top-level symbols: from the roots, from what the `open` files export, and from code that runs at load. */
export function liveSymbols(
  index: Index,
  loaded: ReadonlySet<string>,
  open: ReadonlySet<string>,
  roots: readonly SymbolFact[],
): Record<"live" | "usedElsewhere", Set<string>> {
  const uses = groupBy(
    [...loaded].flatMap((file) => usesIn(index, file, open.has(file))),
    ({ user }) => user,
  );
  const usedElsewhere = new Set(roots.map(symbolName));
  const live = new Set([always, ...usedElsewhere]);
  for (const node of live) {
    for (const { file, used } of uses.get(node) ?? []) {
      live.add(used);
      if (!used.startsWith(`${file}#`)) usedElsewhere.add(used);
    }
  }
  return { live, usedElsewhere };
}

function usesIn(index: Index, file: string, isOpen: boolean): { file: string; user: string; used: string }[] {
  const references = index.referencesFrom(file);
  // `const server = listen(handler)` and a decorated class do their work though nothing names them.
  const acting = new Set(
    references.filter((use) => callsAtLoad(index, use)).map(({ within }) => topOf(index, file, within)?.key),
  );
  const userOf = (use: Reference): string => {
    const holder = topOf(index, file, use.within);
    const actsAlone = holder && acting.has(holder.key) && holder.exportedAs.length === 0;
    // A runtime calls `main`, `init` and the tests in a Rust module unnamed, and a method that stands apart from its
    // type may run by dispatch.
    const isTest = holder !== undefined && (holder.kind === "namespace" || isInlineTest(index, holder));
    const runsUnnamed = traitsOf(file).hasEntryFunctions && (isOpen || holder?.owner !== undefined || isTest);
    return !holder || actsAlone || runsUnnamed || callsAtLoad(index, use) ? always : symbolName(holder);
  };
  return references.flatMap((use) => {
    const { kind, target } = use;
    const used = target && topOf(index, target.file, target.key);
    if (!used || kind === "import" || (kind === "export" && !isOpen)) return [];
    // The head of a Rust impl only says whose members follow.
    if (kind === "type" && use.detail === "receiver" && use.within === undefined && used.file === file) return [];
    // A use of a declaration file is a use of the script beside it.
    const homes = [used.file, traitsOf(used.file).implementationFileOf?.(used.file) ?? used.file];
    return homes.map((home) => ({ file, user: userOf(use), used: `${home}#${used.key}` }));
  });
}

function topOf(index: Index, file: string, key: string | undefined): SymbolFact | undefined {
  const symbol = key === undefined ? undefined : index.symbol({ file, key });
  return symbol?.parent === undefined ? symbol : topOf(index, file, symbol.parent);
}
