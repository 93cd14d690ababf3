import path from "node:path";
import { checkRoot, exists, realPath, statsOf } from "@rie/files";
import { RieError, toSlashes } from "@rie/model";
import { type Answer, execute, type Outcome, type Present, perform } from "./catalogue/perform.ts";
import { renderResult } from "./catalogue/render.ts";
import { parseRequest } from "./catalogue/request.ts";
import { collect, isCollectionDue } from "./features/memory/collect.ts";
import { Memory } from "./features/memory/memory.ts";
import type { CallOptions, Repository, RepositoryOptions } from "./repository.ts";
import { Scheduler, type Work } from "./scheduler.ts";
import type { Session } from "./session/session.ts";
import { addressOf } from "./sharing/address.ts";
import { askHost } from "./sharing/guest.ts";

/** Nothing is read or written before the first call. */
export async function openRepository(root: string, options: RepositoryOptions = {}): Promise<Repository> {
  return assemble(root, options, { server: false, handsOver: () => false }).repository;
}

/** The same for a command, whose calls go to a running server if there is one. */
export async function openForCommand(root: string, options: RepositoryOptions = {}): Promise<Repository> {
  return assemble(root, options, { server: false, handsOver: () => true }).repository;
}

/** A repository, and the parts of it that a server's connection needs too. */
interface Assembly {
  readonly repository: Repository;
  readonly memory: Memory;
  readonly scheduler: Scheduler;
  /** Where a server with the same root and options listens. */
  address(options?: { create: boolean }): string | undefined;
}

export function assemble(
  root: string,
  options: RepositoryOptions,
  { server, handsOver }: { server: boolean; handsOver: () => boolean },
): Assembly {
  checkRoot(root);
  const real = realPath(root);
  const settings = {
    tsconfig: options.tsconfig === undefined ? undefined : realConfig(real, options.tsconfig),
    stateDir: options.stateDir === undefined ? undefined : path.resolve(real, options.stateDir),
    embeddings: options.embeddings,
    trust: options.trust || undefined,
  };
  const address: Assembly["address"] = (how) => addressOf(real, settings, how);
  const scheduler = new Scheduler(toSlashes(real), { ...settings, idleMs: options.idleMs ?? 5 * 60_000 });
  const memory = new Memory(scheduler.workspace, server);
  const reporting = ({ signal, onProgress }: CallOptions = {}): CallOptions => ({
    signal,
    onProgress(progress) {
      options.onProgress?.(progress);
      onProgress?.(progress);
    },
  });
  const run = <T>(work: (session: Session) => Promise<T>, callOptions?: CallOptions): Promise<T> =>
    scheduler.inTurn((attempts) => attempts(work), reporting(callOptions));
  let started = server;
  const ask = async (name: string, input: unknown, present: Present, callOptions?: CallOptions): Promise<Answer> => {
    const request = parseRequest(name, input);
    const { group, effect } = request.operation;
    const writes = effect === "write" && request.input.dry_run !== true;
    const work: Work = {
      here: (session) => execute(request, session, memory),
      // Each connection keeps its own memory.
      elsewhere: async (given) =>
        handsOver() && group !== "memory" ? askHost(address(), { name, input }, { ...given, writes }) : undefined,
    };
    const finish = (outcome: () => Promise<Outcome>): Promise<Answer> => perform(request, memory, outcome, present);
    if (!started) void Promise.allSettled([scheduler.inTurn(async () => isCollectionDue(memory) && collect(memory))]);
    started = true;
    return scheduler.call(request, work, finish, reporting(callOptions));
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
      await scheduler.stop();
      memory.close();
      await scheduler.close();
    },
  };
  return { repository, memory, scheduler, address };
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
