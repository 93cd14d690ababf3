import { type ImportFact, ImportGraph, type SourceImport } from "@rie/model";
import type { Demand } from "./demand.ts";

/** The graph of an index that has not read every file. It lists them all, and demands the imports that it is asked for. */
export class PartialGraph extends ImportGraph {
  readonly #known: ImportGraph;
  readonly #demand: Demand;

  constructor(known: ImportGraph, demand: Demand) {
    super(new Map([...known.files, ...demand.behind("imports")].map((file) => [file, []])));
    this.#known = known;
    this.#demand = demand;
  }

  override importsOf(file: string): readonly ImportFact[] {
    this.#demand.file(file, "imports");
    return this.#known.importsOf(file);
  }

  override allImports(): ImportFact[] {
    this.#demand.everything("imports");
    return this.#known.allImports();
  }

  override importersOf(file: string): readonly SourceImport[] {
    this.#demand.matching("imports", (narrowing) => [narrowing.mayImport(file)], file);
    return this.#known.importersOf(file);
  }
}
