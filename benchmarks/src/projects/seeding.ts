import path from "node:path";
import type { InputOf } from "@rie/engine";
import { seededOrder } from "../measure/seeded.ts";
import { codeRange, type Declaration, declarationsIn, type Insertion } from "./declarations.ts";
import type { Sample } from "./trial.ts";

/** The text of some files, by their paths. */
export type Texts = ReadonlyMap<string, string>;

export interface SeededEdit {
  readonly kind: "rename" | "move" | "deletion";
  readonly file: string;
  /** The file, or a symbol in it. */
  readonly target: string;
  readonly edit: InputOf<"edit">["edits"][number];
}

/** Renames of symbols, moves of files, and deletions of either. */
export function seededEdits(sources: Texts, sample: Sample): SeededEdit[] {
  const [files, symbols] = [[...sources.keys()], declarationsOf(sources)];
  const renames = symbols.map(({ file, symbol, name }): SeededEdit => {
    return { kind: "rename", file, target: symbol, edit: { op: "rename", symbol, name: `${name}2` } };
  });
  const moves = files.map((file): SeededEdit => {
    return { kind: "move", file, target: file, edit: { op: "move_file", file, to: destinationOf(file) } };
  });
  const deletions = [
    ...symbols.map(({ file, symbol }) => ({ file, target: symbol, edit: { op: "delete", symbol } as const })),
    ...files.map((file) => ({ file, target: file, edit: { op: "delete_file", file } as const })),
  ].map((deletion): SeededEdit => ({ kind: "deletion", ...deletion }));
  return [renames, moves, deletions].flatMap((edits) => draw(edits, ({ kind, target }) => `${kind} ${target}`, sample));
}

export function seededThrows(sources: Texts, sample: Sample): { symbol: string; throwing: Insertion }[] {
  const functions = declarationsOf(sources).flatMap(({ symbol, throwing }) => (throwing ? { symbol, throwing } : []));
  return draw(functions, ({ symbol }) => `throw ${symbol}`, sample);
}

/** Renames some declarations and none of their uses, so that errors appear in other files. */
export function seededDanglingUses(sources: Texts, sample: Sample): Insertion[] {
  const drawn = draw(declarationsOf(sources), ({ symbol }) => `dangle ${symbol}`, sample);
  return drawn.map(({ file, nameEnd }) => ({ file, at: nameEnd, text: "2" }));
}

const pythonProbes = ['seeded: int = ""', "import seeded_missing", "print(seeded_name)"];

/** The first two are errors everywhere. The others are errors under some options, libraries and `types` only. */
const scriptProbes = [
  '"" satisfies number',
  'import("./seeded-missing.js")',
  "[1][1].toFixed()",
  "(value) => value",
  "() => { const unused = 1; }",
  "{ a: undefined } satisfies { a?: 1 }",
  "(map: Record<string, 1>) => map.key",
  "[1].toSorted()",
  "process.pid",
  "document.title",
  "describe",
  "import.meta.env.MODE",
].map((expression) => `;void (${expression});`);

/** Adds statements that may be errors to the end of some files' code. */
export function seededProbes(texts: Texts, sample: Sample): Insertion[] {
  const insertions = [...texts].flatMap(([file, text]) => {
    const range = codeRange(file, text);
    const probes = file.endsWith(".py") ? pythonProbes : scriptProbes;
    return range ? { file, at: range.end, text: `\n${probes.join("\n")}\n` } : [];
  });
  return draw(insertions, ({ file }) => `probe ${file}`, sample);
}

/** The files that some insertions change. Every offset is one of the text before. */
export function withInsertions(texts: Texts, insertions: readonly Insertion[]): Texts {
  const changed = new Map<string, string>();
  for (const { file, at, text } of [...insertions].sort((a, b) => b.at - a.at)) {
    const whole = changed.get(file) ?? texts.get(file) ?? "";
    changed.set(file, whole.slice(0, at) + text + whole.slice(at));
  }
  return changed;
}

function declarationsOf(sources: Texts): Declaration[] {
  return [...sources].flatMap(([file, text]) => declarationsIn(file, text));
}

/** A Python file stays in its package, since a new folder would need an `__init__.py`. */
function destinationOf(file: string): string {
  const { dir, base, name, ext } = path.posix.parse(file);
  return ext === ".py" ? `${dir}/${name}2.py` : `${dir}/moved/${base}`;
}

/** More trials with one seed begin with the same ones. */
export function draw<T>(choices: readonly T[], nameOf: (choice: T) => string, { seed, trials }: Sample): T[] {
  const byName = new Map(choices.map((choice) => [nameOf(choice), choice]));
  return seededOrder([...byName.keys()], seed)
    .slice(0, trials)
    .map((name) => byName.get(name) as T);
}
