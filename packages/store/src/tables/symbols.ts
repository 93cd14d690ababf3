import { type Heading, plainHeading, type SymbolFact, type SymbolKind } from "@rie/model";
import type { Compilable } from "kysely";
import { parseStored } from "../errors.ts";
import type { Schema } from "../schema.ts";
import { Table } from "../table.ts";

export class SymbolTable extends Table {
  put(file: string, symbols: readonly SymbolFact[]): void {
    this.db.clear("symbols", file);
    for (const symbol of symbols) {
      this.db.insert("symbols", {
        file,
        key: symbol.key,
        name: symbol.name,
        kind: symbol.kind,
        owner: symbol.owner ?? null,
        parent: symbol.parent ?? null,
        spans: JSON.stringify(symbol.spans),
        signature: symbol.signature,
        exported_as: JSON.stringify(symbol.exportedAs),
        heading: packHeading(symbol),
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
    return this.db.all(this.db.sql.selectFrom("symbols").select("name").distinct()).map(({ name }) => name);
  }

  count(): number {
    return (
      this.db.all(this.db.sql.selectFrom("symbols").select(({ fn }) => fn.countAll<number>().as("count")))[0]?.count ??
      0
    );
  }

  #where(column: "file" | "name", value: string): SymbolFact[] {
    const query = (): Compilable =>
      this.db.sql
        .selectFrom("symbols")
        .select(columns)
        .where(column, "=", value)
        .orderBy("file")
        .orderBy("line")
        .orderBy("key");
    return this.db.arrays<Row>(`symbols by ${column}`, query, value).map(toFact);
  }
}

const columns = [
  "file",
  "key",
  "name",
  "kind",
  "owner",
  "parent",
  "line",
  "column",
  "spans",
  "signature",
  "static",
  "exported_as",
  "heading",
] as const;

type Values<Names extends readonly (keyof Schema["symbols"])[]> = {
  -readonly [At in keyof Names]: Schema["symbols"][Names[At]];
};
type Row = Values<typeof columns>;

function toFact([
  file,
  key,
  name,
  kind,
  owner,
  parent,
  line,
  column,
  spans,
  signature,
  isStatic,
  exported,
  heading,
]: Row): SymbolFact {
  return {
    file,
    key,
    name,
    kind: kind as SymbolKind,
    owner: owner ?? undefined,
    parent: parent ?? undefined,
    line,
    column,
    spans: parseStored(spans),
    signature,
    static: isStatic === 1,
    exportedAs: exported === "[]" ? [] : parseStored(exported),
    ...(heading === null ? plainHeading : { ...plainHeading, ...parseStored<Partial<Heading>>(heading) }),
  };
}

/** Only the fields that differ from the plain heading. */
function packHeading({ visibility, modifiers, decorators, bases }: Heading): string | null {
  if (visibility === "public" && modifiers.length + decorators.length + bases.length === 0) return null;
  const listed = (items: readonly string[]) => (items.length > 0 ? items : undefined);
  return JSON.stringify({
    visibility: visibility === "public" ? undefined : visibility,
    modifiers: listed(modifiers),
    decorators: listed(decorators),
    bases: listed(bases),
  });
}
