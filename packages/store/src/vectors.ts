import { CacheFile } from "./cache-file.ts";

/** Part of the file's name. A cache of another format is never opened. */
export const vectorsFormat = 1;

interface Tables {
  vectors: { hash: string; vector: Buffer };
}

/** Embeddings by the hash of their model and text. They outlive the index, since they take far longer to make. */
export class VectorStore extends CacheFile<Tables> {
  constructor(file: string) {
    super(file, (schema) =>
      schema
        .createTable("vectors")
        .ifNotExists()
        .addColumn("hash", "text", (column) => column.primaryKey())
        .addColumn("vector", "blob"),
    );
  }

  all(): Map<string, Int8Array> {
    const rows = this.db.all(this.db.sql.selectFrom("vectors").selectAll());
    return new Map(
      rows.map(({ hash, vector }) => [hash, new Int8Array(vector.buffer, vector.byteOffset, vector.length)]),
    );
  }

  change(added: ReadonlyMap<string, Int8Array>, removed: readonly string[] = []): void {
    this.transaction(() => {
      for (const [hash, { buffer, byteOffset, length }] of added)
        this.db.put("vectors", { hash, vector: Buffer.from(buffer, byteOffset, length) });
      for (const hash of removed) this.db.run(this.db.sql.deleteFrom("vectors").where("hash", "=", hash));
    });
  }
}
