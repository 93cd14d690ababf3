import { withIndex } from "../tools/with-index.ts";

/** Every row of the index in a state folder, as text. Stamps and settings say when it was made, and are left out. */
export function indexRows(stateDir: string): Set<string> {
  return withIndex(stateDir, (database) => {
    const tables = database.prepare("select name from sqlite_schema where type = 'table' and name != 'settings'");
    const rowsOf = (table: unknown): string[] =>
      database
        .prepare<[], Record<string, unknown>>(`select * from ${table}`)
        .all()
        .map(({ stamp: _, ...row }) => `${table} ${Object.values(row).join(" ")}`);
    return new Set(tables.pluck().all().flatMap(rowsOf));
  });
}
