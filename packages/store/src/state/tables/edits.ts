import { createHash } from "node:crypto";
import { damage, parseStored } from "../../errors.ts";
import { Table } from "../../table.ts";
import type { StateSchema } from "../schema.ts";

/** `writing` and `undoing` last only while files change, so to find one is to find an interrupted batch. */
export type EditState = "writing" | "written" | "undoing" | "undone";

export interface EditRecord {
  readonly id: number;
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly summary: string;
  readonly state: EditState;
  /** Part of the names of the edit's temporary files. */
  readonly token: string;
  /** The folders that the edit created. */
  readonly folders: readonly string[];
  /** The bytes kept for undoing it. */
  readonly size: number;
}

/** What it takes to put one file back. `undefined` stands for a file that is absent on that side. */
export interface EditedFile {
  readonly file: string;
  readonly before: Buffer | undefined;
  readonly afterHash: string | undefined;
  readonly modeBefore: number | undefined;
  readonly modeAfter: number | undefined;
}

export class EditTable extends Table<StateSchema> {
  /** Returns its id, which no other edit ever gets. */
  add(edit: Omit<EditRecord, "id">, files: readonly EditedFile[]): number {
    const row = { ...edit, folders: JSON.stringify(edit.folders) };
    const [{ id }] = this.db.all(this.db.sql.insertInto("edits").values(row).returning("id")) as [{ id: number }];
    for (const [position, { file, before, afterHash, modeBefore, modeAfter }] of files.entries()) {
      this.db.insert("edit_files", {
        edit: id,
        position,
        file,
        before: before ?? null,
        after_hash: afterHash ?? null,
        mode_before: modeBefore ?? null,
        mode_after: modeAfter ?? null,
        checksum: checksumOf(file, before),
      });
    }
    return id;
  }

  /** Newest first. */
  all(): EditRecord[] {
    return this.db
      .all(this.db.sql.selectFrom("edits").selectAll().orderBy("id", "desc"))
      .map((row) => ({ ...row, state: row.state as EditState, folders: parseStored<string[]>(row.folders) }));
  }

  files(id: number): EditedFile[] {
    const query = this.db.sql.selectFrom("edit_files").selectAll().where("edit", "=", id).orderBy("position");
    return this.db.all(query).map((row) => {
      const before = row.before ?? undefined;
      // These bytes go back into the user's files, and SQLite does not notice damage inside a value.
      if (row.checksum !== checksumOf(row.file, before)) throw damage("a stored file does not match its checksum");
      return {
        file: row.file,
        before,
        afterHash: row.after_hash ?? undefined,
        modeBefore: row.mode_before ?? undefined,
        modeAfter: row.mode_after ?? undefined,
      };
    });
  }

  /** The files of an edit, without their bytes. */
  paths(id: number): string[] {
    return this.db
      .all(this.db.sql.selectFrom("edit_files").select("file").where("edit", "=", id))
      .map(({ file }) => file);
  }

  setState(id: number, state: EditState): void {
    this.db.run(this.db.sql.updateTable("edits").set({ state }).where("id", "=", id));
  }

  remove(id: number): void {
    this.db.run(this.db.sql.deleteFrom("edit_files").where("edit", "=", id));
    this.db.run(this.db.sql.deleteFrom("edits").where("id", "=", id));
  }
}

function checksumOf(file: string, bytes: Buffer | undefined): string {
  return createHash("sha1")
    .update(`${file}\0`)
    .update(bytes ?? "absent")
    .digest("base64url");
}
