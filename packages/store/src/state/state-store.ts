import fs from "node:fs";
import path from "node:path";
import { RieError, systemErrorCode } from "@rie/model";
import { Connection } from "../connection.ts";
import { type Database, openDatabase } from "../sqlite.ts";
import { appendRows } from "./append.ts";
import { migrations, type StateSchema, stateFormat } from "./schema.ts";
import { type StateTables, tablesOf } from "./tables.ts";
import { isBusy, whenFree, whileLocked } from "./when-free.ts";

export interface Access {
  /** Without it, a change outlasts a crash of the process, but maybe not a loss of power. */
  readonly flush?: boolean;
  /** How many milliseconds to wait for another process. */
  readonly wait?: number;
  /** Without it, a damaged file is an error, and stays. For work whose end nobody hears of. */
  readonly repair?: boolean;
}

export type Work<T> = (tables: StateTables) => T;

interface Opened {
  readonly database: Database;
  readonly inode: number;
  readonly connection: Connection<StateSchema>;
  readonly tables: StateTables;
}

/** Transactions here take milliseconds, so it is simplest to wait for another process's without yielding. */
export const longestWait = 10_000;

const companions = ["-wal", "-shm"];

/** The user's own data. Unlike the index it cannot be rebuilt, so it is migrated, and removed only once it lies elsewhere. */
export class StateStore {
  readonly file: string;
  readonly #tell: (note: string) => void;
  #opened: Opened | undefined;

  /** Opens nothing yet. `tell` hears of a damaged file that was moved aside. */
  constructor(file: string, tell: (note: string) => void) {
    this.file = file;
    this.#tell = tell;
  }

  /** Keeps all that `work` did, or nothing. If the file proves damaged, `work` runs again on a new one. */
  transaction<T>(work: Work<T>, { flush = true, ...access }: Access = {}): T {
    return this.#use(access, (opened) => this.#write(opened, work, flush));
  }

  /** Sees one state of the file, and waits for no writer. */
  read<T>(work: Work<T>, access: Access = {}): T {
    return this.#use(access, (opened) => {
      const { database, tables } = opened;
      if (this.#refuseNewer(database) < stateFormat) return this.#write(opened, work, true);
      return database.transaction(work).deferred(tables);
    });
  }

  get exists(): boolean {
    return this.#inode() !== undefined;
  }

  /** Adds the rows of another file. Its single values win. */
  append(file: string, access?: Access): void {
    // It may have to be migrated first.
    this.read(() => undefined, access);
    appendRows(this.#open().database, file);
  }

  /** Puts all that it holds, its log included, in the place of another file, in one step that outlasts a loss of power. */
  copyOver(target: string): void {
    const partial = `${target}.partial`;
    const { database } = this.#open();
    try {
      fs.writeFileSync(partial, database.transaction(() => database.serialize()).deferred());
      replace(target, partial);
    } finally {
      fs.rmSync(partial, { force: true });
    }
  }

  /** The file keeps its inode. Up to that step, the other stays whole. */
  moveOver(other: StateStore): void {
    for (const store of [this, other]) {
      if (store.exists) store.#open().database.pragma("wal_checkpoint(TRUNCATE)");
      store.close();
    }
    replace(other.file, this.file);
  }

  remove(): void {
    this.close();
    for (const ending of ["", ...companions]) fs.rmSync(this.file + ending, { force: true });
  }

  close(): void {
    this.#opened?.database.close();
    this.#opened = undefined;
  }

  #use<T>({ wait = longestWait, repair = true }: Access, work: (opened: Opened) => T): T {
    const attempt = (): T => whenFree(wait, () => work(this.#open()));
    try {
      try {
        return attempt();
      } catch (error) {
        if (!repair || !/^SQLITE_(?:CORRUPT|NOTADB|ERROR)/.test(systemErrorCode(error) ?? "")) throw error;
        this.#moveAside(error as Error);
        return attempt();
      }
    } catch (error) {
      if (!isBusy(error) && !(error instanceof RieError)) this.close();
      throw stateError(error, this.file);
    }
  }

  #write<T>({ database, connection, tables }: Opened, work: Work<T>, flush: boolean): T {
    // First, since the mode is stored in the file.
    this.#refuseNewer(database);
    database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = ${flush ? "FULL" : "NORMAL"}`);
    const run = database.transaction(() => {
      // Each time, since a newer RIE may have migrated the file while this one had it open.
      const stored = this.#refuseNewer(database);
      const steps = migrations.filter(([format]) => format > stored);
      for (const [, step] of steps) for (const statement of step(connection.sql)) connection.run(statement);
      if (steps.length > 0) database.pragma(`user_version = ${stateFormat}`);
      return work(tables);
    });
    return run.immediate();
  }

  #open(): Opened {
    const inode = this.#inode();
    if (this.#opened && this.#opened.inode === inode) return this.#opened;
    this.close();
    // Those of a deleted file must not be taken for the new one's. SQLite makes them last, so they are looked at first.
    for (const companion of companions.map((ending) => this.file + ending)) {
      if (fs.existsSync(companion) && !fs.existsSync(this.file)) fs.rmSync(companion, { force: true });
    }
    const database = openDatabase(this.file);
    const connection = new Connection<StateSchema>(database);
    this.#opened = { database, connection, tables: tablesOf(connection), inode: inode ?? this.#inode() ?? -1 };
    return this.#opened;
  }

  /** Returns the file's format otherwise. */
  #refuseNewer(database: Database): number {
    const version = database.pragma("user_version", { simple: true }) as number;
    if (version <= stateFormat) return version;
    const cause = `${this.file} was written by a newer RIE (format ${version}; this one knows ${stateFormat}).`;
    throw new RieError("state_unavailable", cause, "Upgrade RIE. The file was left as it is.");
  }

  #moveAside(cause: Error): void {
    const damaged = this.#opened?.inode;
    this.close();
    whileLocked(`${this.file}.lock`, longestWait, () => {
      // Another process may have been quicker.
      if (damaged !== this.#inode()) return;
      const aside = `${this.file}.damaged-${Date.now()}-${process.pid}`;
      for (const ending of [...companions, ""]) {
        if (fs.existsSync(this.file + ending)) fs.renameSync(this.file + ending, aside + ending);
      }
      this.#tell(
        `${this.file} was damaged (${cause.message}), so it was moved to ${aside}. Pins, notes and tasks start anew, and earlier edits cannot be undone.`,
      );
    });
  }

  #inode(): number | undefined {
    return fs.statSync(this.file, { throwIfNoEntry: false })?.ino;
  }
}

/** Gives a failure of the file a remedy. An error that is not about the file stays as it is. */
export function stateError(error: unknown, file: string): unknown {
  const code = systemErrorCode(error);
  if (code === undefined || error instanceof RieError) return error;
  const cause = code === "SQLITE_FULL" ? "the disk is full" : (error as Error).message;
  const hint = isBusy(error)
    ? "Close the program that holds it, and ask again."
    : "Check the free space, quota and permissions there.";
  return new RieError("state_unavailable", `${file} cannot be used (${cause}).`, hint, { cause: error });
}

function replace(target: string, source: string): void {
  flush(source, "r+");
  // The old file's log must not be played into the new one.
  for (const ending of companions) fs.rmSync(target + ending, { force: true });
  fs.renameSync(source, target);
  // Windows cannot open a folder.
  if (process.platform !== "win32") flush(path.dirname(target), "r");
}

function flush(file: string, flags: string): void {
  const descriptor = fs.openSync(file, flags);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
