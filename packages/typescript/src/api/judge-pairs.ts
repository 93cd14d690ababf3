import { join } from "@rie/files";
import type { Node } from "typescript/ast";
import type { Project } from "typescript/async";
import type { Checker } from "../check/checker.ts";
import type { CompilerState } from "../compiler/state.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import { compareDeclarations, type Pair, piecesOf } from "./compare-declarations.ts";
import type { ObjectDifference } from "./compare-members.ts";
import { TypeComparer } from "./compare-types.ts";
import type { FlatText } from "./flat-text.ts";
import { Flow, type Flows, flowsOf, type OldVersion, standardVariance, type Variance } from "./flows.ts";
import { Probes, plainPiece } from "./probes.ts";

/** Where the flat file is compiled: in the library's folder and with its options, so that it finds the same packages. */
export interface Bench {
  readonly checker: Checker;
  readonly state: CompilerState;
  readonly plan: ProgramPlan;
  readonly directory: string;
}

/** A generic signature inside another needs a further round. */
const mostRounds = 4;

export async function judgePairs(
  { checker, state, plan, directory }: Bench,
  flat: FlatText,
  pairs: readonly (Pair & { readonly withMembers: boolean })[],
  old: OldVersion,
): Promise<ObjectDifference[]> {
  const file = join(directory, "rie-public-api.ts");
  const declarations = [
    flat.whole(),
    ...pairs.flatMap(({ before, after, copy, withMembers }) => [
      flat.declaration(before, `${copy}old`, withMembers),
      flat.declaration(after, `${copy}new`, withMembers),
    ]),
    "export {};",
  ].join("\n");
  const probes = new Probes();
  const changed = pairs.map(({ before }) => before);
  // This only notes what the first program must have.
  await flowsOf(old, changed, varianceBy(probes, flat, undefined));
  for (const pair of pairs) for (const [, pieces] of piecesOf(pair, flat)) await probes.pair(...pieces);
  const results = new Map<Pair, ObjectDifference>();
  let flows: Flows | undefined;
  for (let round = 1, open = pairs; open.length > 0 && round <= mostRounds; round++) {
    const unsaved = new Map([...(state.unsaved ?? []), [file, `${declarations}\n${probes.text()}`]]);
    const programs = [{ ...plan, files: [file, ...plan.files] }];
    open = await checker.inPrograms({ ...state, unsaved, programs }, [file], async ({ project }) => {
      await probes.answerIn(project, `${state.layout.root}/${file}`);
      flows ??= await flowsOf(old, changed, varianceBy(probes, flat, project));
      const judged = open.map(async (pair) => {
        const types = new TypeComparer(project, probes);
        results.set(pair, await compareDeclarations(types, pair, flat, flows as Flows));
        return types.lacksProbes ? [pair] : [];
      });
      return (await Promise.all(judged)).flat();
    });
  }
  return pairs.map((pair) => results.get(pair) as ObjectDifference);
}

/** The compiler is asked which way a generic type goes with a narrower argument. */
function varianceBy(probes: Probes, flat: FlatText, project: Project | undefined): Variance {
  return async (owner, top, generic, position) => {
    const reference = owner.references.get(top)?.find(({ node }) => node === generic);
    const given = (generic as Node & { typeArguments: readonly Node[] }).typeArguments;
    if (!reference) return standardVariance(generic.getText().replace(/<.*/s, ""), position);
    if (reference.target.origin === "unseen") return Flow.both;
    const name = flat.slice(owner, top, reference.start, Math.max(reference.end, reference.parts.at(-1)?.end ?? 0));
    const applied = (marker: string) =>
      plainPiece(`${name}<${given.map((_, at) => (at === position ? marker : "any"))}>`);
    const probed = await probes.pair(applied("{ a: 1; b: 1 }"), applied("{ a: 1 }"));
    if (!probed || !project) return Flow.both;
    if (await project.checker.isTypeAssignableTo(probed.before, probed.after)) return Flow.out;
    return (await project.checker.isTypeAssignableTo(probed.after, probed.before)) ? Flow.in : Flow.both;
  };
}
