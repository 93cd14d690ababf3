// Invariant 6: an edit's new errors equal those of a full type check.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { Edit } from "../../../../fixtures/edited.ts";
import { names, type Pick, randomFrom, slots } from "../../../../fixtures/random-modules.ts";
import { createRepository, tsconfig } from "../../../../fixtures/repository.ts";
import { openRepository } from "../../../engine/src/index.ts";

// RIE_SEEDS=200 makes a longer search.
const seeds = Array.from({ length: Number(process.env.RIE_SEEDS ?? 2) }, (_, index) => index + 1);
const steps = 20;
const tsc = path.join(path.dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");

function fullCheck(cwd: string) {
  const { stdout } = spawnSync(process.execPath, [tsc, "--noEmit", "--pretty", "false"], { cwd, encoding: "utf8" });
  return stdout.match(/^\S+\(\d+,\d+\): error TS\d+/gm) ?? [];
}

const brief = (error: string) => error.replace(/\((\d+),\d+\): error TS/, ":$1 ");

/** With a syntax error, `tsc` would report no other. */
function part(index: number, pick: Pick) {
  return (slots[index]?.(pick) ?? "").replace("const broken = ;", "").replaceAll("../gen/", "./");
}

test.each(seeds)("seed %i", async (seed) => {
  const pick = randomFrom(seed);
  const fresh = () => slots.map((_, index) => part(index, pick));
  const modules = new Map(names.map((name) => [`src/${name}.ts`, fresh()]));
  const root = createRepository({
    "tsconfig.json": tsconfig({ lib: ["es5"], paths: { "@/*": ["./src/*"] } }),
    "src/keep.ts": "export {};",
    ...Object.fromEntries([...modules].map(([file, parts]) => [file, parts.join("\n")])),
  });
  const repository = await openRepository(root);
  onTestFinished(() => repository.close());
  let before = fullCheck(root);
  let compared = 0;
  for (let step = 0; step < steps; step++) {
    const file = `src/${pick(names)}${pick([".ts", ".ts", ".ts", ".ts", "/index.ts"])}`;
    const index = pick([...slots.keys(), 2, 2, 3, 3, 3]);
    const parts = (modules.get(file) ?? fresh()).with(index, part(index, pick));
    modules.set(file, parts);
    const goes = fs.existsSync(path.join(root, file)) && pick([true, ...Array(7).fill(false)]);
    const edits: Edit[] = [goes ? { op: "delete_file", file } : { op: "write_file", file, code: parts.join("\n") }];
    const verdicts = [
      await repository.call("edit", { edits, heal: false, limit: 0, mode: "hologram", dry_run: true }),
      await repository.call("edit", { edits, heal: false, limit: 0, mode: "project", allow_errors: true }),
    ].map(({ errors }) => errors.map((error) => `${error.file}:${error.line} ${error.code}`).sort());
    const after = fullCheck(root);

    // Errors move inside the edited file, so `tsc` alone cannot say which of them are new.
    const isElsewhere = (error: string) => !error.startsWith(file);
    const added = after.filter((error) => !before.includes(error)).map(brief);
    const codesIn = (errors: string[]) =>
      errors.filter((error) => !isElsewhere(error)).map((error) => error.replace(/.* (?:TS)?/, ""));
    const story = `step ${step}: ${JSON.stringify(edits)}`;
    const [hologram, project = []] = verdicts;
    expect(hologram, story).toEqual(project);
    expect(project.filter(isElsewhere), story).toEqual(added.filter(isElsewhere).sort());
    expect(after.map(brief), story).toEqual(expect.arrayContaining(project));
    expect([...codesIn(before), ...codesIn(project)], story).toEqual(expect.arrayContaining(codesIn(after)));
    compared += project.length;
    before = after;
  }
  expect(compared).toBeGreaterThan(0);
});
