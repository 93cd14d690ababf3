import { Connection } from "../connection.ts";
import { damage } from "../errors.ts";
import type { Database } from "../sqlite.ts";

interface Row {
  file: string;
  version: string;
  outline: Uint8Array;
  uses: Uint8Array;
}

/** The syntax of the files that no compiler reads. It is made when first asked for, and knows each file's version. */
export class SyntaxTable {
  readonly #db: Connection<{ syntax: Row }>;

  constructor(database: Database) {
    database.exec("CREATE TABLE IF NOT EXISTS syntax (file TEXT PRIMARY KEY, version TEXT, outline BLOB, uses BLOB)");
    this.#db = new Connection(database);
  }

  versions(): Map<string, string> {
    const rows = this.#db.all(this.#db.sql.selectFrom("syntax").select(["file", "version"]));
    return new Map(rows.map((row) => [row.file, row.version]));
  }

  read<T>(file: string, part: "outline" | "uses", unpack: (bytes: Uint8Array) => T): T {
    const [row] = this.#db.all(this.#db.sql.selectFrom("syntax").select(part).where("file", "=", file));
    try {
      return unpack(row?.[part] as Uint8Array);
    } catch (cause) {
      throw damage(`the syntax of ${file} cannot be read`, cause);
    }
  }

  put({ file, version, outline, uses }: Row): void {
    this.#db.put("syntax", { file, version, outline, uses });
  }

  remove(file: string): void {
    this.#db.run(this.#db.sql.deleteFrom("syntax").where("file", "=", file));
  }
}
