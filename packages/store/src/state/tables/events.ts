import { sql } from "kysely";
import { Table } from "../../table.ts";
import type { Row, StateSchema } from "../schema.ts";

export type EventRecord = Row<"events">;

/** The events that share a kind and a subject. */
export interface EventSum {
  readonly kind: string;
  readonly subject: string;
  readonly count: number;
  readonly amount: number;
  readonly first: number;
  readonly last: number;
}

export interface EventFilter {
  readonly since?: number | undefined;
  readonly connection?: string | undefined;
}

export class EventTable extends Table<StateSchema> {
  add({ time, connection, kind, subject, amount }: EventRecord): void {
    this.db.insert("events", { time, connection, kind, subject, amount });
  }

  sums({ since = 0, connection }: EventFilter): EventSum[] {
    const query = this.db.sql
      .selectFrom("events")
      .select(({ fn }) => [
        "kind",
        "subject",
        fn.countAll<number>().as("count"),
        fn.sum<number>("amount").as("amount"),
        fn.min("time").as("first"),
        fn.max("time").as("last"),
      ])
      .where("time", ">=", since)
      .groupBy(["kind", "subject"]);
    return this.db.all(connection === undefined ? query : query.where("connection", "=", connection));
  }

  /** Newest first. */
  latest(kind: string, most: number): EventRecord[] {
    const query = this.db.sql.selectFrom("events").selectAll().where("kind", "=", kind);
    return this.db.all(query.orderBy("time", "desc").limit(most));
  }

  subjects(kind: string): string[] {
    const query = this.db.sql.selectFrom("events").select("subject").distinct().where("kind", "=", kind);
    return this.db.all(query).map(({ subject }) => subject);
  }

  /** Takes a subject's name out of the record, while its events still count. */
  blank(kind: string, subjects: readonly string[]): void {
    const query = this.db.sql.updateTable("events").set({ subject: "" }).where("kind", "=", kind);
    const listed = sql<string>`(select value from json_each(${JSON.stringify(subjects)}))`;
    this.db.run(query.where("subject", "in", listed));
  }

  removeBefore(time: number): void {
    this.db.run(this.db.sql.deleteFrom("events").where("time", "<", time));
  }
}
