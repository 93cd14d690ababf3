import type { ColumnDefinitionBuilder, Compilable, Generated, Kysely, Selectable } from "kysely";

/** All times are milliseconds since 1970. */
export interface StateSchema {
  edits: {
    id: Generated<number>;
    time: number;
    summary: string;
    state: string;
    token: string;
    folders: string;
    size: number;
  };
  edit_files: {
    edit: number;
    position: number;
    file: string;
    before: Buffer | null;
    after_hash: string | null;
    mode_before: number | null;
    mode_after: number | null;
    checksum: string;
  };
  pins: { id: Generated<number>; time: number; text: string };
  notes: {
    id: Generated<number>;
    time: number;
    text: string;
    /** The code that the note is tied to: a file, and maybe the key of a symbol in it. */
    file: string | null;
    symbol: string | null;
    /** Tells later whether that code has changed. */
    fingerprint: string | null;
  };
  tasks: { id: Generated<number>; name: string; created: number; closed: number | null };
  /** That a task has looked at a file. `hash` is of the file's text at that time. */
  marks: { task: number; file: string; time: number; status: string; hash: string; notes: string | null };
  friction: { file: string; time: number; score: number; failures: string };
  /** One shape for every kind, so that a new kind needs no migration. */
  events: { time: number; connection: string; kind: string; subject: string; amount: number };
  baseline: { scope: string; file: string; hash: string; symbols: string };
  singles: { name: string; value: string };
}

export type Row<Name extends keyof StateSchema> = Readonly<Selectable<StateSchema[Name]>>;

/** A file's `user_version`. */
export const stateFormat = 2;

/** By the format that each leads to. Add steps at the end, and never change a released one. */
export const migrations: readonly (readonly [format: number, step: (sql: Kysely<StateSchema>) => Compilable[]])[] = [
  [
    2,
    ({ schema }) => [
      schema
        .createTable("edits")
        .addColumn("id", "integer", neverReused)
        .addColumn("time", "integer")
        .addColumn("summary", "text")
        .addColumn("state", "text")
        .addColumn("token", "text")
        .addColumn("folders", "text")
        .addColumn("size", "integer"),
      schema
        .createTable("edit_files")
        .addColumn("edit", "integer")
        .addColumn("position", "integer")
        .addColumn("file", "text")
        .addColumn("after_hash", "text")
        .addColumn("mode_before", "integer")
        .addColumn("mode_after", "integer")
        .addColumn("checksum", "text")
        .addColumn("before", "blob")
        .addPrimaryKeyConstraint("edit_files_key", ["edit", "position"]),
      schema
        .createTable("pins")
        .addColumn("id", "integer", neverReused)
        .addColumn("time", "integer")
        .addColumn("text", "text"),
      schema
        .createTable("notes")
        .addColumn("id", "integer", neverReused)
        .addColumn("time", "integer")
        .addColumn("file", "text")
        .addColumn("symbol", "text")
        .addColumn("fingerprint", "text")
        .addColumn("text", "text"),
      schema.createIndex("notes_by_file").on("notes").column("file"),
      schema
        .createTable("tasks")
        .addColumn("id", "integer", neverReused)
        .addColumn("name", "text")
        .addColumn("created", "integer")
        .addColumn("closed", "integer"),
      schema
        .createTable("marks")
        .addColumn("task", "integer")
        .addColumn("file", "text")
        .addColumn("time", "integer")
        .addColumn("status", "text")
        .addColumn("hash", "text")
        .addColumn("notes", "text")
        .addPrimaryKeyConstraint("marks_key", ["task", "file"]),
      schema
        .createTable("friction")
        .addColumn("file", "text", (column) => column.primaryKey())
        .addColumn("time", "integer")
        .addColumn("score", "integer")
        .addColumn("failures", "text"),
      schema
        .createTable("events")
        .addColumn("time", "integer")
        .addColumn("connection", "text")
        .addColumn("kind", "text")
        .addColumn("subject", "text")
        .addColumn("amount", "integer"),
      schema.createIndex("events_by_connection").on("events").column("connection"),
      schema.createIndex("events_by_kind").on("events").columns(["kind", "time"]),
      schema
        .createTable("baseline")
        .addColumn("scope", "text")
        .addColumn("file", "text")
        .addColumn("hash", "text")
        .addColumn("symbols", "text")
        .addPrimaryKeyConstraint("baseline_key", ["scope", "file"]),
      schema
        .createTable("singles")
        .addColumn("name", "text", (column) => column.primaryKey())
        .addColumn("value", "text"),
    ],
  ],
];

function neverReused(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.primaryKey().autoIncrement();
}
