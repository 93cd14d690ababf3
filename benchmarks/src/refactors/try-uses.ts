import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { isMiss, type Repository } from "@rie/engine";
import { seededOrder } from "../measure/seeded.ts";
import { complaintIn, describeError, errorsIn } from "../projects/judge-output.ts";
import { mustRun, type Shell } from "../projects/shell.ts";
import type { Failure } from "../projects/trial.ts";
import { isCode, isTest, type WorkingCopy } from "../projects/working-copy.ts";
import type { Seeding, Use } from "./ops/define-seeding.ts";

export interface UseCounts {
  tried: number;
  written: number;
  /** The rounds that the judge fails. */
  broken: number;
  /** Written, and not taken back byte for byte. */
  notUndone: number;
  readonly failures: Failure[];
}

export interface Trial {
  readonly copy: WorkingCopy;
  readonly shell: Shell;
  readonly repository: Repository;
  readonly seed: string;
  readonly uses: number;
  /** How many uses are made on top of each other before the judge runs. */
  readonly round: number;
  /** What the project's judge has against the files as they are. */
  judge(): string | undefined;
}

/** Each use is drawn from the files as those before it in its round have left them. */
export async function tryUses(trial: Trial, op: string, seeding: Seeding): Promise<UseCounts> {
  const { copy, repository, seed, uses, round } = trial;
  const application = copy.application.name;
  const counts: UseCounts = { tried: 0, written: 0, broken: 0, notUndone: 0, failures: [] };
  const fail = (cause: string, { target }: Use, detail: string): void => {
    console.error(`refactors: ${application}, ${op} of ${target}: ${detail}`);
    counts.failures.push({ cause: `${op}: ${cause}`, application, example: `${target}: ${detail}` });
  };
  const drawn = new Set<string>();
  while (counts.tried < uses) {
    const written: Written[] = [];
    for (const end = Math.min(uses, counts.tried + round); counts.tried < end; counts.tried++) {
      const files = filesIn(trial);
      const use = draw(
        seeding(sourcesAmong(copy, files), { number: counts.tried, seed }),
        drawn,
        `${seed} ${counts.tried}`,
      );
      if (!use) return counts;
      const result = await repository.call("edit", { edits: [use.edit] });
      if (isMiss(result)) throw new Error(`RIE does not find ${use.target}.`);
      const [error] = result.errors;
      if (result.id !== undefined) written.push({ use, before: digestOf(files), tree: treeOf(trial) });
      else if (error) fail(`blocked by ${error.code}`, use, describeError(error));
      else fail(`refused: ${withoutNames(result.reason ?? "nothing changes")}`, use, result.reason ?? "");
    }
    counts.written += written.length;
    const complaint = written.length > 0 ? trial.judge() : undefined;
    for (const { use, before } of written.toReversed()) {
      await repository.call("undo", {});
      if (digestOf(filesIn(trial)) === before) continue;
      counts.notUndone++;
      fail("undo leaves other bytes", use, "not undone");
    }
    if (!complaint) continue;
    counts.broken++;
    fail("written, and failed by the judge", ...firstBroken(trial, written, complaint));
  }
  return counts;
}

interface Written {
  readonly use: Use;
  /** The digest of the files before it, and git's tree of those after it. */
  readonly before: string;
  readonly tree: string;
}

/** Of a round that the judge fails, the first use after which it does. The later ones go unjudged. */
function firstBroken({ copy, shell, judge }: Trial, written: readonly Written[], last: string): [Use, string] {
  let [low, high, complaint] = [0, written.length - 1, last];
  while (low < high) {
    const middle = (low + high) >> 1;
    mustRun(shell, `git add -A && git read-tree -u --reset ${written[middle]?.tree}`, copy.root);
    const found = judge();
    if (found) [high, complaint] = [middle, found];
    else low = middle + 1;
  }
  copy.reset();
  return [(written[high] as Written).use, complaint];
}

/** Type errors that the project has from the start are excused by their code and number. */
export function judgeOf(copy: WorkingCopy): Trial["judge"] {
  const old = errorsIn(copy.run("types").output).map(({ code }) => code);
  return () => {
    copy.run("sync");
    const types = copy.run("types");
    const left = [...old];
    const errors = errorsIn(types.output);
    const [added] = errors.filter(
      ({ code }) => !left.includes(code) || left.splice(left.indexOf(code), 1).length === 0,
    );
    if (added) return describeError(added);
    if (!types.passed && errors.length === 0) return complaintIn(types.output) || "the type check fails";
    const failed = (["build", "tests"] as const).map((step) => copy.run(step)).find(({ passed }) => !passed);
    return failed && (complaintIn(failed.output) || "a step fails without a word");
  };
}

function draw(uses: readonly Use[], drawn: Set<string>, seed: string): Use | undefined {
  const undrawn = uses.filter(({ target }) => !drawn.has(target));
  const fresh = undrawn.length > 0 ? undrawn : uses;
  const [first] = seededOrder(
    fresh.map(({ target }) => target),
    seed,
  );
  if (first !== undefined) drawn.add(first);
  return fresh.find(({ target }) => target === first);
}

/** All that git does not ignore. */
function filesIn({ copy: { root }, shell }: Trial): Map<string, Buffer> {
  const names = new Set(mustRun(shell, "git ls-files -zco --exclude-standard", root).split("\0").sort());
  const files = [...names].filter((file) => fs.lstatSync(path.join(root, file), { throwIfNoEntry: false })?.isFile());
  return new Map(files.map((file) => [file, fs.readFileSync(path.join(root, file))]));
}

function sourcesAmong({ application }: WorkingCopy, files: ReadonlyMap<string, Buffer>): Map<string, string> {
  const isSource = (file: string): boolean =>
    isCode(file) && !isTest(file) && application.sources.some((folder) => file.startsWith(`${folder}/`));
  return new Map([...files].flatMap(([file, bytes]) => (isSource(file) ? [[file, bytes.toString()]] : [])));
}

function treeOf({ copy, shell }: Trial): string {
  return mustRun(shell, "git add -A && git write-tree", copy.root).trim();
}

function digestOf(files: ReadonlyMap<string, Buffer>): string {
  const hash = createHash("sha256");
  for (const [file, bytes] of files) hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  return hash.digest("hex");
}

/** The first sentence of a refusal, as it reads for every use with that cause. */
export function withoutNames(reason: string): string {
  const [sentence = ""] = reason.split(/\.\s/);
  return sentence.replace(/^\S+|"[^"]*"|\S*[/#_]\S*|\b\w+[A-Z\d]\w*|(?<= )[A-Z]\w+/g, "…");
}
