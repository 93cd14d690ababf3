import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { systemErrorCode } from "@rie/model";
import { Connection } from "./connection.ts";
import { createSchema, factTables, fileTables } from "./schema.ts";
import { type Database, openDatabase } from "./sqlite.ts";
import { FileTable } from "./tables/files.ts";
import { SearchTable } from "./tables/search.ts";
import { SymbolTable } from "./tables/symbols.ts";
import { SyntaxTable } from "./tables/syntax.ts";
import { UseTable } from "./tables/uses.ts";

/** Part of the file's name. An index of another format is never opened, only rebuilt. */
export const indexFormat = 2;

const longestReadMs = 60_000;

/** The index of one repository. Whoever may write it holds a `FileLock`, so SQLite meets no rival but readers. */
export class IndexStore {
  readonly files: FileTable;
  readonly symbols: SymbolTable;
  readonly uses: UseTable;
  readonly #file: string;
  readonly #inode: number;
  readonly #database: Database;
  readonly #connection: Connection;
  #search: SearchTable | undefined;

  constructor(file: string, { readonly = false } = {}) {
    this.#file = file;
    // The journal of a deleted index must not be played back into a new one.
    if (!readonly && !fs.existsSync(file)) fs.rmSync(`${file}-journal`, { force: true });
    this.#database = openDatabase(file, { readonly });
    this.#connection = new Connection(this.#database);
    this.files = new FileTable(this.#connection);
    this.symbols = new SymbolTable(this.#connection);
    this.uses = new UseTable(this.#connection);
    try {
      this.#inode = fs.statSync(file).ino;
      if (readonly) return;
      this.#database.exec("PRAGMA page_size = 16384; PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = NORMAL");
      if (this.#database.pragma("user_version", { simple: true }) === 0) this.#create();
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  /** Ask for it first in a transaction of its own, since a rollback would take its tables along. */
  get search(): SearchTable {
    this.#search ??= new SearchTable(this.#database);
    return this.#search;
  }

  /** Made anew for each use, since a rollback may have taken its table along. */
  syntax(): SyntaxTable {
    return new SyntaxTable(this.#database);
  }

  /** Whether the file was deleted or replaced since it was opened. */
  get moved(): boolean {
    return fs.statSync(this.#file, { throwIfNoEntry: false })?.ino !== this.#inode;
  }

  setting(name: string): string | undefined {
    const { sql } = this.#connection;
    return this.#connection.all(sql.selectFrom("settings").select("value").where("name", "=", name))[0]?.value;
  }

  putSetting(name: string, value: string): void {
    this.#connection.put("settings", { name, value });
  }

  /** Keeps all that `write` did, or nothing. */
  async transaction<T>(write: () => T | Promise<T>): Promise<T> {
    if (this.#database.readonly) return write();
    this.#database.exec("BEGIN IMMEDIATE");
    try {
      const result = await write();
      await this.#commit();
      return result;
    } finally {
      if (this.#database.inTransaction) this.#database.exec("ROLLBACK");
    }
  }

  /** Keeps nothing that `write` did. */
  async tentatively<T>(write: () => Promise<T>): Promise<T> {
    this.#database.exec("BEGIN IMMEDIATE");
    try {
      return await write();
    } finally {
      if (this.#database.inTransaction) this.#database.exec("ROLLBACK");
    }
  }

  /** From the first read on, a read-only store sees one state, until the returned function is called. */
  freeze(): () => void {
    this.#database.exec("BEGIN");
    return () => void (this.#database.inTransaction && this.#database.exec("ROLLBACK"));
  }

  removeFile(file: string): void {
    for (const table of fileTables) this.#connection.clear(table, file);
  }

  /** Keeps only the file's record and text. */
  removeFacts(file: string): void {
    for (const table of factTables) this.#connection.clear(table, file);
  }

  /** Replaces all that is known of a file with what another index knows. */
  copyFile(from: IndexStore, file: string): void {
    this.removeFile(file);
    for (const table of fileTables) {
      const rows = from.#connection.all(from.#connection.sql.selectFrom(table).selectAll().where("file", "=", file));
      for (const row of rows) this.#connection.put(table, row);
    }
  }

  close(): void {
    this.#database.close();
  }

  /** Waits for the readers that hold a snapshot. No new one gets in meanwhile. */
  async #commit(): Promise<void> {
    const deadline = Date.now() + longestReadMs;
    for (;;) {
      try {
        return void this.#database.exec("COMMIT");
      } catch (error) {
        if (systemErrorCode(error) !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
        await sleep(5);
      }
    }
  }

  #create(): void {
    this.#database.transaction(() => {
      for (const statement of createSchema(this.#connection.sql)) this.#connection.run(statement);
      this.#database.pragma(`user_version = ${indexFormat}`);
    })();
  }
}
