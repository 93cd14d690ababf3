import { createRequire } from "node:module";
import { RieError } from "@rie/model";
import type BetterSqlite3 from "better-sqlite3";

export type Database = BetterSqlite3.Database;
export type Statement = BetterSqlite3.Statement;

const require = createRequire(import.meta.url);
let driver: typeof BetterSqlite3 | undefined;

/** Never waits on a busy database, since waiting inside SQLite would block the event loop. */
export function openDatabase(file: string, options: BetterSqlite3.Options = {}): Database {
  driver ??= loadDriver();
  try {
    return new driver(file, { timeout: 0, ...options });
  } catch (error) {
    // The driver gives no code for a folder that was deleted just now.
    throw /directory does not exist/.test(String(error)) ? Object.assign(error as Error, { code: "ENOENT" }) : error;
  }
}

function loadDriver(): typeof BetterSqlite3 {
  const major = (version: string): number => Number.parseInt(version, 10);
  const version = installedVersion();
  // That pairing loads, and then crashes the process.
  if (major(version) >= 13 && major(process.versions.node) < 22) {
    const cause = `better-sqlite3 ${version} does not run on Node ${process.versions.node}.`;
    throw new RieError("unsupported_environment", cause, "Use Node 22 or later, or install better-sqlite3 12.");
  }
  try {
    const loaded = require("better-sqlite3") as typeof BetterSqlite3;
    new loaded(":memory:").close();
    return loaded;
  } catch (cause) {
    const message = `SQLite's native module cannot be loaded on Node ${process.versions.node}.`;
    const hint = "Install RIE again with this Node and with install scripts on, or run `npm rebuild better-sqlite3`.";
    throw new RieError("unsupported_environment", message, hint, { cause });
  }
}

function installedVersion(): string {
  try {
    return (require("better-sqlite3/package.json") as { version: string }).version;
  } catch (cause) {
    throw new RieError("unsupported_environment", "better-sqlite3 is not installed.", "Install RIE again.", { cause });
  }
}
