import { isTestOrExample } from "@rie/files";
import { type Index, traitsOf } from "@rie/indexer";
import {
  baseNameOf,
  compareText,
  count,
  directoryOf,
  everyLoad,
  fileRanks,
  type Load,
  reach,
  type SourceImport,
} from "@rie/model";

export interface RankedFile {
  readonly file: string;
  /** In imports, from the nearest of the files that were asked about. */
  readonly depth: number;
  /** What its place rests on, the strongest ground first. */
  readonly reason: string;
}

export interface RankingInput {
  /** 0 means any. */
  readonly depth: number;
  readonly direction: "imports" | "imported_by" | "both";
  /** Whether a file was changed lately. */
  readonly isRecent: (file: string) => boolean;
  /** Files that the reader has seen already. They come last, and their neighbours move up. */
  readonly explored?: ReadonlySet<string> | undefined;
}

interface Relation {
  readonly weight: number;
  readonly depth: number;
  readonly reason: string;
}

const loadWeights: Readonly<Record<Load, number>> = { runtime: 1, lazy: 0.85, erased: 0.7 };
const loadWords: Readonly<Record<Load, string>> = { runtime: "", lazy: " lazily", erased: " for types" };
const perHop = 0.4;
const central = 3;

/** The files related to some others, by how much a reader of those is likely to need them. */
export function rankedFiles(index: Index, starts: readonly string[], input: RankingInput): RankedFile[] {
  const { graph } = index;
  const { explored = new Set<string>(), isRecent } = input;
  const ranks = fileRanks(graph);
  const relations = new Map<string, Relation[]>();
  for (const start of starts) {
    for (const [file, relation] of relationsOf(index, start, input))
      relations.set(file, [...(relations.get(file) ?? []), relation]);
  }
  for (const start of starts) relations.delete(start);
  const seen = [...explored].filter((file) => !starts.includes(file));
  const besideSeen = new Set(
    seen.flatMap((file) => [...relationsOf(index, file, { depth: 1, direction: "both" })].map(([other]) => other)),
  );

  const scored = Array.from(relations, ([file, all]) => {
    const [best, ...others] = all.sort((a, b) => b.weight - a.weight) as [Relation, ...Relation[]];
    const rank = ranks.get(file) ?? 0;
    const grounds: [applies: boolean, factor: number, reason: string][] = [
      [
        others.length > 0,
        1 + others.reduce((sum, { weight }) => sum + weight, 0) / best.weight / 2,
        count(others.length, "more tie"),
      ],
      [isRecent(file), 1.5, "changed lately"],
      [starts.some((start) => directoryOf(start) === directoryOf(file)), 1.15, "same folder"],
      [rank >= central, 1, "central"],
      [isTestOrExample(file) && !best.reason.startsWith("the test"), 0.5, "a test or an example"],
      [traitsOf(file).isDeclarationFile?.(file) === true, 0.7, "declarations only"],
      [
        index.symbolsIn(file).size === 0 && graph.importsOf(file).some(({ exposure }) => exposure === "alias"),
        0.5,
        "a barrel",
      ],
      [besideSeen.has(file), 1.4, "next to what the task explored"],
      [explored.has(file), 0.01, "explored already"],
    ];
    const applying = grounds.filter(([applies]) => applies);
    return {
      file,
      depth: Math.min(...all.map(({ depth }) => depth)),
      reason: [best.reason, ...applying.map(([, , reason]) => reason)].join("; "),
      score: applying.reduce((score, [, factor]) => score * factor, best.weight * rank ** 0.08),
    };
  });
  return scored.sort((a, b) => b.score - a.score || compareText(a.file, b.file)).map(({ score: _, ...entry }) => entry);
}

function* relationsOf(
  { graph }: Index,
  start: string,
  { depth: maxDepth, direction }: Pick<RankingInput, "depth" | "direction">,
): Generator<[string, Relation]> {
  if (direction !== "imported_by") {
    for (const [file, { depth, edge }] of reach(graph.forward(everyLoad), [start], { maxDepth }))
      yield [file, relationBy(edge, depth, `imported by ${baseNameOf(edge.from)}`, 1)];
  }
  if (direction === "imports") return;
  for (const [file, { depth, edge }] of reach(graph.backward(everyLoad), [start], { maxDepth })) {
    if (isTestOrExample(file) && subjectOf(file) === subjectOf(start))
      yield [file, { weight: 1.2 * perHop ** (depth - 1), depth, reason: `the test of ${baseNameOf(start)}` }];
    else yield [file, relationBy(edge, depth, `imports ${baseNameOf(edge.target.file)}`, 0.9)];
  }
}

function relationBy({ load, names }: SourceImport, depth: number, link: string, factor: number): Relation {
  const weight = loadWeights[load] * factor * (1 + Math.min(5, names.length) / 20) * perHop ** (depth - 1);
  return { weight, depth, reason: `${link}${loadWords[load]}${depth > 1 ? `, ${depth} imports away` : ""}` };
}

/** What a file and its test have in common. */
function subjectOf(file: string): string {
  return baseNameOf(file).replace(/^test_|(?:[._-](?:test|spec)|Tests?)?\.\w+$/g, "");
}
