import ts from "@typescript/typescript6";
import type { PlainExport } from "../facts/export-uses.ts";
import type { RepositoryFacts } from "../facts/read-repository.ts";
import { errorsIn, type SymbolFacts } from "../facts/symbol-facts.ts";
import { backward, everyLoad } from "../graph/import-graph.ts";
import { reach } from "../graph/search.ts";
import { isDeclarationFile } from "../repository/paths.ts";
import { shuffled } from "./sample.ts";
import { difficulty } from "./tags.ts";
import type { Draft, Settings } from "./task-file.ts";

/** Exports that are removed in memory, with the files that then gain an error. Each costs a type check. */
export function* impactTasks(
  facts: RepositoryFacts,
  symbols: SymbolFacts,
  { seed, minPath }: Settings,
): Generator<Draft> {
  // Behind a broken `export { X } from`, the compiler recovers and reports nothing, which no reader would predict.
  const candidates = [...symbols.exportUses.exports.values()].flatMap((entry) =>
    entry && facts.graph.has(entry.file) && !entry.relayed && entry.users.size >= minPath ? [entry] : [],
  );
  for (const entry of shuffled(candidates, `${seed} impact`, ({ file, name }) => `${file}#${name}`)) {
    const files = brokenFiles(facts, symbols, entry);
    if (files.length < minPath) continue;
    const naming = files.filter((file) => entry.users.has(file));
    yield {
      question: { kind: "impact", file: entry.file, symbol: entry.name },
      answer: { files },
      tags: {
        difficulty: naming.length < files.length ? "hard" : difficulty(files.length, 10, 30),
        files: files.length,
        through_barrels: naming.filter((file) => !facts.graph.get(file)?.has(entry.file)).length,
        without_naming_it: files.length - naming.length,
      },
    };
  }
}

/** Checks every file that could be affected, each in its own project. Only the changed file is parsed again. */
function brokenFiles(facts: RepositoryFacts, { errors }: SymbolFacts, { file, keywords }: PlainExport): string[] {
  const absolute = (name: string) => `${facts.survey.root}/${name}`;
  let text = ts.sys.readFile(absolute(file)) ?? "";
  for (const { pos, end } of keywords) text = text.slice(0, pos) + " ".repeat(end - pos) + text.slice(end);
  const changed = { file: absolute(file), text: `${text}\nexport {};\n` };

  const importers = [...reach(backward(facts.graph, everyLoad), file).keys()];
  // Global declarations reach files that import nothing.
  const reachesAll = importers.some(
    (name) => isDeclarationFile(name) || /\bdeclare\s+(global|module)\b/.test(ts.sys.readFile(absolute(name)) ?? ""),
  );
  const suspects = (reachesAll ? [...facts.graph.keys()] : importers).filter((name) => name !== file);
  const broken: string[] = [];
  for (const project of new Set(suspects.flatMap((name) => facts.projects.get(name) ?? []))) {
    const program = facts.createProgram(project, changed);
    if (program.getSourceFile(changed.file) === undefined) continue;
    for (const name of suspects) {
      const source = facts.projects.get(name) === project ? program.getSourceFile(absolute(name)) : undefined;
      if (source && errorsIn(program, source).some((error) => !errors.get(name)?.has(error))) broken.push(name);
    }
  }
  return broken.sort();
}
