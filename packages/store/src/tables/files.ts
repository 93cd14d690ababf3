import type { FileRecord, ImportFact, Stage, SymbolId, SyntaxFault } from "@rie/model";
import type { Compilable } from "kysely";
import { parseStored } from "../errors.ts";
import { Table } from "../table.ts";

type Declarations = ReadonlyMap<number, readonly SymbolId[]>;

/** What is stored once for each file. */
export class FileTable extends Table {
  records(): FileRecord[] {
    return this.db.all(this.db.sql.selectFrom("files").selectAll()).map((row) => ({
      path: row.file,
      stamp: row.stamp,
      hash: row.hash,
      reach: row.reach as FileRecord["reach"],
      skipped: row.skipped ?? undefined,
      project: row.project,
      program: row.program,
      stage: row.stage as Stage,
      syntaxError: row.syntax_error === null ? undefined : parseStored<SyntaxFault>(row.syntax_error),
    }));
  }

  putRecord({ path, stamp, hash, reach, skipped, project, program, stage, syntaxError }: FileRecord): void {
    const row = {
      file: path,
      stamp,
      hash,
      reach,
      skipped: skipped ?? null,
      project,
      program,
      stage,
      syntax_error: syntaxError ? JSON.stringify(syntaxError) : null,
    };
    this.db.put("files", row);
  }

  /** The text that the file's facts were read from. */
  text(file: string): string | undefined {
    const query = (): Compilable => this.db.sql.selectFrom("texts").select("text").where("file", "=", file);
    return this.db.arrays<[string]>("text", query, file)[0]?.[0];
  }

  putText(file: string, text: string): void {
    this.db.put("texts", { file, text });
  }

  imports(): Map<string, readonly ImportFact[]> {
    const rows = this.db.all(this.db.sql.selectFrom("imports").selectAll());
    return new Map(rows.map(({ file, facts }) => [file, parseStored<ImportFact[]>(facts)]));
  }

  putImports(file: string, imports: readonly ImportFact[]): void {
    this.db.put("imports", { file, facts: JSON.stringify(imports) });
  }

  declarations(file: string): Declarations | undefined {
    const [row] = this.db.all(this.db.sql.selectFrom("declarations").select("symbols").where("file", "=", file));
    const entries = row && parseStored<[number, ...(string | SymbolId)[]][]>(row.symbols);
    return (
      entries &&
      new Map(
        entries.map(([index, ...ids]) => [index, ids.map((id) => (typeof id === "string" ? { file, key: id } : id))]),
      )
    );
  }

  putDeclarations(file: string, declarations: Declarations): void {
    const entries = Array.from(declarations, ([index, ids]) => [
      index,
      ...ids.map((id) => (id.file === file ? id.key : id)),
    ]);
    this.db.put("declarations", { file, symbols: JSON.stringify(entries) });
  }
}
