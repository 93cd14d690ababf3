import fs from "node:fs";
import { RieError, systemErrorCode } from "@rie/model";
import { Connection } from "../connection.ts";
import { type Database, openDatabase } from "../sqlite.ts";
import { EditTable } from "./edits.ts";
import { migrations, type StateSchema } from "./schema.ts";

export interface StateTables {
  readonly edits: EditTable;
}

interface Opened {
  readonly database: Database;
  readonly inode: number;
  readonly connection: Connection<StateSchema>;
  readonly tables: StateTables;
}

/** Transactions here take milliseconds, so it is simplest to let SQLite wait for another process's. */
const longestWait = 10_000;

const companions = ["-wal", "-shm"];

/** The user's own data. Unlike the index it cannot be rebuilt, so it is migrated, and never deleted. */
export class StateStore {
  readonly #file: string;
  readonly #tell: (note: string) => void;
  #opened: Opened | undefined;

  /** Opens nothing yet. `tell` hears of a damaged file that was moved aside. */
  constructor(file: string, tell: (note: string) => void) {
    this.#file = file;
    this.#tell = tell;
  }

  /**
   * Keeps all that `work` did, or nothing. If the file proves damaged, `work` runs again on a new one. Without `flush`
   * the change outlasts a crash of the process, but maybe not a loss of power.
   */
  transaction<T>(work: (tables: StateTables) => T, { flush = true } = {}): T {
    try {
      try {
        return this.#attempt(work, flush);
      } catch (error) {
        if (!/^SQLITE_(?:CORRUPT|NOTADB|ERROR)/.test(systemErrorCode(error) ?? "")) throw error;
        this.#moveAside(error as Error);
        return this.#attempt(work, flush);
      }
    } catch (error) {
      const code = systemErrorCode(error);
      if (code === undefined || error instanceof RieError) throw error;
      this.close();
      const cause = code === "SQLITE_FULL" ? "the disk is full" : (error as Error).message;
      const hint = "Check the free space, quota and permissions there.";
      throw new RieError("state_unavailable", `${this.#file} cannot be used (${cause}).`, hint, { cause: error });
    }
  }

  close(): void {
    this.#opened?.database.close();
    this.#opened = undefined;
  }

  #attempt<T>(work: (tables: StateTables) => T, flush: boolean): T {
    const opened = this.#open();
    opened.database.exec(`PRAGMA synchronous = ${flush ? "FULL" : "NORMAL"}`);
    const run = opened.database.transaction(() => {
      // Each time, since a newer RIE may have migrated the file while this one had it open.
      this.#migrate(opened);
      return work(opened.tables);
    });
    return run.immediate();
  }

  #open(): Opened {
    const inode = this.#inode();
    if (this.#opened && this.#opened.inode === inode) return this.#opened;
    this.close();
    // Those of a deleted file must not be taken for the new one's. SQLite makes them last, so they are looked at first.
    for (const companion of companions.map((ending) => this.#file + ending)) {
      if (fs.existsSync(companion) && !fs.existsSync(this.#file)) fs.rmSync(companion, { force: true });
    }
    const database = openDatabase(this.#file, { timeout: longestWait });
    const connection = new Connection<StateSchema>(database);
    const tables = { edits: new EditTable(connection) };
    this.#opened = { database, connection, tables, inode: this.#inode() ?? -1 };
    // First, since the mode is stored in the file.
    this.#refuseNewer(database);
    database.exec("PRAGMA journal_mode = WAL");
    return this.#opened;
  }

  #migrate({ database, connection }: Opened): void {
    const version = this.#refuseNewer(database);
    if (version === migrations.length) return;
    for (const step of migrations.slice(version))
      for (const statement of step(connection.sql)) connection.run(statement);
    database.pragma(`user_version = ${migrations.length}`);
  }

  /** Returns the file's format otherwise. */
  #refuseNewer(database: Database): number {
    const version = database.pragma("user_version", { simple: true }) as number;
    if (version <= migrations.length) return version;
    const cause = `${this.#file} was written by a newer RIE (format ${version}; this one knows ${migrations.length}).`;
    throw new RieError("state_unavailable", cause, "Upgrade RIE. The file was left as it is.");
  }

  #moveAside(cause: Error): void {
    const damaged = this.#opened?.inode;
    this.close();
    // Another process may have been quicker.
    if (damaged !== this.#inode()) return;
    const aside = `${this.#file}.damaged-${Date.now()}-${process.pid}`;
    for (const ending of [...companions, ""]) {
      if (fs.existsSync(this.#file + ending)) fs.renameSync(this.#file + ending, aside + ending);
    }
    this.#tell(
      `${this.#file} was damaged (${cause.message}), so it was moved to ${aside}. Earlier edits cannot be undone.`,
    );
  }

  #inode(): number | undefined {
    return fs.statSync(this.#file, { throwIfNoEntry: false })?.ino;
  }
}
