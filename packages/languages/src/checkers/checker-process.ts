import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import path from "node:path";
import { finished } from "node:stream/promises";
import { endWithParent } from "@rie/files";
import { count } from "@rie/model";
import { CheckerFailure, gistOf, type Launch } from "./checker.ts";

const usualSeconds = 60;

/** A checker's process. Whatever waits for it fails when it dies, and ends it when it takes too long. */
export class CheckerProcess {
  readonly child: ChildProcessWithoutNullStreams;
  readonly #ended: Promise<void>;
  readonly #waiting = new Set<(failure: CheckerFailure) => void>();
  #failure: CheckerFailure | undefined;

  constructor({ program, env, onStart }: Launch, args: readonly string[]) {
    // A version manager's shim would take its orders from a file in the working folder.
    const child = spawn(program, args, { cwd: path.parse(process.execPath).root, env, windowsHide: true });
    this.child = child;
    endWithParent(child);
    // At rest it keeps no program from ending. The clock of a question does.
    for (const handle of [child, child.stdin, child.stdout, child.stderr]) (handle as Socket | undefined)?.unref?.();
    let said = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      said = (said + text).slice(-4000);
    });
    // Writing to a process that has died fails too, and its exit tells more.
    child.stdin.on("error", () => undefined);
    this.#ended = new Promise((resolve) => {
      const end = (reason: string): void => {
        this.fail(new CheckerFailure(reason));
        resolve();
      };
      child.once("error", ({ message }) => end(`could not be started (${gistOf(message)})`));
      child.once("exit", async (code, signal) => {
        // Its last words may still be on their way, but a process that it started can hold the pipe open.
        if (this.alive) await finished(child.stderr, { signal: AbortSignal.timeout(2000) }).catch(() => undefined);
        const words = /^.*\b(?:error|panic|fatal)\b.*/im.exec(said)?.[0] ?? said.trim().split("\n").at(-1);
        end(`crashed (${gistOf(words || (signal ?? `exit code ${code}`))})`);
      });
    });
    onStart(async () => {
      child.ref();
      this.fail(new CheckerFailure("was stopped"));
      await this.#ended;
    });
  }

  get alive(): boolean {
    return this.#failure === undefined;
  }

  /** Ends it. The first failure is the one that is told. */
  fail(failure: CheckerFailure): void {
    this.#failure ??= failure;
    this.child.kill("SIGKILL");
    for (const reject of this.#waiting) reject(this.#failure);
  }

  /** Waits for what it has been asked. */
  async answer<T>(ask: () => Promise<T>): Promise<T> {
    if (this.#failure) throw this.#failure;
    const seconds =
      Number(process.env.RIE_CHECKER_SECONDS) > 0 ? Number(process.env.RIE_CHECKER_SECONDS) : usualSeconds;
    const late = (): CheckerFailure =>
      Object.assign(new CheckerFailure(`gave no answer in ${count(seconds, "second")}`), { isTimeout: true });
    const timer = setTimeout(() => this.fail(late()), Math.min(seconds * 1000, 2 ** 31 - 1));
    let reject = (_: CheckerFailure): void => undefined;
    try {
      return await new Promise<T>((resolve, fail) => {
        reject = fail;
        this.#waiting.add(fail);
        ask().then(resolve, fail);
      });
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(reject);
    }
  }
}
