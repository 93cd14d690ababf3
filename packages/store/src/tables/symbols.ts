import type { SymbolFact, SymbolKind } from "@rie/model";
import type { Connection } from "../connection.ts";
import { parseStored } from "../errors.ts";
import type { Schema } from "../schema.ts";

export class SymbolTable {
  readonly #db: Connection;

  constructor(connection: Connection) {
    this.#db = connection;
  }

  put(file: string, symbols: readonly SymbolFact[]): void {
    this.#db.clear("symbols", file);
    for (const symbol of symbols) {
      this.#db.insert("symbols", {
        file,
        key: symbol.key,
        name: symbol.name,
        kind: symbol.kind,
        owner: symbol.owner ?? null,
        parent: symbol.parent ?? null,
        spans: JSON.stringify(symbol.spans),
        signature: symbol.signature,
        exported_as: JSON.stringify(symbol.exportedAs),
        line: symbol.line,
        column: symbol.column,
        static: Number(symbol.static),
      });
    }
  }

  /** In source order. */
  inFile(file: string): SymbolFact[] {
    return this.#where("file", file);
  }

  /** By file, then in source order. */
  named(name: string): SymbolFact[] {
    return this.#where("name", name);
  }

  names(): string[] {
    return this.#db.all(this.#db.sql.selectFrom("symbols").select("name").distinct()).map(({ name }) => name);
  }

  count(): number {
    return (
      this.#db.all(this.#db.sql.selectFrom("symbols").select(({ fn }) => fn.countAll<number>().as("count")))[0]
        ?.count ?? 0
    );
  }

  #where(column: "file" | "name", value: string): SymbolFact[] {
    const query = this.#db.sql.selectFrom("symbols").selectAll().where(column, "=", value);
    return this.#db.all(query.orderBy("file").orderBy("line").orderBy("key")).map(toFact);
  }
}

function toFact(row: Schema["symbols"]): SymbolFact {
  return {
    file: row.file,
    key: row.key,
    name: row.name,
    kind: row.kind as SymbolKind,
    owner: row.owner ?? undefined,
    parent: row.parent ?? undefined,
    line: row.line,
    column: row.column,
    spans: parseStored(row.spans),
    signature: row.signature,
    static: row.static === 1,
    exportedAs: parseStored(row.exported_as),
  };
}
