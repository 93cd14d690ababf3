import { Table } from "../../table.ts";
import type { StateSchema } from "../schema.ts";

export interface Pin {
  readonly id: number;
  readonly text: string;
}

export class PinTable extends Table<StateSchema> {
  add(text: string, time: number): Pin {
    return this.db.all(this.db.sql.insertInto("pins").values({ time, text }).returning(["id", "text"]))[0] as Pin;
  }

  /** Oldest first. */
  all(): Pin[] {
    return this.db.all(this.db.sql.selectFrom("pins").select(["id", "text"]).orderBy("id"));
  }

  remove(id: number): void {
    this.db.run(this.db.sql.deleteFrom("pins").where("id", "=", id));
  }
}
