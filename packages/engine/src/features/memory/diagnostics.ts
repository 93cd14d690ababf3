import path from "node:path";
import { namesIn, stampOf } from "@rie/files";
import { count } from "@rie/model";
import type { StateTables } from "@rie/store";
import type { StateFile } from "../../session/storage/state-file.ts";

export interface Diagnostics {
  readonly directory: string;
  /** The folder of state.db. */
  readonly state_directory: string;
  /** Of each database in the two, damaged ones included. */
  readonly bytes: Record<string, number>;
  /** Of each table of state.db. */
  readonly rows: Record<string, number>;
}

export function diagnosticsOf(state: StateFile, tables: StateTables): Diagnostics {
  const directory = state.directory.ensure();
  const stateDirectory = state.folder ?? directory;
  const sizeOf = (file: string): number => stampOf(file).size;
  const databases = [directory, stateDirectory]
    .flatMap((folder) => namesIn(folder).map((name) => path.join(folder, name)))
    .filter((file) => /\.db(?:\.damaged-[\d-]+)?$/.test(file));
  const sizes = databases.map((file) => [path.basename(file), sizeOf(file) + sizeOf(`${file}-wal`)]);
  return {
    directory,
    state_directory: stateDirectory,
    bytes: Object.fromEntries(sizes.sort()),
    rows: tables.rowCounts(),
  };
}

export function diagnosticsLines({ directory, state_directory, bytes, rows }: Diagnostics): string[] {
  const tables = Object.entries(rows).map(([table, number]) => `${table} ${number}`);
  return [
    `Files in ${[...new Set([directory, state_directory])].join(" and ")}:`,
    ...Object.entries(bytes).map(([name, size]) => `  ${name}: ${count(size, "byte")}`),
    `Rows in state.db: ${tables.join(", ")}`,
  ];
}
