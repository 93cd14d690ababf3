import type { Compilable, CreateTableBuilder, Kysely } from "kysely";

/** Every row belongs to one file, by its path from the root, so an index can be moved, split and joined. */
export interface Schema {
  settings: { name: string; value: string };
  files: {
    file: string;
    stamp: string;
    hash: string;
    reach: string;
    skipped: string | null;
    project: string;
    program: string;
    stage: string;
    syntax_error: string | null;
  };
  texts: { file: string; text: string };
  /** Imports are only ever read as a whole graph, so a file's are one JSON value. */
  imports: { file: string; facts: string };
  declarations: { file: string; symbols: string };
  symbols: {
    file: string;
    key: string;
    name: string;
    kind: string;
    owner: string | null;
    parent: string | null;
    line: number;
    column: number;
    spans: string;
    signature: string;
    static: number;
    exported_as: string;
    /** Null for the plain one. */
    heading: string | null;
  };
  /** One row holds all uses that `file` makes of the symbols of `target`: a fifteenth of the rows of one row a use. */
  uses: { file: string; target: string; sites: string };
}

export const factTables = ["imports", "declarations", "symbols", "uses"] as const;
export const fileTables = ["files", "texts", ...factTables] as const;

export function createSchema({ schema }: Kysely<Schema>): Compilable[] {
  const table = (name: keyof Schema, key: string[], texts: string[], numbers: string[] = []): Compilable => {
    let builder: CreateTableBuilder<string, string> = schema.createTable(name);
    for (const column of [...key, ...texts]) builder = builder.addColumn(column, "text");
    for (const column of numbers) builder = builder.addColumn(column, "integer");
    return builder.addPrimaryKeyConstraint(`${name}_key`, key);
  };
  return [
    table("settings", ["name"], ["value"]),
    table("files", ["file"], ["stamp", "hash", "reach", "skipped", "project", "program", "stage", "syntax_error"]),
    table("texts", ["file"], ["text"]),
    table("imports", ["file"], ["facts"]),
    table("declarations", ["file"], ["symbols"]),
    table(
      "symbols",
      ["file", "key"],
      ["name", "kind", "owner", "parent", "spans", "signature", "exported_as", "heading"],
      ["line", "column", "static"],
    ),
    table("uses", ["file", "target"], ["sites"]),
    schema.createIndex("symbols_by_name").on("symbols").column("name"),
    schema.createIndex("uses_by_target").on("uses").column("target"),
  ];
}
