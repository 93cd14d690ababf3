import { openCache } from "./cache-file.ts";
import type { Connection } from "./connection.ts";
import type { Database } from "./sqlite.ts";

/** Part of the file's name. A cache of another format is never opened. */
export const vectorsFormat = 1;

interface Tables {
  vectors: { hash: string; vector: Buffer };
}

/** Embeddings by the hash of their model and text. They outlive the index, since they take far longer to make. */
export class VectorStore {
  readonly #database: Database;
  readonly #connection: Connection<Tables>;

  constructor(file: string) {
    const { database, connection } = openCache<Tables>(file, (schema) =>
      schema
        .createTable("vectors")
        .ifNotExists()
        .addColumn("hash", "text", (column) => column.primaryKey())
        .addColumn("vector", "blob"),
    );
    this.#database = database;
    this.#connection = connection;
  }

  all(): Map<string, Int8Array> {
    const rows = this.#connection.all(this.#connection.sql.selectFrom("vectors").selectAll());
    return new Map(
      rows.map(({ hash, vector }) => [hash, new Int8Array(vector.buffer, vector.byteOffset, vector.length)]),
    );
  }

  change(added: ReadonlyMap<string, Int8Array>, removed: readonly string[] = []): void {
    const connection = this.#connection;
    const write = this.#database.transaction(() => {
      for (const [hash, { buffer, byteOffset, length }] of added)
        connection.put("vectors", { hash, vector: Buffer.from(buffer, byteOffset, length) });
      for (const hash of removed) connection.run(connection.sql.deleteFrom("vectors").where("hash", "=", hash));
    });
    write.immediate();
  }

  close(): void {
    this.#database.close();
  }
}
