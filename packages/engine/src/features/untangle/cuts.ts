import type { Edit } from "@rie/edit/ops";
import type { Index } from "@rie/indexer";
import { compareText, count, groupBy, type ImportFact, some, toEdge } from "@rie/model";
import {
  type Dependency,
  dependenciesIn,
  destinationsOf,
  homesOf,
  type LanguageService,
  type LostEffect,
  languageServiceOf,
  loadsEffects,
  lostEffects,
  movableIn,
  type Sources,
  specifiersFor,
} from "@rie/typescript/compiler";
import { type Choice, chooseCuts } from "./choose-cuts.ts";
import { editsOf, type ReadyMove, readyMoves } from "./ready-moves.ts";
import type { Cut, Unlooped } from "./result.ts";
import { rewriteImports } from "./rewrite-imports.ts";

/** By dependency: the specifier for each file that it would import in its place. Absent where one of them has none. */
type Spellings = Map<Dependency, ReadonlyMap<string, string> | undefined>;

/** The cuts of some groups, those with ready edits first, and those edits as one batch. */
export async function findCuts(
  index: Index,
  sources: Sources,
  groups: readonly (readonly string[])[],
  file?: string,
): Promise<{ cuts: Unlooped<Cut>[]; edits: Edit[] }> {
  const byGroup = await sources.settle(groups.flat(), () => groups.map((group) => dependenciesIn(sources, group)));
  const spellings: Spellings = new Map();
  const lost = new Map<Dependency, LostEffect>();
  const isReady = (dependency: Dependency): boolean =>
    dependency.rewritable !== undefined &&
    !lost.has(dependency) &&
    (!spellings.has(dependency) || spellings.get(dependency) !== undefined);
  let service: LanguageService | undefined;
  for (;;) {
    const choices = byGroup.flatMap((dependencies) => chooseCuts(sources, dependencies, isReady, file));
    const rewritten = choices.flatMap(({ fix }) => (Array.isArray(fix) ? fix : []));
    for (const entry of await lostBy(index, sources, rewritten)) lost.set(...entry);
    const unspelt = rewritten.filter((dependency) => !spellings.has(dependency));
    if (unspelt.length > 0) {
      service ??= await languageServiceOf(index);
      await spell(service, sources, unspelt, spellings);
    }
    if (!rewritten.every(isReady)) continue;

    const movable = choices.flatMap(({ fix, dependency }) =>
      !Array.isArray(fix) && fix.fix === "move_symbol" ? dependency : [],
    );
    if (movable.length > 0) service ??= await languageServiceOf(index);
    const ready =
      service && movable.length > 0
        ? await readyMoves(index, sources, movable, rewritten, movableIn(service))
        : undefined;
    const { moves = [], lost: unmoved = lost } = ready ?? {};
    const moveOf = new Map(moves.flatMap((move) => move.undoes.map((dependency) => [dependency, move] as const)));
    const cuts = choices
      .map((choice) =>
        cutOf(
          sources,
          choice,
          spellings,
          moveOf.get(choice.dependency),
          lost.get(choice.dependency) ?? unmoved.get(choice.dependency),
        ),
      )
      .sort(
        (a, b) =>
          Number(a.edits.length === 0) - Number(b.edits.length === 0) || compareText(a.from, b.from) || a.line - b.line,
      );
    // A rewrite quotes its import, which a move may change.
    const rewrites = cuts.flatMap(({ fix, edits }) => (fix === "move_symbol" ? [] : edits));
    return { cuts, edits: [...rewrites, ...moves.flatMap(editsOf)] };
  }
}

function lostBy(
  index: Index,
  sources: Sources,
  rewritten: readonly Dependency[],
): Promise<Map<Dependency, LostEffect>> {
  const causes = new Map<ImportFact, Dependency>(
    rewritten.flatMap((one) => one.facts.map((fact) => [fact, one] as const)),
  );
  const runtime = index.graph.forward(["runtime"]);
  const loadsOf = (file: string): string[] =>
    [...runtime.edgesOf(file)].flatMap((fact) =>
      causes.has(fact) ? homesOf(causes.get(fact) as Dependency) : fact.target.file,
    );
  const entries = index.filesWith("offered", "started", "incidental");
  return lostEffects(sources, { causes, loadsOf, entries }, (file) => loadsEffects(sources, file, "hasEffects"));
}

function cutOf(
  sources: Sources,
  { dependency, loop, fix }: Choice,
  spellings: Spellings,
  move: ReadyMove | undefined,
  lost: LostEffect | undefined,
): Unlooped<Cut> {
  const [first, ...others] = dependency.facts;
  const edge = { ...toEdge(first), also: others.map(toEdge), loop };
  if (move) {
    const advice = `Move ${some(
      move.symbols.map(({ key }) => key),
      5,
    )} from ${move.from} to the new ${move.to}.`;
    return { ...edge, fix: "move_symbol", advice, edits: editsOf(move) };
  }
  if (!Array.isArray(fix)) {
    const reason = lost
      ? ` No edit is ready, since ${lost.entry} would stop loading ${lost.module}, which may have effects.`
      : "";
    return { ...edge, fix: fix.fix, advice: fix.advice + reason, edits: [] };
  }
  const edits = fix.flatMap((other) => rewriteImports(sources, other, spellings.get(other) ?? new Map()));
  if (dependency.values.length === 0)
    return { ...edge, fix: "import_type", advice: "Mark it as type-only: it brings no value.", edits };
  const parts = [...groupBy(dependency.values, ({ home }) => home?.file)].map(
    ([home, names]) => `${some(names.map(({ written }) => written.local))} from ${home}`,
  );
  const more =
    fix.length > 1 ? ` The edits also rewrite ${count(fix.length - 1, "import")} that would close another loop.` : "";
  return { ...edge, fix: "import_direct", advice: `Take ${some(parts, 4)}.${more}`, edits };
}

/** Finds specifiers in each file's own style, and has the compiler confirm where they lead. */
async function spell(
  service: LanguageService,
  sources: Sources,
  dependencies: readonly Dependency[],
  spellings: Spellings,
): Promise<void> {
  const wanted = dependencies.flatMap((dependency) =>
    homesOf(dependency).map((home) => {
      const written = [dependency.facts[0], ...service.importsOf(dependency.from)].map(({ specifier }) => specifier);
      // Within one project, the file's own imports are examples enough.
      const isNear = service.disk.files.get(home)?.project === service.disk.files.get(dependency.from)?.project;
      const examples = isNear ? service.importsOf(dependency.from) : service.allImports();
      return { dependency, home, candidates: specifiersFor(examples, service.disk, dependency.from, home, written) };
    }),
  );
  const questions = [...groupBy(wanted, ({ dependency }) => dependency.from)].map(
    ([file, some]) => [file, some.flatMap(({ candidates }) => candidates)] as const,
  );
  const destinations = await destinationsOf(service.checker, service.disk, new Map(questions));
  const byDependency = groupBy(wanted, ({ dependency }) => dependency);
  for (const dependency of dependencies) {
    const mode = sources.get(dependency.from)?.options.format === "commonjs" ? "required" : "imported";
    const found = (byDependency.get(dependency) ?? []).flatMap(({ home, candidates }) => {
      const specifier = candidates.find(
        (candidate) => destinations.get(dependency.from)?.get(candidate)?.[mode] === home,
      );
      return specifier === undefined ? [] : [[home, specifier] as const];
    });
    spellings.set(dependency, found.length === homesOf(dependency).length ? new Map(found) : undefined);
  }
}
