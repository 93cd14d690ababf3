import path from "node:path";
import type { Edit } from "@rie/edit/ops";
import { exists, foldName } from "@rie/files";
import type { Index } from "@rie/indexer";
import { type Digraph, groupBy, type ImportFact, reach, symbolName } from "@rie/model";
import {
  type Dependency,
  homesOf,
  type LostEffect,
  loadsEffects,
  lostEffects,
  type Movable,
  type Sources,
} from "@rie/typescript/compiler";

/** Some declarations go to a new file that is on no loop, which undoes some dependencies. */
export interface ReadyMove extends Movable {
  readonly from: string;
  readonly to: string;
  readonly undoes: readonly Dependency[];
}

export interface Moves {
  /** In an order in which each new file is on no loop when it is made. */
  readonly moves: readonly ReadyMove[];
  readonly lost: ReadonlyMap<Dependency, LostEffect>;
}

type FindMovable = (file: string, exports: readonly string[]) => Promise<Movable | undefined>;

/** Of some dependencies that a move could undo, those for which it is safe once the `rewritten` ones are. */
export async function readyMoves(
  index: Index,
  sources: Sources,
  candidates: readonly Dependency[],
  rewritten: readonly Dependency[],
  findMovable: FindMovable,
): Promise<Moves> {
  const proposals = await proposalsFor(index, sources, candidates, findMovable);
  const lost = new Map<Dependency, LostEffect>();
  for (;;) {
    const graph = new MovedGraph(index, rewritten);
    const moves: ReadyMove[] = [];
    let waiting = proposals.filter(({ undoes }) => !undoes.some((one) => lost.has(one)));
    // One move can free the file that another one needs.
    for (let made = -1; made < moves.length; ) {
      made = moves.length;
      waiting = waiting.filter((move) => !(graph.tryMove(move) && moves.push(move)));
    }
    const { causes, loadsOf } = graph;
    const entries = index.filesWith("offered", "started", "incidental");
    const more = await lostEffects(sources, { causes, loadsOf, entries }, (file) =>
      loadsEffects(sources, file, "acts"),
    );
    if (more.size === 0) return { moves, lost };
    for (const [{ undoes }, effect] of more) for (const dependency of undoes) lost.set(dependency, effect);
  }
}

export function editsOf({ symbols, to }: ReadyMove): Edit[] {
  return symbols.map((symbol) => ({ op: "move_symbol", symbol: symbolName(symbol), to }));
}

/** Dependencies that need some of the same declarations share one move. */
async function proposalsFor(
  index: Index,
  sources: Sources,
  candidates: readonly Dependency[],
  findMovable: FindMovable,
): Promise<ReadyMove[]> {
  const taken = new Set(index.graph.files.map((file) => foldName(file.replace(/\.\w+$/, ""))));
  const proposals: ReadyMove[] = [];
  const isDirect = ({ from, to, facts, values }: Dependency): boolean =>
    values.length > 0 &&
    values.every(({ home }) => home?.file === to && home.local !== undefined) &&
    facts.every(({ form }) => form === "import" || form === "export") &&
    (!sources.get(from)?.keepsImports || facts.flatMap(({ names }) => names).length === values.length);
  for (const [from, dependencies] of groupBy(candidates.filter(isDirect), ({ to }) => to)) {
    let own: (Movable & { undoes: Dependency[] })[] = [];
    const movableFor = (some: readonly Dependency[]): Promise<Movable | undefined> =>
      findMovable(from, [...new Set(some.flatMap(({ values }) => values.map(({ written }) => written.imported)))]);
    for (const dependency of dependencies) {
      const alone = await movableFor([dependency]);
      const overlapping = own.filter(({ symbols }) =>
        symbols.some(({ key }) => alone?.symbols.some((one) => one.key === key)),
      );
      const undoes = [...overlapping.flatMap((one) => one.undoes), dependency];
      const movable = overlapping.length > 0 ? await movableFor(undoes) : alone;
      if (movable) own = [...own.filter((one) => !overlapping.includes(one)), { ...movable, undoes }];
    }
    proposals.push(...own.map((one) => ({ ...one, from, to: placeFor(index, from, one, taken) })));
  }
  return proposals;
}

/** Beside the old file, named after the first symbol that is asked for, with hyphens if the old name has some. */
function placeFor(
  { layout }: Index,
  from: string,
  { symbols, extension, undoes }: Omit<ReadyMove, "from" | "to">,
  taken: Set<string>,
): string {
  const { dir, name: old } = path.posix.parse(from);
  const asked = undoes[0]?.values[0]?.written;
  const symbol = symbols.find(({ exportedAs }) => exportedAs.includes(asked?.imported ?? ""));
  const name = (symbol && symbol.name !== "default" ? symbol.name : asked?.local) ?? old;
  const camel = /[a-z]/.test(name)
    ? name
    : name.toLowerCase().replace(/(?<=.)_(\w)/g, (_, letter: string) => letter.toUpperCase());
  const stem =
    (old.includes("-") ? camel.replace(/(?<=[a-z\d])(?=[A-Z])/g, "-").toLowerCase() : camel).replace(/^[_$]+/, "") ||
    old;
  for (let number = 1; ; number++) {
    const place = path.posix.join(dir, number === 1 ? stem : `${stem}${number}`);
    if (
      taken.has(foldName(place)) ||
      exists(path.join(layout.root, place)) ||
      exists(path.join(layout.root, place + extension))
    )
      continue;
    taken.add(foldName(place));
    return place + extension;
  }
}

/** What loads what, after some rewrites and moves. The old file is taken to keep its imports, and to load the new one. */
class MovedGraph {
  /** The imports that moves have taken away. */
  readonly causes = new Map<ImportFact, ReadyMove>();
  readonly #index: Index;
  readonly #rewritten: ReadonlyMap<ImportFact, Dependency>;
  readonly #loads = new Map<string, string[]>();
  /** By file and export: the file that has it now. */
  readonly #homes = new Map<string, Map<string, string>>();

  constructor(index: Index, rewritten: readonly Dependency[]) {
    this.#index = index;
    this.#rewritten = new Map(rewritten.flatMap((one) => one.facts.map((fact) => [fact, one] as const)));
  }

  readonly loadsOf = (file: string): string[] => {
    const loads =
      this.#loads.get(file) ??
      [...this.#index.graph.forward(["runtime"]).edgesOf(file)].flatMap((fact) => this.#targetsOf(fact));
    this.#loads.set(file, loads);
    return loads;
  };

  /** Makes a move, unless its new file would be on a loop. */
  tryMove(move: ReadyMove): boolean {
    const { graph } = this.#index;
    const { from, to, exports, loads } = move;
    const own = [...graph.forward(["runtime", "erased"]).edgesOf(from)].filter(({ specifier }) =>
      loads.includes(specifier),
    );
    const needed = own.flatMap((fact) => [
      ...this.#targetsOf(fact),
      ...(this.#homes.get(fact.target.file)?.values() ?? []),
    ]);
    const digraph: Digraph<string> = { edgesOf: this.loadsOf, endOf: (file) => file };
    // Whatever will load the new file loads the old one so far.
    if (needed.includes(from) || reach(digraph, needed, { goal: from }).has(from)) return false;
    const homes = this.#homes.get(from) ?? new Map<string, string>();
    this.#homes.set(from, homes);
    for (const name of exports) homes.set(name, to);
    this.#loads.set(to, needed);
    this.#loads.set(from, [...this.loadsOf(from), to]);
    for (const fact of graph.importersOf(from)) {
      if (
        fact.load !== "runtime" ||
        this.#rewritten.has(fact) ||
        !fact.runtime_names.some((name) => exports.includes(name))
      )
        continue;
      const others = [...this.loadsOf(fact.from), to];
      const isGone = fact.runtime_names.every((name) => homes.has(name));
      if (isGone) this.causes.set(fact, move);
      this.#loads.set(fact.from, isGone ? others.toSpliced(others.indexOf(from), 1) : others);
    }
    return true;
  }

  #targetsOf(fact: ImportFact & { readonly target: { readonly file: string } }): string[] {
    const dependency = this.#rewritten.get(fact);
    return dependency ? homesOf(dependency) : [fact.target.file];
  }
}
