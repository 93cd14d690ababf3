import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { renderResult } from "@rie/engine";
import { declaredExports } from "../api/declared-exports.ts";
import { installed, layOutSources, pairs } from "../api/releases.ts";
import { differenceList, without } from "../report/differences.ts";
import { table } from "../report/table.ts";
import { exactly, under } from "../report/target.ts";
import { withRepository } from "../tools/with-repository.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const api: Suite = { title: "Public API between releases", corpora: [], measure };

async function measure({ dir }: Run): Promise<Findings> {
  const results = [];
  for (const pair of pairs) {
    const result = await measurePair(path.join(dir, "releases"), ...pair);
    console.error(
      `${result.title}: ${result.declared.length} to find, ${without(result.declared, result.found).length} missed, ${without(result.found, result.declared).length} others`,
    );
    results.push(result);
  }
  const missed = results.flatMap(({ declared, found }) => without(declared, found));
  const extra = results.flatMap(({ declared, found }) => without(found, declared));
  const rows = results.map(({ title, exports, declared, found, changed, characters }) => [
    title,
    exports,
    declared.length,
    declared.length - without(declared, found).length,
    without(found, declared).length,
    changed,
    characters,
  ]);
  return {
    blocks: [
      table(["Releases", "Exports", "Lost or gained", "Found", "Others listed", "Changed", "Characters"], rows),
      ...differenceList("Missed", missed),
      ...differenceList("Not in the declaration files", extra),
    ],
    targets: [
      exactly("Exports missed", missed.length, 0),
      exactly("Exports listed wrongly", extra.length, 0),
      under("Characters of the longest review", Math.max(...results.map(({ characters }) => characters)), 4000),
    ],
  };
}

async function measurePair(dir: string, library: string, ...versions: [string, string]) {
  const [before, after] = versions.map((version) => installed(dir, library, version)) as [string, string];
  const root = `${after}-review`;
  fs.rmSync(root, { recursive: true, force: true });
  layOutSources(path.join(before, "node_modules", library), root);
  for (const command of ["init -q", "add .", "-c user.name=B -c user.email=b@example.invalid commit -qm Before"])
    execFileSync("git", command.split(" "), { cwd: root });
  layOutSources(path.join(after, "node_modules", library), root);

  const title = `${library} ${versions.join(" to ")}`;
  const [old, now] = [[...declaredExports(before, library)], [...declaredExports(after, library)]];
  const input = { since: "HEAD" };
  const result = await withRepository(root, (repository) => repository.call("review", { ...input, limit: 0 }));
  const { api: changes = [] } = result;
  const entries = new Set([...old, ...now].map((one) => one.replace(/ .*/, "")));
  const isTopLevel = ({ name, entry }: (typeof changes)[number]): boolean => entries.has(entry) && !/[.*/]/.test(name);
  return {
    title,
    exports: now.length,
    declared: [
      ...without(old, now).map((one) => `${title}: removed ${one}`),
      ...without(now, old).map((one) => `${title}: added ${one}`),
    ],
    found: changes
      .filter((one) => one.change !== "changed" && isTopLevel(one))
      .map(({ change, entry, name }) => `${title}: ${change} ${entry} ${name}`),
    changed: changes.filter(({ change }) => change === "changed").length,
    characters: renderResult("review", input, result).length,
  };
}
