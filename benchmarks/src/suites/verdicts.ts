import { isMiss, type Repository } from "@rie/engine";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { withCopy } from "../corpora/with-copy.ts";
import { type Errors, type Judge, nativeBuild, nativeCheck, typeScript5, without } from "../edits/errors-of.ts";
import { type Mutation, type MutationKind, mutate, mutationKinds, signatureKinds } from "../edits/mutations.ts";
import { seededPick } from "../measure/seeded.ts";
import { differenceList } from "../report/differences.ts";
import { exactly } from "../report/target.ts";
import { sourcesIn } from "../tools/sources.ts";
import { withRepository } from "../tools/with-repository.ts";
import { whileEdited } from "../warm/edit-files.ts";
import { eachCorpus, type Findings, type Run, type Suite } from "./suite.ts";

export const verdicts: Suite = {
  title: "Verdicts on edits",
  corpora: ["rxjs", "typeorm", "blocksuite"],
  measure: eachCorpus(measure),
};

const modes = ["project", "hologram"] as const;
const workspaceEdits = 10;

async function measure(run: Run, name: CorpusName): Promise<Findings> {
  const root = layOut(run.corporaDir, name);
  const isWorkspace = name === "blocksuite";
  const mutations = isWorkspace ? inWorkspace(root) : inProject(root, run.edits);
  console.error(`verdicts: ${name}, ${mutations.length} edits`);
  const truths = await newErrors(root, mutations, isWorkspace ? nativeBuild : nativeCheck);
  const older = isWorkspace ? [] : await newErrors(root, mutations.slice(0, run.olderEdits), typeScript5(run.peers));
  const differences: string[] = [];
  await withRepository(root, async (repository) => {
    for (const mode of modes)
      for (const [index, mutation] of mutations.entries())
        differences.push(
          ...differenceOf(`${mode}, ${labelOf(mutation)}`, await verdictOn(repository, mutation, mode), truths[index]),
        );
  });
  const breaking = truths.filter((errors) => errors.length > 0).length;
  if (breaking === 0) throw new Error(`No edit broke ${name}.`);
  const byOlder = older.flatMap((errors, index) => differenceOf(labelOf(mutations[index]), errors, truths[index]));
  return {
    blocks: [
      `${name}: ${breaking} of ${mutations.length} edits break the build, with ${truths.flat().length} new errors.`,
      ...differenceList("Different from the full check", differences),
      ...(older.length > 0 ? [`TypeScript 5 differs on ${byOlder.length} of the first ${older.length}.`] : []),
      ...differenceList("TypeScript 5", byOlder),
    ],
    targets: [exactly(`${name}: verdicts in either mode that differ from a full check`, differences.length, 0)],
  };
}

function inProject(root: string, count: number): Mutation[] {
  const [files, pick] = [sourcesIn(root, "src"), seededPick("verdicts")];
  return Array.from({ length: count }, () => mutate(root, files, pick(mutationKinds), pick));
}

/** Most change a signature in one of the two packages on which nearly all others depend. */
function inWorkspace(root: string): Mutation[] {
  const pick = seededPick("verdicts");
  const upstream: [string, MutationKind[]][] = ["global", "store"].map((name) => [name, signatureKinds]);
  const places = [...upstream, ...upstream, ["std", mutationKinds] as const];
  return Array.from({ length: workspaceEdits }, (_, index) => {
    const [name, kinds] = places[index % places.length] as (typeof places)[number];
    return mutate(root, sourcesIn(root, `packages/${name}/src`), pick(kinds), pick);
  });
}

function newErrors(root: string, mutations: readonly Mutation[], judge: Judge): Promise<Errors[]> {
  return withCopy(root, async (copy) => {
    const before = await judge(copy);
    const found: Errors[] = [];
    for (const mutation of mutations)
      found.push(without((await whileEdited(copy, mutation, () => judge(copy))).errors, before.errors));
    return found;
  });
}

async function verdictOn(
  repository: Repository,
  { file, edited }: Mutation,
  mode: (typeof modes)[number],
): Promise<Errors> {
  const edits = [{ op: "write_file", file, code: edited } as const];
  const result = await repository.call("edit", { edits, mode, dry_run: true, heal: false, limit: 0 });
  if (isMiss(result) || result.status === "refused") throw new Error(`RIE refused to edit ${file}.`);
  return result.errors.map(({ file, line, code }) => `${file}:${line}:${code}`);
}

function labelOf(mutation: Mutation | undefined): string {
  return `${mutation?.kind} in ${mutation?.file}`;
}

/** One line, or none when the two agree. */
function differenceOf(label: string, errors: Errors, truth: Errors = []): string[] {
  const parts = [
    ...without(truth, errors).map((error) => `misses ${error}`),
    ...without(errors, truth).map((error) => `adds ${error}`),
  ];
  return parts.length === 0 ? [] : [`${label}: ${parts.slice(0, 4).join(", ")} (${parts.length} in all)`];
}
