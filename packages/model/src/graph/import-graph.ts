import type { Edge, ImportFact, Load } from "../import.ts";
import { cyclicGroups } from "./components.ts";
import type { Digraph } from "./search.ts";

/** An import whose target is a source file. */
export type SourceImport = ImportFact & { readonly target: { readonly kind: "source" } };

export const everyLoad: readonly Load[] = ["runtime", "lazy", "erased"];

/** The imports of all indexed files. It never changes, so what is derived from it is kept. */
export class ImportGraph {
  /** Sorted. */
  readonly files: readonly string[];
  readonly #imports: ReadonlyMap<string, readonly ImportFact[]>;
  readonly #groups = new Map<string, string[][]>();
  #importers: Map<string, SourceImport[]> | undefined;

  constructor(imports: ReadonlyMap<string, readonly ImportFact[]>) {
    this.#imports = imports;
    this.files = [...imports.keys()].sort();
  }

  has(file: string): boolean {
    return this.#imports.has(file);
  }

  /** All of a file's imports, packages and assets included, in source order. */
  importsOf(file: string): readonly ImportFact[] {
    return this.#imports.get(file) ?? [];
  }

  allImports(): ImportFact[] {
    return this.files.flatMap((file) => this.importsOf(file));
  }

  /** The imports that load a file or read its types. */
  importersOf(file: string): readonly SourceImport[] {
    if (!this.#importers) {
      const importers = new Map<string, SourceImport[]>();
      for (const fact of this.allImports().filter(isSourceImport)) {
        for (const target of fact.target.types ? [fact.target.file, fact.target.types] : [fact.target.file]) {
          if (!importers.get(target)?.push(fact)) importers.set(target, [fact]);
        }
      }
      this.#importers = importers;
    }
    return this.#importers.get(file) ?? [];
  }

  /** Edges come strongest load first, so that a search finds the best evidence for each hop. */
  forward(loads: readonly Load[]): Digraph<SourceImport> {
    return {
      edgesOf: (file) => byLoad(this.importsOf(file).filter(isSourceImport), loads),
      endOf: (edge) => edge.target.file,
    };
  }

  backward(loads: readonly Load[]): Digraph<SourceImport> {
    return { edgesOf: (file) => byLoad(this.importersOf(file), loads), endOf: (edge) => edge.from };
  }

  /** Largest first, each sorted. */
  cycleGroups(loads: readonly Load[]): readonly (readonly string[])[] {
    let groups = this.#groups.get(loads.join());
    if (!groups) {
      groups = cyclicGroups(this.forward(loads), this.files).map((group) => group.sort());
      groups.sort((a, b) => b.length - a.length || ((a[0] ?? "") < (b[0] ?? "") ? -1 : 1));
      this.#groups.set(loads.join(), groups);
    }
    return groups;
  }
}

export function isSourceImport(fact: ImportFact): fact is SourceImport {
  return fact.target.kind === "source";
}

export function toEdge({ from, target, load, line, statement, names, runtime_names, value_use }: SourceImport): Edge {
  const edge = { from, to: target.file, load, line, statement, names: [...names], runtime_names: [...runtime_names] };
  return value_use ? { ...edge, value_use: { ...value_use } } : edge;
}

function byLoad(imports: readonly SourceImport[], loads: readonly Load[]): SourceImport[] {
  return loads.flatMap((load) => imports.filter((fact) => fact.load === load));
}
