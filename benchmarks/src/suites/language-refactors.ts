import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { buildables } from "../languages/libraries.ts";
import type { Command } from "../languages/library.ts";
import { type Outcome, tryMoves, tryRenames } from "../languages/refactoring.ts";
import { failuresByCause } from "../projects/trial.ts";
import { table } from "../report/table.ts";
import { exactly } from "../report/target.ts";
import { withRepository } from "../tools/with-repository.ts";
import { withScratch } from "../tools/with-scratch.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const languageRefactors: Suite = { title: "Moves and renames in other languages", corpora: [], measure };

const ops = [
  { op: "move", wanted: 10, attempt: tryMoves },
  { op: "rename", wanted: 20, attempt: tryRenames },
];

async function measure({ corporaDir, language, seed }: Run): Promise<Findings> {
  const directory = path.join(corporaDir, "../languages");
  fs.mkdirSync(directory, { recursive: true });
  // A checker would block a faulty edit before the judge could see it.
  process.env.RIE_CHECKERS = "none";
  const rows: (Outcome & { title: string; wanted: number })[] = [];
  for (const library of buildables.filter((one) => language?.includes(one.language.toLowerCase()) ?? true)) {
    const original = await library.layOut(directory);
    await withScratch(async (scratch) => {
      const root = path.join(scratch, "library");
      fs.cpSync(original, root, { recursive: true, filter: (file) => path.basename(file) !== ".rie" });
      const judge = (): string | undefined => complaintOf(library.build(root, directory), root);
      const complaint = judge();
      if (complaint) throw new Error(`${library.name} fails with no edit: ${complaint}`);
      await withRepository(root, async (repository) => {
        for (const { op, wanted, attempt } of ops) {
          const title = `${library.language}, ${library.name}: ${op}s`;
          console.error(`language-refactors: ${title}`);
          rows.push({ title, wanted, ...(await attempt({ library, repository, seed, judge }, wanted)) });
        }
      });
    });
  }
  const failures = rows.flatMap((row) => row.failures);
  return {
    blocks: [
      `Seed ${seed}.`,
      table(
        ["Library", "Tried", "Written", "Failed by the judge"],
        rows.map(({ title, tried, written, broken }) => [title, tried, written, broken]),
      ),
      ...(failures.length > 0 ? ["By cause:", failuresByCause(failures)] : []),
    ],
    targets: rows.map(({ title, written, broken, wanted }) => exactly(`${title} that pass`, written - broken, wanted)),
  };
}

/** The first line that speaks of a fault. */
function complaintOf({ program, args, env }: Command, cwd: string): string | undefined {
  const options = { cwd, env: { ...process.env, ...env }, encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (error) throw error;
  if (status === 0) return undefined;
  const lines = `${stderr}\n${stdout}`.split("\n").filter((line) => line.trim() !== "" && !line.startsWith("#"));
  return lines.find((line) => /\berror\b|^E |^FAILED/i.test(line) && !/warning/.test(line)) ?? lines[0] ?? "It fails.";
}
