import { groupBy, memoize } from "@rie/model";
import type { Project } from "typescript/async";
import type { Checker } from "../check/checker.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import {
  compareShapes,
  type ShapeChange,
  type ShapeComparison,
  type ShapeQuestion,
} from "../syntax/shape/compare-shapes.ts";
import { differs, returnTypeOf } from "./return-type.ts";
import type { Snapshots } from "./snapshots.ts";
import { type CompilerState, configPath } from "./state.ts";

export interface Edit {
  readonly file: string;
  readonly program: string;
  readonly before: { readonly hash: string; readonly text: string };
  readonly after: string;
}

/** What each edit changed for other files. `state` holds the edited texts. */
export async function shapeChanges(
  checker: Checker,
  snapshots: Snapshots,
  state: CompilerState,
  edits: readonly Edit[],
): Promise<Map<string, ShapeChange>> {
  const pathOf = ({ file }: Edit): string => `${state.layout.root}/${file}`;
  const comparisons = new Map<Edit, ShapeComparison>();
  for (const edit of edits) {
    const trees = await Promise.all([
      checker.parse(pathOf(edit), edit.before.text, state),
      checker.parse(pathOf(edit), edit.after, state),
    ]);
    comparisons.set(edit, compareShapes(...trees));
  }

  const different = new Set<ShapeQuestion>();
  const asking = edits.filter((edit) => comparisons.get(edit)?.questions.length);
  for (const [key, own] of groupBy(asking, ({ program }) => program)) {
    const plan = state.programs.find((one) => one.key === key) as ProgramPlan;
    const questions = own.flatMap(
      (edit) => comparisons.get(edit)?.questions.map((question) => ({ path: pathOf(edit), question })) ?? [],
    );
    const typesIn = ({ program, checker }: Project, side: "before" | "after"): Promise<(string | undefined)[]> => {
      // Questions that travel together would each fetch their own copy of the tree.
      const treeOf = memoize((path: string) => program.getSourceFile(path));
      const ask = async ({ path, question }: (typeof questions)[number]): Promise<string | undefined> => {
        const tree = await treeOf(path);
        return tree && returnTypeOf(checker, tree, question[side]);
      };
      return Promise.all(questions.map(ask));
    };

    // A running compiler usually still holds the state before the edits, with its checker warm.
    const earlier = snapshots.holding(state, plan, new Map(edits.map(({ file, before }) => [file, before.hash])));
    let before = earlier && (await typesIn(earlier, "before"));
    const { snapshot, project } = await snapshots.open(state, plan);
    const after = await typesIn(project, "after");
    if (!before) {
      const files = Object.fromEntries(asking.map((edit) => [pathOf(edit), edit.before.text]));
      const undone = await snapshot.update({ fileSystem: { kind: "layer", files }, ensurePrograms: [project.id] });
      before = await typesIn(undone.getConfiguredProject(configPath(state, plan)) as Project, "before");
      await undone.dispose();
    }
    for (const [index, { question }] of questions.entries()) {
      if (differs(question, before[index], after[index])) different.add(question);
    }
  }
  return new Map(
    [...comparisons].map(([{ file }, { questions, conclude }]) => [
      file,
      conclude(questions.filter((question) => different.has(question))),
    ]),
  );
}
