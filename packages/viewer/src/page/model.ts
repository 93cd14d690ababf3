import type { Cut, Hazard, Import, Link, Load, ViewData } from "../data.ts";
import { groupBy } from "./group-by.ts";
import { commonFolder, folderOf } from "./paths.ts";

export type Edge = Import | (Link & { readonly load: "link" });

export type Kind = Load | "link";

/** Strongest first. */
export const everyKind: readonly Kind[] = ["runtime", "lazy", "erased", "link"];

/** Hazards that differ only in their line. */
export type Alike = readonly [Hazard, ...Hazard[]];

/** The data, indexed, as seen through a choice of the kinds of edge. */
export class Model {
  readonly data: ViewData;
  /** The kinds that count in the view on show. */
  kinds = everyKind;
  /** The sources, and the other files at the ends of links. */
  readonly files: ReadonlySet<string>;
  readonly folders: ReadonlySet<string>;
  /** The folder that holds all sources. */
  readonly home: string;
  readonly hazards: readonly Alike[];
  readonly #from: Map<string, Edge[]>;
  readonly #to: Map<string, Edge[]>;
  readonly #cuts: Map<string, Cut[]>;
  readonly #hazardsByFile: Map<string, Alike[]>;
  readonly #hazardsByCut: Map<string, Alike[]>;
  readonly #cycles: Map<string, number>;

  constructor(data: ViewData) {
    this.data = data;
    this.files = new Set([...data.files, ...data.links.flatMap(({ from, to }) => [from, to])]);
    this.home = commonFolder(data.files);
    const folders = new Set(["", ...Array.from(this.files, folderOf)]);
    for (const folder of folders) folders.add(folderOf(folder));
    this.folders = folders;
    const edges: Edge[] = [...data.imports, ...data.links.map((link) => ({ ...link, load: "link" as const }))];
    this.#from = groupBy(edges, ({ from }) => from);
    this.#to = groupBy(edges, ({ to }) => to);
    this.#cuts = groupBy(data.cuts, ({ from }) => from);
    const alike = groupBy(data.hazards, ({ file, reason, loop }) => [file, reason, ...loop].join("\n"));
    this.hazards = Array.from(alike.values(), (same) => same.sort((a, b) => a.line - b.line) as [Hazard]);
    this.#hazardsByFile = groupBy(this.hazards, ([{ file }]) => file);
    this.#hazardsByCut = groupBy(this.hazards, ([{ cut }]) => `${cut?.from}\n${cut?.to}`);
    this.#cycles = new Map(data.cycles.flatMap((files, group) => files.map((file) => [file, group] as const)));
  }

  edgesFrom(file: string, kinds = this.kinds): Edge[] {
    return this.#from.get(file)?.filter(({ load }) => kinds.includes(load)) ?? [];
  }

  edgesTo(file: string): Edge[] {
    return this.#to.get(file)?.filter(({ load }) => this.kinds.includes(load)) ?? [];
  }

  cutsIn(file: string): readonly Cut[] {
    return this.#cuts.get(file) ?? [];
  }

  cutBetween(from: string | undefined, to: string | undefined): Cut | undefined {
    return this.cutsIn(from ?? "").find((cut) => cut.to === to);
  }

  cutOf({ from, to, load }: Edge): Cut | undefined {
    return load === "runtime" ? this.cutBetween(from, to) : undefined;
  }

  hazardsIn(file: string): readonly Alike[] {
    return this.#hazardsByFile.get(file) ?? [];
  }

  /** Those whose loop a cut breaks. */
  hazardsBy({ from, to }: Cut): readonly Alike[] {
    return this.#hazardsByCut.get(`${from}\n${to}`) ?? [];
  }

  /** A hazard belongs to the group of its loop: the use itself can lie in any file that is called from there. */
  hazardsOf(group: number | undefined): Alike[] {
    return this.hazards.filter(([{ loop }]) => this.cycleOf(loop[0] ?? "") === group);
  }

  /** The place of a file's group in `data.cycles`. */
  cycleOf(file: string): number | undefined {
    return this.#cycles.get(file);
  }
}
