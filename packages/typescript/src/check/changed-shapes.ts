import type { FileChange, FileVersion } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import type { CompilerState } from "../compiler/state.ts";
import { writtenPathsIn } from "../syntax/editing/written-paths.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";
import { compareShapes, type ShapeChange, type ShapeComparison } from "../syntax/shape/compare-shapes.ts";
import type { CheckContext } from "./check-changes.ts";
import { emitsDeclarations } from "./state-for-check.ts";

export interface ChangedShapes {
  /** What other files can see of the change to each source. */
  readonly shapes: Map<string, ShapeChange>;
  /** The sources that may import other things than before. */
  readonly rewired: ReadonlySet<string>;
}

/** With more files than this, comparing their shapes costs more than it saves. */
const mostComparedFiles = 40;

export async function changedShapes(context: CheckContext): Promise<ChangedShapes> {
  const { service, before, after, changes, checked } = context;
  const shapes = new Map<string, ShapeChange>();
  const comparisons = new Map<string, ShapeComparison>();
  const rewired = new Set<string>();
  const hiding = new Set<string>();
  const spellsTypes = [...after.layout.projects.values()].some(({ options }) => emitsDeclarations(options));
  const changeWholly = (version: FileVersion | undefined, state: CompilerState): void => {
    const reach = version && state.files.get(version.file)?.reach;
    if (!version || !reach) return;
    shapes.set(version.file, reach === "module" && shapes.get(version.file) !== "global" ? "all" : "global");
    rewired.add(version.file);
  };
  for (const change of changes) {
    if (!isRewrite(change, context) || changes.length > mostComparedFiles) {
      changeWholly(change.before, before);
      changeWholly(change.after, after);
      continue;
    }
    const { file } = change.after;
    const old = await service.parse(file, change.before.text);
    const now = await service.parse(file, change.after.text);
    comparisons.set(file, compareShapes(old, now));
    if (spellsTypes && hidesName(old, now)) hiding.add(file);
    if (specifiersIn(old) !== specifiersIn(now)) rewired.add(file);
  }
  const questions = new Map(
    [...comparisons].flatMap(([file, { questions }]) => (questions.length > 0 ? [[file, questions] as const] : [])),
  );
  const different =
    questions.size > 0 ? await service.checker.differing(checked(before), checked(after), questions) : new Set();
  for (const [file, comparison] of comparisons)
    shapes.set(file, comparison.conclude(comparison.questions.filter((question) => different.has(question))));
  for (const file of hiding) if (shapes.get(file) !== "global") shapes.set(file, "all");
  return { shapes, rewired };
}

/** A type that is no longer exported can be needed by the declarations of a file that never names it. */
function hidesName(before: SourceFile, after: SourceFile): boolean {
  const [old, now] = [readTypeScript(before, ""), readTypeScript(after, "")];
  const exported = new Set(old.symbols.flatMap(({ key, exportedAs }) => (exportedAs.length > 0 ? [key] : [])));
  const passedOn = ({ imports }: typeof old): string[] => imports.flatMap((one) => one.exported.map(([, as]) => as));
  return (
    now.symbols.some(({ key, exportedAs }) => exportedAs.length === 0 && exported.has(key)) ||
    passedOn(old).some((name) => !passedOn(now).includes(name))
  );
}

function specifiersIn(tree: SourceFile): string {
  return JSON.stringify([...new Set(writtenPathsIn(tree).map(({ kind, text }) => kind + text))].sort());
}

function isRewrite(
  change: FileChange,
  { before, after }: CheckContext,
): change is FileChange & Record<"before" | "after", object> {
  const file = change.after?.file ?? "";
  return (
    change.before?.file === file &&
    before.files.has(file) &&
    before.files.get(file)?.reach === after.files.get(file)?.reach
  );
}
