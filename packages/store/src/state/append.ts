import type { Database } from "../sqlite.ts";
import type { StateSchema } from "./schema.ts";

/** For each table, its column that holds an id, and the table that gave the id out. */
const ids: Record<keyof StateSchema, readonly [column: string, table: keyof StateSchema] | undefined> = {
  edits: ["id", "edits"],
  edit_files: ["edit", "edits"],
  pins: ["id", "pins"],
  notes: ["id", "notes"],
  tasks: ["id", "tasks"],
  marks: ["task", "tasks"],
  friction: undefined,
  events: undefined,
  baseline: undefined,
  singles: undefined,
};

/** Adds the rows of another state.db of the same format. Their ids follow on from those that were given out here. */
export function appendRows(database: Database, file: string): void {
  database.prepare("ATTACH ? AS other").run(file);
  database.transaction(() => {
    const lastIds = new Map(
      database.prepare("SELECT name, seq FROM main.sqlite_sequence").raw().all() as [string, number][],
    );
    for (const [table, id] of Object.entries(ids)) {
      const columns = (database.pragma(`main.table_info(${table})`) as { name: string }[]).map(({ name }) =>
        name === id?.[0] ? `"${name}" + ${lastIds.get(id[1]) ?? 0}` : `"${name}"`,
      );
      database.exec(`REPLACE INTO main.${table} SELECT ${columns.join(", ")} FROM other.${table}`);
    }
  })();
  database.exec("DETACH other");
}
