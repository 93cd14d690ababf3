import fs from "node:fs";
import { systemErrorCode } from "@rie/model";
import { type Database, openDatabase } from "./sqlite.ts";

/** A lock between processes. It is a write transaction on an empty database, so the system frees it when its holder dies. */
export class FileLock {
  readonly #file: string;
  #database: Database | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  /** Takes the lock if it is free. */
  tryAcquire(): boolean {
    // Opened anew each time: a handle kept from before the file was deleted would exclude nobody.
    const database = openDatabase(this.#file);
    try {
      database.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
      this.#database = database;
      return true;
    } catch (error) {
      database.close();
      const code = systemErrorCode(error) ?? "";
      if (code === "SQLITE_NOTADB" || code === "SQLITE_CORRUPT") fs.truncateSync(this.#file);
      else if (!code.startsWith("SQLITE_BUSY")) throw error;
      return false;
    }
  }

  release(): void {
    this.#database?.close();
    this.#database = undefined;
  }
}
