import { type Index, traitsOf } from "@rie/indexer";
import { addTo, type Reference, type SymbolFact, symbolName } from "@rie/model";
import { callsAtLoad } from "../calls/calls.ts";
import { isInlineTest } from "../impact/tests/inline-tests.ts";
import type { Loaded } from "./loaded-files.ts";

/** Stands for all code that runs or is offered whether or not anything names it. */
export const always = "";

export interface Use {
  readonly user: string;
  readonly used: string;
  readonly reference: Reference;
}

/** What uses what. Its nodes are the top-level symbols and some members, by `symbolName`. Each holds all else inside it. */
export class UseGraph {
  readonly #byUser = new Map<string, Use[]>();
  readonly #byUsed = new Map<string, Use[]>();

  constructor(index: Index, loaded: Loaded, members: readonly SymbolFact[]) {
    const apart = new Set(members.map(symbolName));
    for (const file of loaded.files) {
      for (const use of usesIn(index, file, loaded.open.has(file), apart)) {
        addTo(this.#byUser, use.user, use);
        addTo(this.#byUsed, use.used, use);
      }
    }
  }

  usesOf(node: string): readonly Use[] {
    return this.#byUsed.get(node) ?? [];
  }

  /** The nodes, and all that they use at any distance. */
  reach(nodes: Iterable<string>): Set<string> {
    const reached = new Set(nodes);
    for (const node of reached) for (const { used } of this.#byUser.get(node) ?? []) reached.add(used);
    return reached;
  }
}

function usesIn(index: Index, file: string, isOpen: boolean, apart: ReadonlySet<string>): Use[] {
  const references = index.referencesFrom(file);
  // `const server = listen(handler)` and a decorated class do their work though nothing names them.
  const acting = new Set(
    references.filter((use) => callsAtLoad(index, use)).map(({ within }) => chainOf(index, file, within).at(-1)?.key),
  );
  const userOf = (use: Reference): string => {
    const chain = chainOf(index, file, use.within);
    const holder = chain.at(-1);
    if (!holder || callsAtLoad(index, use)) return always;
    const member = chain.map(symbolName).find((name) => apart.has(name));
    if (member) return member;
    const actsAlone = acting.has(holder.key) && holder.exportedAs.length === 0;
    // A runtime calls `main`, `init` and the tests in a Rust module unnamed, and a method that stands apart from its
    // type may run by dispatch.
    const isTest = holder.kind === "namespace" || isInlineTest(index, holder);
    const runsUnnamed = traitsOf(file).hasEntryFunctions && (isOpen || holder.owner !== undefined || isTest);
    return actsAlone || runsUnnamed ? always : symbolName(holder);
  };
  return references.flatMap((reference) => {
    const { kind, detail, within, target } = reference;
    if (!target || kind === "import" || (kind === "export" && !isOpen)) return [];
    // The head of a Rust impl only says whose members follow.
    if (kind === "type" && detail === "receiver" && within === undefined && target.file === file) return [];
    const used = chainOf(index, target.file, target.key).filter(
      (symbol) => symbol.parent === undefined || apart.has(symbolName(symbol)),
    );
    // A use of a declaration file is a use of the script beside it.
    const script = traitsOf(target.file).implementationFileOf?.(target.file);
    const homes = [target.file, ...(script ? [script, `${script}x`] : [])];
    const user = userOf(reference);
    return homes.flatMap((home) => used.map(({ key }) => ({ user, used: `${home}#${key}`, reference })));
  });
}

/** A symbol and those around it, the outermost last. */
export function chainOf(index: Index, file: string, key: string | undefined): SymbolFact[] {
  const symbol = key === undefined ? undefined : index.symbol({ file, key });
  return symbol ? [symbol, ...chainOf(index, file, symbol.parent)] : [];
}
