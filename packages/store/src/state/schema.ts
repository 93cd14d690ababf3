import type { Compilable, Generated, Kysely } from "kysely";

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
}

/** A file's `user_version` counts the steps that it has had. Add steps at the end, and never change a released one. */
export const migrations: readonly ((sql: Kysely<StateSchema>) => Compilable[])[] = [
  ({ schema }) => [
    schema
      .createTable("edits")
      .addColumn("id", "integer", (column) => column.primaryKey().autoIncrement())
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
  ],
];
