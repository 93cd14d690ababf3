import fs from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";

/** Reads RIE's index in a state folder directly, for what no operation tells. */
export function withIndex<T>(stateDir: string, read: (database: Database.Database) => T): T {
  const name = fs.readdirSync(stateDir).find((file) => /^index-v\d+\.db$/.test(file));
  if (!name) throw new Error(`There is no index in ${stateDir}.`);
  const database = new Database(path.join(stateDir, name), { readonly: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}
