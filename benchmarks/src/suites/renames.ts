import fs from "node:fs";
import path from "node:path";
import { isMiss, type Repository } from "@rie/engine";
import type { CorpusName } from "../corpora/lay-out.ts";
import { seededPick } from "../measure/seeded.ts";
import { describeError } from "../projects/judge-output.ts";
import { shellWithTools } from "../projects/shell.ts";
import { type Failure, failuresByCause } from "../projects/trial.ts";
import { committedCode } from "../projects/working-copy.ts";
import { type Renaming, renamings } from "../refactors/ops/rename.ts";
import { type PeerRename, peerRenameIn } from "../refactors/peer-renames.ts";
import { subjectsOf } from "../refactors/subjects.ts";
import { table } from "../report/table.ts";
import { exactly } from "../report/target.ts";
import { withRepository } from "../tools/with-repository.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const renames: Suite = { title: "Renames", corpora: ["rxjs"], measure };

const outcomes = ["same", "more", "fewer", "not written"] as const;

interface Comparison {
  readonly outcome: (typeof outcomes)[number];
  readonly cause: string;
  readonly detail: string;
}

async function measure(run: Run, corpora: readonly CorpusName[]): Promise<Findings> {
  const shell = shellWithTools(path.join(run.dir, "tools"));
  const rows: (Comparison & Failure & Pick<Renaming, "kind">)[] = [];
  for (const subject of subjectsOf(run, corpora, shell))
    await subject(({ root, sources, application }) =>
      withRepository(root, async (repository) => {
        const isScript = (file: string): boolean => /\.[jt]sx?$/.test(file);
        const scripts = new Map([...sources].filter(([file]) => isScript(file)));
        const peer = peerRenameIn(root, [...committedCode(root, shell).keys()].filter(isScript));
        const pick = seededPick(run.seed);
        for (let number = 0; number < run.uses; number++) {
          const renaming = pick(renamings(scripts, number));
          const result = await compare(repository, peer, renaming);
          const example = `${renaming.target}: ${result.detail}`;
          rows.push({ ...result, kind: renaming.kind, application: application.name, example });
        }
      }),
    );
  const countOf = (outcome: string, kind?: string): number =>
    rows.filter((row) => row.outcome === outcome && row.kind === (kind ?? row.kind)).length;
  const kinds = [...new Set(rows.map(({ kind }) => kind))];
  return {
    blocks: [
      `Seed ${run.seed}. The lines that get the new name, against those of TypeScript 6's language service.`,
      table(
        ["Kind", "Same", "More", "Fewer", "Not written"],
        kinds.map((kind) => [kind, ...outcomes.map((outcome) => countOf(outcome, kind))]),
      ),
      failuresByCause(rows.filter(({ outcome }) => outcome !== "same")),
    ],
    targets: [exactly("renames that leave out a place of TypeScript's", countOf("fewer"), 0)],
  };
}

async function compare(repository: Repository, peer: PeerRename, renaming: Renaming): Promise<Comparison> {
  // `refactors` has the renames judged. Here only their places count.
  const result = await repository.call("edit", { edits: [renaming.edit], mode: "syntax" });
  if (isMiss(result)) throw new Error(`RIE does not find ${renaming.target}.`);
  const [error] = result.errors;
  if (result.id === undefined)
    return {
      outcome: "not written",
      cause: result.status,
      detail: error ? describeError(error) : (result.reason ?? ""),
    };
  const own = result.files.flatMap((file) =>
    fs
      .readFileSync(path.join(repository.root, file), "utf8")
      .split("\n")
      .flatMap((line, at) =>
        line
          .split(renaming.name)
          .slice(1)
          .map(() => `${file}:${at + 1}`),
      ),
  );
  await repository.call("undo", {});
  const [theirs, throughExports] = [peer(renaming, true), peer(renaming, false)];
  const [missing, further] = [without(theirs, own), without(own, theirs)];
  if (missing.length > 0) return { outcome: "fewer", cause: "fewer", detail: missing.slice(0, 4).join(", ") };
  if (further.length === 0) return { outcome: "same", cause: "", detail: "" };
  const rest = without(own, throughExports);
  const cause =
    rest.length === 0 ? "through an export, where TypeScript adds an alias" : `in a ${renaming.kind}'s other places`;
  return {
    outcome: "more",
    cause: `more, ${cause}`,
    detail: (rest.length > 0 ? rest : further).slice(0, 4).join(", "),
  };
}

/** A line counts once for each name on it. */
function without(places: readonly string[], others: readonly string[]): string[] {
  const left = [...others];
  return places.filter((place) => !left.includes(place) || left.splice(left.indexOf(place), 1).length === 0);
}
