import { directoryOf, groupBy, memoize, type SymbolFact, type SymbolId } from "@rie/model";
import type { RouteFacts } from "../route.ts";
import type { Place } from "./value.ts";

/** The index's symbols and references, by the offsets that a sketch has. */
export class Symbols {
  readonly #facts: RouteFacts;

  constructor(facts: RouteFacts) {
    this.#facts = facts;
  }

  /** What the name at a place certainly means. */
  meantAt({ file, at }: Place): SymbolId | undefined {
    return this.#targets(file).get(at);
  }

  /** The files whose symbols a range of a file names. */
  filesNamedIn(file: string, start: number, end: number): string[] {
    return [...this.#targets(file)].filter(([at]) => start <= at && at < end).map(([, target]) => target.file);
  }

  offsetOf({ file, key }: SymbolId): number | undefined {
    const symbol = this.#facts.symbolsIn(file).get(key);
    return symbol && this.#offset(symbol);
  }

  /** The symbol that is declared at a place, or else the innermost that starts before it and reaches its line. */
  around({ file, at }: Place, name?: string): SymbolFact | undefined {
    const line = this.#facts.lines(file).lineAt(at);
    const all = [...this.#facts.symbolsIn(file).values()].filter(({ spans }) =>
      spans.some(([first, last]) => first <= line && line <= last),
    );
    const before = all.filter((symbol) => this.#offset(symbol) <= at).sort((a, b) => this.#offset(a) - this.#offset(b));
    return before.findLast((symbol) => symbol.name === name) ?? before.at(-1);
  }

  /** A method that is declared apart from its type, in the same folder. */
  methodOf(type: SymbolId, name: string): SymbolId | undefined {
    const files = this.#folders().get(directoryOf(type.file)) ?? [];
    return files.map((file) => this.#facts.symbolsIn(file).get(`${type.key}.${name}`)).find(Boolean);
  }

  #offset({ file, line, column }: Pick<SymbolFact, "file" | "line" | "column">): number {
    return this.#facts.lines(file).startOf(line) + column - 1;
  }

  #byFolder: Map<string, string[]> | undefined;

  #folders(): Map<string, string[]> {
    this.#byFolder ??= groupBy(this.#facts.graph.files, directoryOf);
    return this.#byFolder;
  }

  readonly #targets = memoize((file: string): Map<number, SymbolId> => {
    const targets = new Map<number, SymbolId>();
    for (const use of this.#facts.referencesFrom(file)) {
      const isSpelled = use.detail !== "constructor" && use.detail !== "implied" && use.detail !== "overrides";
      if (use.target && use.resolution === "resolved" && isSpelled) targets.set(this.#offset(use), use.target);
    }
    return targets;
  });
}
