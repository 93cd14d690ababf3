import { CacheFile } from "./cache-file.ts";
import { parseStored } from "./errors.ts";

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

/** Summaries of files, apart from the index, so that one can be served while another process indexes. */
export class SummaryStore<Summary> extends CacheFile<Tables> {
  constructor(file: string) {
    super(file, (schema) =>
      schema
        .createTable("summaries")
        .ifNotExists()
        .addColumn("file", "text", (column) => column.primaryKey())
        .addColumn("sha256", "text")
        .addColumn("recipe", "text")
        .addColumn("summary", "text")
        .addColumn("used_at", "integer"),
    );
  }

  /** The summary of exactly this content, which then counts as used. */
  use(file: string, sha256: string, recipe: string, now: number): Summary | undefined {
    const [row] = this.db.all(
      this.db.sql
        .updateTable("summaries")
        .set({ used_at: now })
        .where((where) => where.and({ file, sha256, recipe }))
        .returning("summary"),
    );
    return row && parseStored<Summary>(row.summary);
  }

  put(file: string, sha256: string, recipe: string, summary: Summary, now: number): void {
    this.db.put("summaries", { file, sha256, recipe, summary: JSON.stringify(summary), used_at: now });
  }

  entries(): { file: string; usedAt: number }[] {
    return this.db.all(this.db.sql.selectFrom("summaries").select(["file", "used_at as usedAt"]));
  }

  remove(files: readonly string[]): void {
    this.transaction(() => {
      for (const file of files) this.db.run(this.db.sql.deleteFrom("summaries").where("file", "=", file));
    });
  }
}
