import { setTimeout as sleep } from "node:timers/promises";
import { checkRoot } from "@rie/files";
import type { Progress } from "@rie/indexer";
import type { Outcome } from "./catalogue/perform.ts";
import type { Request } from "./catalogue/request.ts";
import type { CallOptions } from "./repository.ts";
import type { Session } from "./session/session.ts";
import { Turns } from "./session/turns.ts";
import { Workspace, type WorkspaceOptions } from "./session/workspace.ts";

/** Most calls end sooner, and are then worth waiting for, since they leave a warm index behind. */
const patienceMs = 150;

/** Lends the repository to work, for which it may have to run it more than once. */
export type Attempts = <T>(work: (session: Session) => Promise<T>) => Promise<T>;

/** The part of a call that needs the repository. */
export interface Work {
  here(session: Session): Promise<Outcome>;
  /** Has a running server do it. Nothing when there is none. */
  elsewhere?(options: CallOptions): Promise<Outcome | undefined>;
}

/** Runs calls in turn. One that has to wait, here or for another process, is tried on a snapshot of the index meanwhile. */
export class Scheduler {
  readonly workspace: Workspace;
  readonly #options: WorkspaceOptions;
  readonly #turns = new Turns();
  readonly #snapshotTurns = new Turns();
  #beside: Workspace | undefined;
  /** The end of the calls so far that change what a later one sees. */
  #changes: Promise<unknown> = Promise.resolve();

  constructor(root: string, options: WorkspaceOptions) {
    this.workspace = new Workspace(root, options);
    this.#options = options;
  }

  get isIdle(): boolean {
    return this.#turns.isIdle;
  }

  inTurn<T>(
    work: (attempts: Attempts, stop: AbortSignal) => Promise<T>,
    { signal, onProgress = () => {} }: CallOptions = {},
  ): Promise<T> {
    return this.#turns.take(async (stop) => {
      checkRoot(this.workspace.root);
      return work((attempt) => this.workspace.run(attempt, stop, onProgress), stop);
    }, signal);
  }

  /** `finish` runs once, around whichever run of `work` counts. */
  call<T>(
    { operation: { effect, group }, input }: Request,
    work: Work,
    finish: (run: () => Promise<Outcome>) => Promise<T>,
    options: CallOptions = {},
  ): Promise<T> {
    const isUpkeep = effect === "state" && group === "upkeep";
    const result =
      effect === "write" || isUpkeep
        ? this.inTurn((attempts, signal) => finish(() => anywhere(work, attempts, { ...options, signal })), options)
        : this.#soonest(work, finish, options);
    if (effect !== "read" && !isUpkeep && input.dry_run !== true)
      this.#changes = Promise.allSettled([this.#changes, result]).then(() => undefined);
    return result;
  }

  /** Stops every call. */
  async stop(): Promise<void> {
    await Promise.all([this.#turns.close(), this.#snapshotTurns.close()]);
  }

  async close(): Promise<void> {
    await Promise.all([this.workspace.close(), this.#beside?.close()]);
  }

  #soonest<T>(
    work: Work,
    finish: (run: () => Promise<Outcome>) => Promise<T>,
    { signal, onProgress }: CallOptions,
  ): Promise<T> {
    const answered = new AbortController();
    // A try that outlived its call would finish it after it has failed, or after the repository has closed.
    const ended = new AbortController();
    let hasTurn = false;
    let early: Promise<Outcome | undefined> | undefined;
    let result: Promise<T> | undefined;
    const finishOnce = (outcome: Promise<Outcome>): Promise<T> => (result ??= finish(() => outcome));
    return new Promise<T>((resolve, reject) => {
      const trySnapshot = (): void => {
        early ??= this.#onSnapshot(work, ended.signal);
        void early.then((found) => {
          if (!found) return;
          resolve(finishOnce(Promise.resolve(found)));
          answered.abort();
        });
      };
      if (!this.isIdle)
        void Promise.all([this.#changes, sleep(patienceMs, undefined, { ref: false })]).then(
          () => hasTurn || trySnapshot(),
        );
      const report = (progress: Progress): void => {
        if (progress.phase === "waiting") trySnapshot();
        onProgress?.(progress);
      };
      const inTurn = async (attempts: Attempts, stop: AbortSignal): Promise<T> => {
        hasTurn = true;
        const found = await early;
        const outcome = found ? Promise.resolve(found) : anywhere(work, attempts, { signal: stop, onProgress });
        await Promise.allSettled([outcome]);
        return finishOnce(outcome);
      };
      const either = AbortSignal.any([answered.signal, ...(signal ? [signal] : [])]);
      this.inTurn(inTurn, { signal: either, onProgress: report }).then(resolve, reject);
    }).finally(() => ended.abort());
  }

  /** Nothing when that fails for any reason. The call's own turn then does the work, or names the cause. */
  #onSnapshot(work: Work, signal: AbortSignal): Promise<Outcome | undefined> {
    const attempts: Attempts = (attempt) =>
      this.#snapshotTurns.take(async (stop) => {
        checkRoot(this.workspace.root);
        this.#beside ??= new Workspace(this.workspace.root, this.#options, this.workspace);
        return this.#beside.run(attempt, stop, () => {});
      }, signal);
    return anywhere(work, attempts, { signal }).catch(() => undefined);
  }
}

async function anywhere(work: Work, attempts: Attempts, options: CallOptions): Promise<Outcome> {
  return (await work.elsewhere?.(options)) ?? attempts(work.here);
}
