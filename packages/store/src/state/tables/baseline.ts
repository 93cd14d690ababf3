import { parseStored } from "../../errors.ts";
import { Table } from "../../table.ts";
import type { StateSchema } from "../schema.ts";

/** Each symbol's key, the hash of its own lines, and its container's key. */
export type SymbolPrints = readonly (readonly [key: string, hash: string, parent?: string])[];

/** The sources as `changed_files` last saw them. A `scope` stands for one choice of files to index. */
export class BaselineTable extends Table<StateSchema> {
  hashes(scope: string): Map<string, string> {
    const query = this.db.sql.selectFrom("baseline").select(["file", "hash"]).where("scope", "=", scope);
    return new Map(this.db.all(query).map(({ file, hash }) => [file, hash]));
  }

  symbols(scope: string, file: string): SymbolPrints {
    const query = this.db.sql.selectFrom("baseline").select("symbols").where("scope", "=", scope);
    return parseStored<SymbolPrints>(this.db.all(query.where("file", "=", file))[0]?.symbols ?? "[]");
  }

  put(scope: string, file: string, hash: string, symbols: SymbolPrints): void {
    this.db.put("baseline", { scope, file, hash, symbols: JSON.stringify(symbols) });
  }

  remove(scope: string, file: string): void {
    this.db.run(this.db.sql.deleteFrom("baseline").where("scope", "=", scope).where("file", "=", file));
  }
}
