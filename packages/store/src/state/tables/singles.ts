import { parseStored } from "../../errors.ts";
import { Table } from "../../table.ts";
import type { StateSchema } from "../schema.ts";

/** Values of which there is only one, such as the plan's path, as JSON by name. */
export class SingleTable extends Table<StateSchema> {
  get<T>(name: string): T | undefined {
    const [row] = this.db.all(this.db.sql.selectFrom("singles").select("value").where("name", "=", name));
    return row && parseStored<T>(row.value);
  }

  /** `undefined` removes it. */
  set(name: string, value: unknown): void {
    if (value === undefined) this.db.run(this.db.sql.deleteFrom("singles").where("name", "=", name));
    else this.db.put("singles", { name, value: JSON.stringify(value) });
  }
}
