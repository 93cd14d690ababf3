import { parseStored } from "../../errors.ts";
import { Table } from "../../table.ts";
import type { Row, StateSchema } from "../schema.ts";

export interface FrictionRecord extends Omit<Row<"friction">, "failures"> {
  /** What went wrong there, latest first. */
  readonly failures: readonly string[];
}

export class FrictionTable extends Table<StateSchema> {
  of(file: string): FrictionRecord | undefined {
    return this.db.all(this.db.sql.selectFrom("friction").selectAll().where("file", "=", file)).map(recordOf)[0];
  }

  /** Worst first. */
  all(): FrictionRecord[] {
    const query = this.db.sql.selectFrom("friction").selectAll().orderBy("score", "desc").orderBy("file");
    return this.db.all(query).map(recordOf);
  }

  put({ file, time, score, failures }: FrictionRecord): void {
    this.db.put("friction", { file, time, score, failures: JSON.stringify(failures) });
  }

  remove(file: string): void {
    this.db.run(this.db.sql.deleteFrom("friction").where("file", "=", file));
  }
}

function recordOf(row: Row<"friction">): FrictionRecord {
  return { ...row, failures: parseStored<string[]>(row.failures) };
}
