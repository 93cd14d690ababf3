import { directoryOf, isRefusal, type TextEdit } from "@rie/model";
import type { MoveRules } from "../../refactor/move/rules.ts";
import type { Mention } from "../../refactor/rules.ts";
import { Homes } from "./homes.ts";
import { cycleFault, regroupingFault } from "./move-faults.ts";
import { type Dependency, requalify } from "./qualifiers.ts";

export const move: MoveRules = {
  plan(request) {
    const { before, moves } = request;
    if ([...moves].every(([file, to]) => directoryOf(file) === directoryOf(to))) return { edits: [] };
    const homes = new Homes(request);
    const fault = regroupingFault(request, homes);
    if (fault) return { refused: fault };
    const edits: Mention[] = [];
    const dependencies: Dependency[] = [];
    for (const unit of before.resolver.sources.units.values()) {
      const own = requalify(request, homes, unit);
      if (isRefusal(own)) return own;
      const clause = renamedClause(before.textOf(unit.file), homes.packages.of(unit).name, homes.of(unit).name);
      edits.push(...[...clause, ...own.edits].map((edit) => ({ ...edit, file: unit.file })));
      dependencies.push(...own.dependencies);
    }
    const cycle = homes.areRegrouped ? cycleFault(dependencies) : undefined;
    return cycle ? { refused: cycle } : { edits };
  },
};

/** By convention the package's doc comment opens with its name. */
function renamedClause(text: string, old: string, name: string): TextEdit[] {
  if (old === name || old === "") return [];
  const clause = new RegExp(String.raw`(?<=^\uFEFF?[ \t]*package\s+)${old}\b`, "m").exec(text);
  const doc = new RegExp(String.raw`(?<=^(?://|/\*)?\s*Package )${old}\b`, "m").exec(text.slice(0, clause?.index));
  return [doc, clause].flatMap((found) =>
    found ? { start: found.index, end: found.index + old.length, text: name } : [],
  );
}
