import fs from "node:fs";
import path from "node:path";
import type { StateTables } from "@rie/store";
import { count } from "../queries/words.ts";

export interface Diagnostics {
  readonly directory: string;
  /** Of each database there, damaged ones included. */
  readonly bytes: Record<string, number>;
  /** Of each table of state.db. */
  readonly rows: Record<string, number>;
}

export function diagnosticsOf(directory: string, tables: StateTables): Diagnostics {
  const sizeOf = (name: string): number =>
    fs.statSync(path.join(directory, name), { throwIfNoEntry: false })?.size ?? 0;
  const databases = fs.readdirSync(directory).filter((name) => /\.db(?:\.damaged-[\d-]+)?$/.test(name));
  return {
    directory,
    bytes: Object.fromEntries(databases.sort().map((name) => [name, sizeOf(name) + sizeOf(`${name}-wal`)])),
    rows: tables.rowCounts(),
  };
}

export function diagnosticsLines({ directory, bytes, rows }: Diagnostics): string[] {
  const tables = Object.entries(rows).map(([table, number]) => `${table} ${number}`);
  return [
    `Files in ${directory}:`,
    ...Object.entries(bytes).map(([name, size]) => `  ${name}: ${count(size, "byte")}`),
    `Rows in state.db: ${tables.join(", ")}`,
  ];
}
