import fs from "node:fs";
import path from "node:path";
import { RieError, toSlashes } from "@rie/model";
import type { InputOf, OperationName, ResultOf } from "./operations/catalogue.ts";
import { parseRequest } from "./operations/request.ts";
import { Turns } from "./workspace/turns.ts";
import { type Progress, type Session, Workspace } from "./workspace/workspace.ts";

export interface RepositoryOptions {
  /** Index only this project, those it references, and what they import. Relative to the root. */
  readonly tsconfig?: string | undefined;
  /** Where RIE keeps its files, instead of `.rie`. Relative to the root. */
  readonly stateDir?: string | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** How long an unused compiler is kept, which makes the next change cheap. Five minutes by default. */
  readonly idleMs?: number | undefined;
}

export interface CallOptions {
  /** Stops the call's work. It then fails with the code `cancelled`. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Repository {
  /** Absolute, with symbolic links resolved. */
  readonly root: string;
  /** Indexes what the operation needs, and sees every change made before the call began. Calls run in turn. */
  call<Name extends OperationName>(name: Name, input?: InputOf<Name>, options?: CallOptions): Promise<ResultOf<Name>>;
  /** Stops what is running, and leaves no process or handle. */
  close(): Promise<void>;
}

/** Nothing is read or written before the first call. */
export async function openRepository(root: string, options: RepositoryOptions = {}): Promise<Repository> {
  const real = realRoot(root);
  const workspace = new Workspace(toSlashes(real), {
    tsconfig: options.tsconfig === undefined ? undefined : realConfig(real, options.tsconfig),
    stateDir: options.stateDir === undefined ? undefined : path.resolve(real, options.stateDir),
    idleMs: options.idleMs ?? 5 * 60_000,
  });
  const turns = new Turns();
  return {
    root: real,
    async call(name, input, { signal, onProgress } = {}) {
      const request = parseRequest(name, input);
      const report = (progress: Progress): void => {
        options.onProgress?.(progress);
        onProgress?.(progress);
      };
      const answer = async (session: Session): Promise<unknown> => {
        const { notes = [], ...result } = (await request.operation.run(session, request.input)) as { notes?: string[] };
        return { ...result, notes: [...notes, ...session.notes] };
      };
      return turns.take((stop) => workspace.run(answer, stop, report), signal) as Promise<never>;
    },
    async close() {
      await turns.close();
      await workspace.close();
    },
  };
}

function realRoot(root: string): string {
  const hint = "Name the folder that holds the repository.";
  if (typeof root !== "string" || !fs.existsSync(root))
    throw new RieError("bad_root", `The root ${root} does not exist.`, hint);
  if (!fs.statSync(root).isDirectory()) throw new RieError("bad_root", `The root ${root} is not a folder.`, hint);
  return fs.realpathSync.native(root);
}

function realConfig(root: string, tsconfig: string): string {
  const named = path.resolve(root, tsconfig);
  const file = fs.existsSync(named) && fs.statSync(named).isDirectory() ? path.join(named, "tsconfig.json") : named;
  if (!fs.existsSync(file))
    throw new RieError(
      "bad_tsconfig",
      `There is no config file at ${file}.`,
      "Name an existing tsconfig, or none to use all.",
    );
  return toSlashes(path.join(fs.realpathSync.native(path.dirname(file)), path.basename(file)));
}
