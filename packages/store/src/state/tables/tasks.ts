import { Table } from "../../table.ts";
import type { Row, StateSchema } from "../schema.ts";

export type TaskRecord = Row<"tasks">;
export type MarkRecord = Row<"marks">;

export class TaskTable extends Table<StateSchema> {
  add(name: string, created: number): TaskRecord {
    return this.db.all(this.db.sql.insertInto("tasks").values({ name, created }).returningAll())[0] as TaskRecord;
  }

  /** Newest first. */
  all(): TaskRecord[] {
    return this.db.all(this.db.sql.selectFrom("tasks").selectAll().orderBy("id", "desc"));
  }

  close(id: number, closed: number): void {
    this.db.run(this.db.sql.updateTable("tasks").set({ closed }).where("id", "=", id));
  }

  /** Replaces the task's earlier mark of that file. */
  mark(mark: MarkRecord): void {
    this.db.run(this.db.sql.replaceInto("marks").values(mark));
  }

  /** By file. */
  marks(task: number): MarkRecord[] {
    return this.db.all(this.db.sql.selectFrom("marks").selectAll().where("task", "=", task).orderBy("file"));
  }

  removeClosedBefore(time: number): void {
    const old = this.db.sql.selectFrom("tasks").select("id").where("closed", "<", time);
    this.db.run(this.db.sql.deleteFrom("marks").where("task", "in", old));
    this.db.run(this.db.sql.deleteFrom("tasks").where("closed", "<", time));
  }
}
