import fs from "node:fs";
import path from "node:path";
import type { Repository } from "@rie/engine";
import { indexRows } from "../changes/index-rows.ts";
import { randomChanges } from "../changes/random-changes.ts";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { withCopy } from "../corpora/with-copy.ts";
import { seededPick } from "../measure/seeded.ts";
import { differenceList } from "../report/differences.ts";
import { table } from "../report/table.ts";
import { exactly } from "../report/target.ts";
import { withRepository } from "../tools/with-repository.ts";
import { eachCorpus, type Findings, type Run, type Suite } from "./suite.ts";

export const changes: Suite = { title: "Changes", corpora: ["rxjs"], measure: eachCorpus(measure) };

async function measure(run: Run, name: CorpusName): Promise<Findings> {
  const counts = new Map<string, number>();
  const differences: string[] = [];
  await withCopy(layOut(run.corporaDir, name), (root) =>
    withRepository(root, async (repository) => {
      await repository.call("update_index");
      const steps = randomChanges(root, seededPick("changes"));
      for (let step = 1; step <= run.steps; step++) {
        const { kind, files } = steps.next().value;
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
        const [row] = await rowsThatDiffer(repository);
        if (step % 50 === 0) console.error(`changes: ${name}, step ${step}, ${differences.length} differ`);
        if (row === undefined) continue;
        differences.push(`step ${step}, ${kind} (${[...files.keys()].join(", ")}): ${row.slice(0, 200)}`);
        console.error(differences.at(-1));
        // Else one fault would count again at every later step.
        await repository.call("reindex");
      }
    }),
  );
  return {
    blocks: [table([`Change to ${name}`, "Steps"], [...counts].sort()), ...differenceList("Differences", differences)],
    targets: [exactly(`${name}: steps of ${run.steps} after which a fresh index differs`, differences.length, 0)],
  };
}

async function rowsThatDiffer(repository: Repository): Promise<string[]> {
  const { root } = repository;
  const stateDir = path.join(root, "../fresh-index");
  fs.rmSync(stateDir, { recursive: true, force: true });
  await Promise.all([
    repository.call("update_index"),
    withRepository(root, (fresh) => fresh.call("update_index"), { stateDir }),
  ]);
  const refreshed = indexRows(path.join(root, ".rie"));
  const fresh = indexRows(stateDir);
  if (fresh.size === 0) throw new Error(`A fresh index of ${root} is empty.`);
  return [
    ...[...refreshed].filter((row) => !fresh.has(row)).map((row) => `stale ${row}`),
    ...[...fresh].filter((row) => !refreshed.has(row)).map((row) => `missing ${row}`),
  ];
}
