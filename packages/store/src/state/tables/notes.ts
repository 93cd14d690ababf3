import { Table } from "../../table.ts";
import type { Row, StateSchema } from "../schema.ts";

export type NoteRecord = Row<"notes">;

/** Lists come newest first. */
export class NoteTable extends Table<StateSchema> {
  add(note: Omit<NoteRecord, "id">): NoteRecord {
    return this.db.all(this.db.sql.insertInto("notes").values(note).returningAll())[0] as NoteRecord;
  }

  all(): NoteRecord[] {
    return this.db.all(this.db.sql.selectFrom("notes").selectAll().orderBy("id", "desc"));
  }

  on(file: string): NoteRecord[] {
    return this.db.all(this.db.sql.selectFrom("notes").selectAll().where("file", "=", file).orderBy("id", "desc"));
  }

  moveAnchor(id: number, anchor: Pick<NoteRecord, "file" | "symbol">): void {
    this.db.run(this.db.sql.updateTable("notes").set(anchor).where("id", "=", id));
  }

  /** Returns the note that went. */
  remove(id: number): NoteRecord | undefined {
    return this.db.all(this.db.sql.deleteFrom("notes").where("id", "=", id).returningAll())[0];
  }
}
