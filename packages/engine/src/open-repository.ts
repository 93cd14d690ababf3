import path from "node:path";
import { checkRoot, exists, realPath, statsOf } from "@rie/files";
import type { Progress } from "@rie/indexer";
import { RieError, toSlashes } from "@rie/model";
import { type Answer, type Attempts, type Present, perform } from "./catalogue/perform.ts";
import { renderResult } from "./catalogue/render.ts";
import { parseRequest } from "./catalogue/request.ts";
import { collect, isCollectionDue } from "./features/memory/collect.ts";
import { Memory } from "./features/memory/memory.ts";
import type { CallOptions, Repository, RepositoryOptions } from "./repository.ts";
import type { Session } from "./session/session.ts";
import { Turns } from "./session/turns.ts";
import { Workspace } from "./session/workspace.ts";

/** Nothing is read or written before the first call. */
export async function openRepository(root: string, options: RepositoryOptions = {}): Promise<Repository> {
  return assemble(root, options, { server: false }).repository;
}

interface Assembly {
  readonly repository: Repository;
  readonly memory: Memory;
  collect(): Promise<void>;
}

/** A repository, and the parts of it that a server's connection needs too. */
export function assemble(root: string, options: RepositoryOptions, { server }: { server: boolean }): Assembly {
  checkRoot(root);
  const real = realPath(root);
  const workspace = new Workspace(toSlashes(real), {
    tsconfig: options.tsconfig === undefined ? undefined : realConfig(real, options.tsconfig),
    stateDir: options.stateDir === undefined ? undefined : path.resolve(real, options.stateDir),
    embeddings: options.embeddings,
    idleMs: options.idleMs ?? 5 * 60_000,
  });
  const memory = new Memory(workspace, server);
  const turns = new Turns();
  const inTurn = <T>(
    work: (attempts: Attempts) => Promise<T>,
    { signal, onProgress }: CallOptions = {},
  ): Promise<T> => {
    const report = (progress: Progress): void => {
      options.onProgress?.(progress);
      onProgress?.(progress);
    };
    return turns.take(async (stop) => {
      checkRoot(real);
      return work((attempt) => workspace.run(attempt, stop, report));
    }, signal);
  };
  const run = <T>(work: (session: Session) => Promise<T>, callOptions?: CallOptions): Promise<T> =>
    inTurn((attempts) => attempts(work), callOptions);
  let started = server;
  const ask = async (name: string, input: unknown, present: Present, callOptions?: CallOptions): Promise<Answer> => {
    const request = parseRequest(name, input);
    return inTurn(async (attempts) => {
      if (!started && isCollectionDue(memory)) collect(memory);
      started = true;
      return perform(request, memory, attempts, present);
    }, callOptions);
  };
  const repository: Repository = {
    root: real,
    async call(name, input, callOptions) {
      const asJson: Present = (result) => (memory.config().telemetry ? JSON.stringify(result) : "");
      return (await ask(name, input, asJson, callOptions)).result as never;
    },
    answer: (name, input, answerOptions) =>
      ask(name, input, (result) => renderResult(name, input, result, answerOptions?.style), answerOptions) as never,
    exportPart: (tsconfig, out, callOptions) =>
      run(async (session) => {
        const { exportPart } = await import("@rie/indexer/parts");
        const project = toSlashes(path.relative(real, realConfig(real, tsconfig)));
        return exportPart(session.indexer, session, project, path.resolve(real, out));
      }, callOptions),
    adoptParts: (files, callOptions) =>
      run(async (session) => {
        const { adoptParts } = await import("@rie/indexer/parts");
        const parts = new Map(files.map((file) => [file, path.resolve(real, file)]));
        const adoption = await adoptParts(session.indexer, session, parts);
        return { ...adoption, notes: [...new Set([...session.notes, ...adoption.notes])] };
      }, callOptions),
    exportScip: (out, callOptions) =>
      run(async (session) => {
        const { exportScip } = await import("./features/scip/export-scip.ts");
        return exportScip(session, path.resolve(real, out));
      }, callOptions),
    async close() {
      await turns.close();
      memory.close();
      await workspace.close();
    },
  };
  return { repository, memory, collect: () => inTurn(async () => collect(memory)) };
}

function realConfig(root: string, tsconfig: string): string {
  const named = path.resolve(root, tsconfig);
  const file = statsOf(named)?.isDirectory() ? path.join(named, "tsconfig.json") : named;
  if (!exists(file))
    throw new RieError(
      "bad_tsconfig",
      `There is no config file at ${file}.`,
      "Name an existing tsconfig, or none to use all.",
    );
  return toSlashes(path.join(realPath(path.dirname(file)), path.basename(file)));
}
