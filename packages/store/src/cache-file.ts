import fs from "node:fs";
import type { Compilable, SchemaModule } from "kysely";
import { Connection } from "./connection.ts";
import { type Database, openDatabase } from "./sqlite.ts";

/** Every transaction of a cache is short, so waiting inside SQLite is brief, and no lock is needed. */
const longestWait = 2000;

/** A database of one table, whose loss costs only time. */
export abstract class CacheFile<Tables> {
  protected readonly db: Connection<Tables>;
  readonly #database: Database;

  /** `table` makes that table if it is not there. */
  constructor(file: string, table: (schema: SchemaModule) => Compilable) {
    // The journal of a deleted cache must not be played back into a new one.
    if (!fs.existsSync(file)) fs.rmSync(`${file}-journal`, { force: true });
    this.#database = openDatabase(file, { timeout: longestWait });
    this.db = new Connection(this.#database);
    try {
      this.#database.exec("PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = OFF");
      this.db.run(table(this.db.sql.schema));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#database.close();
  }

  protected transaction(write: () => void): void {
    this.#database.transaction(write).immediate();
  }
}

/** For one that is damaged. Close it first. */
export function removeCache(file: string): void {
  fs.rmSync(file, { force: true });
}
