import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { expect, test } from "vitest";
import { createRepository, tsconfig, writeFiles } from "../../../fixtures/repository.ts";
import { bin } from "../../../fixtures/run.ts";

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const page = fs.readFileSync(path.resolve(import.meta.dirname, "../../../docs/configuration.md"), "utf8");

/** The recipe is tested as the page prints it. */
function printed(name: string): object {
  return JSON.parse(page.split(`\`${name}\`:\n\n\`\`\`json\n`)[1]?.split("```")[0] ?? "");
}

function run(cwd: string, command: string, ...args: string[]) {
  const env = {
    PATH: [path.join(cwd, "node_modules/.bin"), path.dirname(process.execPath), process.env.PATH].join(path.delimiter),
    HOME: path.dirname(cwd),
    NO_COLOR: "1",
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    TURBO_DAEMON: "false",
  };
  return spawnSync(command, args, { cwd, env, encoding: "utf8" });
}

const core = (kind: string): string =>
  `export class Cat { speak() {} }\nexport class Dog { speak() {} }\nexport const pet = new ${kind}();`;

test("Turborepo caches parts, and reruns the dependents of a change", () => {
  const members = { core: {}, app: { core: "*" }, lone: {} };
  const root = createRepository(
    {
      ".gitignore": "node_modules\n.turbo\n.rie\n",
      ".npmrc": "update-notifier=false\n",
      "turbo.json": printed("turbo.json"),
      "package.json": { name: "root", packageManager: "npm@10.0.0", workspaces: ["packages/*"] },
      "package-lock.json": { lockfileVersion: 3, packages: {} },
      ...Object.fromEntries(
        Object.entries(members).flatMap(([name, dependencies]) => [
          [`packages/${name}/package.json`, { name, main: "index.ts", dependencies, ...printed("package.json") }],
          [`packages/${name}/tsconfig.json`, tsconfig({ lib: ["es5"] })],
        ]),
      ),
      "packages/core/index.ts": core("Cat"),
      "packages/app/index.ts": 'import { pet } from "core";\npet.speak();',
      "packages/lone/index.ts": "export {};",
    },
    { "node_modules/.bin/rie": bin },
  );
  run(root, "git", "init", "--quiet");
  const parts = Object.keys(members).map((name) => `packages/${name}/.rie/part.db`);
  const rerun = (): string[] => {
    for (const part of parts) fs.rmSync(path.join(root, part), { force: true });
    const { status, stdout, stderr } = run(root, process.execPath, turbo, "run", "rie:part", "--cache=local:rw");
    expect(status, stdout + stderr).toBe(0);
    expect(stdout.match(/cache (?:hit|miss)/g)).toHaveLength(3);
    return [...stdout.matchAll(/^(\w+):rie:part: cache miss/gm)].map(([, name = ""]) => name).sort();
  };
  const adopt = (): string => run(root, "rie", "index", "--from", ...parts).stdout;

  expect(rerun()).toEqual(["app", "core", "lone"]);
  expect(rerun()).toEqual([]);
  expect(adopt()).toMatch(/^(?:Adopted .*\n){3}Up to date\. The index holds 3 files/);

  writeFiles(root, { "packages/core/index.ts": core("Dog") });
  expect(adopt()).toContain("Rejected packages/app/.rie/part.db: the sources of packages/core/tsconfig.json changed.");
  expect(rerun()).toEqual(["app", "core"]);
  expect(adopt()).toMatch(/^(?:Adopted .*\n){3}Up to date/);
  expect(run(root, "rie", "refs", "Dog.speak").stdout).toContain("packages/app/index.ts");
});

test("export writes index.scip, and half a request is bad usage", () => {
  const root = createRepository({ "tsconfig.json": tsconfig({ lib: ["es5"] }), "a.ts": "export const a = () => a;" });
  const call = (...args: string[]) => run(root, process.execPath, bin, ...args);
  expect(call("export", "--format", "scip").stdout).toBe("Wrote index.scip: files 1, symbols 1, references 1.\n");
  expect(fs.readFileSync(path.join(root, "index.scip"), "latin1")).toContain("rie npm . . `a.ts`/a");
  expect(call("index", "--project", "tsconfig.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--out"),
  });
  expect(call("export", "--format", "lsif")).toMatchObject({ status: 2, stderr: expect.stringContaining("scip") });
});
