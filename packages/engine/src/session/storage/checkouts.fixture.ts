import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { onTestFinished, vi } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository } from "../../../../../fixtures/repository.ts";

const stored = (name: string): Buffer =>
  fs.readFileSync(new URL(`../../../../../fixtures/state/format-2-interrupted/${name}`, import.meta.url));

/**
 * As the first release left a repository when it was killed. The file has the pin "In the file", and edit 1 of a.md from "one"
 * to "two". Only its log has the pin "In the log", and edit 2, which got as far as b.md.
 */
export const interrupted = {
  "a.md": "two\n",
  "b.md": "half\n",
  ".rie/.gitignore": "*\n",
  ".rie/state.db": stored("state.db"),
  ".rie/state.db-wal": stored("state.db-wal"),
  ".rie/batches": "\0\0\0",
};

export function git(cwd: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", HOME: cwd };
  const config = ["user.name=Test", "user.email=test@example.com", "protocol.file.allow=always"];
  return execFileSync("git", [...config.flatMap((line) => ["-c", line]), ...args], {
    cwd,
    env,
    stdio: "pipe",
  }).toString();
}

/** Makes a folder a checkout, and commits it. `forced` is committed although it is ignored. */
export function commit(root: string, ...forced: string[]): string {
  git(root, "init", "--quiet");
  git(root, "add", ".");
  if (forced.length > 0) git(root, "add", "--force", ...forced);
  git(root, "commit", "--quiet", "--allow-empty", "--message", "Next");
  return root;
}

export function cloneOf(root: string): string {
  git(root, "clone", "--quiet", ".", "../clone");
  return path.resolve(root, "../clone");
}

/** The same files with the same mtimes, as `tar` or `cp -a` would leave them. */
export function copyOf(root: string): string {
  const copy = createRepository({});
  const old = new Date(Date.now() - 60_000);
  fs.cpSync(root, copy, { recursive: true, verbatimSymlinks: true });
  for (const name of fs.readdirSync(copy, { recursive: true })) fs.lutimesSync(path.join(copy, `${name}`), old, old);
  return copy;
}

export function useEmptyCache(): void {
  vi.stubEnv("XDG_CACHE_HOME", createRepository({}));
  onTestFinished(() => void vi.unstubAllEnvs());
}

export async function pinsIn(root: string): Promise<string[]> {
  const repository = await open(root);
  const { pins = [] } = await repository.call("status");
  await repository.close();
  return pins.map(({ text }) => text);
}

export async function pin(root: string, text: string): Promise<void> {
  const repository = await open(root);
  await repository.call("pin", { text });
  await repository.close();
}
