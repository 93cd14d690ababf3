import type { Connection } from "./connection.ts";
import type { Schema } from "./schema.ts";

export abstract class Table<Tables = Schema> {
  protected readonly db: Connection<Tables>;

  constructor(connection: Connection<Tables>) {
    this.db = connection;
  }
}
