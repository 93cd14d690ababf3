import fs from "node:fs";
import type { Compilable, SchemaModule } from "kysely";
import { Connection } from "./connection.ts";
import { type Database, openDatabase } from "./sqlite.ts";

export interface Cache<Tables> {
  readonly database: Database;
  readonly connection: Connection<Tables>;
}

/** Every transaction of a cache is short, so waiting inside SQLite is brief, and no lock is needed. */
const longestWait = 2000;

/** Opens a database of one table, whose loss costs only time. `table` makes that table if it is not there. */
export function openCache<Tables>(file: string, table: (schema: SchemaModule) => Compilable): Cache<Tables> {
  // The journal of a deleted cache must not be played back into a new one.
  if (!fs.existsSync(file)) fs.rmSync(`${file}-journal`, { force: true });
  const database = openDatabase(file, { timeout: longestWait });
  const connection = new Connection<Tables>(database);
  try {
    database.exec("PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = OFF");
    connection.run(table(connection.sql.schema));
  } catch (error) {
    database.close();
    throw error;
  }
  return { database, connection };
}

/** For one that is damaged. Close it first. */
export function removeCache(file: string): void {
  fs.rmSync(file, { force: true });
}
