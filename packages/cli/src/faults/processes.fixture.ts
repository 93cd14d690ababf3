import { execFileSync, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { createRepository, tsconfig } from "../../../../fixtures/repository.ts";

export const bin = fileURLToPath(new URL("../../dist/bin.js", import.meta.url));

/** Files that import each other in one ring, each calling the next. */
export function ring(size: number, padding = 0) {
  const filler = Array.from(
    { length: padding },
    (_, n) => `export const v${n} = [${n}].map(String).join().length;`,
  ).join("\n");
  const source = (n: number) =>
    `import { f${(n + 1) % size} } from "./m${(n + 1) % size}";\nexport function f${n}(): void { f${(n + 1) % size}(); }\n${filler}`;
  return createRepository({
    "tsconfig.json": tsconfig({ lib: ["es5"] }),
    ...Object.fromEntries(Array.from({ length: size }, (_, n) => [`m${n}.ts`, source(n)])),
  });
}

/** Starts `rie`, under `wrapper` if one is given. The process is ended with the test. */
export function start(root: string, args: string[], { wrapper = [] as string[], env = {} } = {}) {
  const [command = "", ...rest] = [...wrapper, process.execPath, bin, ...args, "--root", root];
  const child = spawn(command, rest, { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) child[name].on("data", (chunk) => (output[name] += chunk));
  const ended = new Promise<typeof output & { code: number | null }>((resolve) =>
    child.on("close", (code) => resolve({ ...output, code })),
  );
  return { child, pid: child.pid as number, ended };
}

/** Asks for the callers all around a ring, which takes every file's references to be right. */
export async function expectWholeRing(root: string, size: number, options?: Parameters<typeof start>[2]) {
  const { stdout, stderr, code } = await start(
    root,
    ["callers", "f0", "--depth", "0", "--limit", "1", "--json"],
    options,
  ).ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(JSON.parse(stdout)).toMatchObject({ total: size, files_searched: size, notes: [] });
}

function running() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat=,comm="], { encoding: "utf8" }).trim().split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .flatMap(([pid, parent, state, name]) =>
      state?.startsWith("Z") || name === "ps" ? [] : [{ pid: Number(pid), parent: Number(parent), name }],
    );
}

export function childrenOf(parent: number, name = /./) {
  return running().flatMap((entry) => (entry.parent === parent && name.test(entry.name) ? [entry.pid] : []));
}

function isRunning(pid: number) {
  return running().some((entry) => entry.pid === pid);
}

export async function compilerOf(parent: number) {
  let found: number | undefined;
  await expect.poll(() => (found ??= childrenOf(parent, /tsc$/)[0]), { interval: 5, timeout: 30_000 }).toBeDefined();
  return found as number;
}

export async function expectToEnd(pid: number) {
  await expect.poll(() => isRunning(pid), { timeout: 30_000 }).toBe(false);
}
