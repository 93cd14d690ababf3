import fs from "node:fs";
import { Connection } from "./connection.ts";
import { parseStored } from "./errors.ts";
import { type Database, openDatabase } from "./sqlite.ts";

/** Part of the file's name. A cache of another format is never opened. */
export const summariesFormat = 1;

interface Tables {
  summaries: {
    file: string;
    sha256: string;
    /** Whatever else the summary depends on. */
    recipe: string;
    summary: string;
    /** In milliseconds since 1970. */
    used_at: number;
  };
}

/** Every transaction here is short, so waiting inside SQLite is brief, and no lock is needed. */
const longestWait = 2000;

/** Summaries of files, apart from the index, so that one can be served while another process indexes. */
export class SummaryStore<Summary> {
  readonly #database: Database;
  readonly #connection: Connection<Tables>;

  constructor(file: string) {
    // The journal of a deleted cache must not be played back into a new one.
    if (!fs.existsSync(file)) fs.rmSync(`${file}-journal`, { force: true });
    this.#database = openDatabase(file, { timeout: longestWait });
    this.#connection = new Connection(this.#database);
    const table = this.#connection.sql.schema
      .createTable("summaries")
      .ifNotExists()
      .addColumn("file", "text", (column) => column.primaryKey())
      .addColumn("sha256", "text")
      .addColumn("recipe", "text")
      .addColumn("summary", "text")
      .addColumn("used_at", "integer");
    try {
      this.#database.exec("PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = OFF");
      this.#connection.run(table);
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  /** The summary of exactly this content, which then counts as used. */
  use(file: string, sha256: string, recipe: string, now: number): Summary | undefined {
    const [row] = this.#connection.all(
      this.#connection.sql
        .updateTable("summaries")
        .set({ used_at: now })
        .where((where) => where.and({ file, sha256, recipe }))
        .returning("summary"),
    );
    return row && parseStored<Summary>(row.summary);
  }

  put(file: string, sha256: string, recipe: string, summary: Summary, now: number): void {
    this.#connection.put("summaries", { file, sha256, recipe, summary: JSON.stringify(summary), used_at: now });
  }

  entries(): { file: string; usedAt: number }[] {
    return this.#connection.all(this.#connection.sql.selectFrom("summaries").select(["file", "used_at as usedAt"]));
  }

  remove(files: readonly string[]): void {
    const { sql } = this.#connection;
    this.#database
      .transaction(() => {
        for (const file of files) this.#connection.run(sql.deleteFrom("summaries").where("file", "=", file));
      })
      .immediate();
  }

  close(): void {
    this.#database.close();
  }
}
