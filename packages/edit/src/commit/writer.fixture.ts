// A process that edits through the engine's lock and journal: `writer ROOT TASK [SIGNAL MOMENT]`.
import fs from "node:fs";
import { JournalSlot } from "../../../engine/src/session/storage/journal-slot.ts";
import { StateDirectory } from "../../../engine/src/session/storage/state-directory.ts";
import { StateFile } from "../../../engine/src/session/storage/state-file.ts";
import { writes } from "./batch.fixture.ts";

const [root = "", task, signal, moment] = process.argv.slice(2);

/** Moments are the calls that change the disk, so a seed means the same ones on a fast machine and a slow one. */
const moments: string[] = [];
for (const name of ["ftruncateSync", "mkdirSync", "writeFileSync", "renameSync", "unlinkSync", "rmdirSync"] as const) {
  const real = fs[name] as (...args: unknown[]) => unknown;
  const counted = (...args: unknown[]): unknown => {
    if (moments.push(name) === Number(moment)) {
      fs.writeSync(1, "reached");
      process.kill(process.pid, signal);
    }
    return real(...args);
  };
  Object.assign(fs, { [name]: counted });
}

const slot = new JournalSlot(root, new StateFile(new StateDirectory(root)));
const acquire = () => slot.acquire({ signal: new AbortController().signal, notes: new Set(), onWait() {} });
const results: unknown[] = [];
if (task === "count") {
  for (let n = 0; n < 10; n++) {
    const journal = await acquire();
    const before = fs.readFileSync(`${root}/count`);
    results.push(journal.commit([{ file: "count", before, after: Buffer.from(`${Number(before) + 1}`) }], "count"));
    slot.release();
  }
} else {
  const journal = await acquire();
  if (task !== "recover") results.push(journal.commit(writes, "twenty files"));
  if (task === "commit-and-undo") results.push(journal.undo());
}
slot.close();
fs.writeSync(1, JSON.stringify({ results, moments }));
