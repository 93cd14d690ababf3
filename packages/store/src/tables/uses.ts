import { addTo, type Reference } from "@rie/model";
import { type SelectQueryBuilder, sql } from "kysely";
import { parseStored } from "../errors.ts";
import type { Schema } from "../schema.ts";
import { Table } from "../table.ts";

type Site = [
  line: number,
  column: number,
  name: string,
  kind: Reference["kind"],
  key: string | null,
  within: string | null,
  caller: string | null,
  detail: Reference["detail"] | null,
  ambiguous: 0 | 1,
  sealed: 0 | 1,
];

/** Calls without a target are filed under their resolution. No path starts with a slash. */
const untargeted = "/";

export class UseTable extends Table {
  put(file: string, references: readonly Reference[]): void {
    const rows = new Map<string, Site[]>();
    for (const { line, column, name, kind, target, within, caller, detail, resolution, sealed } of references) {
      const site: Site = [
        line,
        column,
        name,
        kind,
        target?.key ?? null,
        within ?? null,
        caller ?? null,
        detail ?? null,
        resolution === "ambiguous" ? 1 : 0,
        sealed ? 1 : 0,
      ];
      addTo(rows, target?.file ?? untargeted + resolution, site);
    }
    this.db.clear("uses", file);
    for (const [target, sites] of rows) this.db.insert("uses", { file, target, sites: JSON.stringify(sites) });
  }

  /** The uses of all symbols that `target` declares. */
  into(target: string): Reference[] {
    return this.db.all(this.#rows().where("target", "=", target)).flatMap(toReferences);
  }

  /** The uses that `file` makes. */
  from(file: string): Reference[] {
    return this.db.all(this.#rows().where("file", "=", file)).flatMap(toReferences);
  }

  unresolvedCalls(name: string): Reference[] {
    const mentionsName = sql<boolean>`instr(sites, ${JSON.stringify(name)})`;
    const rows = this.db.all(this.#rows().where("target", "=", `${untargeted}unresolved`).where(mentionsName));
    return rows.flatMap(toReferences).filter((reference) => reference.name === name);
  }

  /** How many uses have a target. */
  count(): number {
    const total = sql<number | null>`sum(json_array_length(sites))`.as("total");
    return (
      this.db.all(this.db.sql.selectFrom("uses").select(total).where("target", "not like", `${untargeted}%`))[0]
        ?.total ?? 0
    );
  }

  #rows(): SelectQueryBuilder<Schema, "uses", Schema["uses"]> {
    return this.db.sql.selectFrom("uses").selectAll();
  }
}

function toReferences({ file, target, sites }: Schema["uses"]): Reference[] {
  const resolution = target.startsWith(untargeted) ? (target.slice(1) as Reference["resolution"]) : "resolved";
  return parseStored<Site[]>(sites).map(
    ([line, column, name, kind, key, within, caller, detail, ambiguous, sealed]) => ({
      file,
      line,
      column,
      name,
      kind,
      detail: detail ?? undefined,
      resolution: ambiguous ? "ambiguous" : resolution,
      target: key === null ? undefined : { file: target, key },
      within: within ?? undefined,
      caller: caller ?? undefined,
      sealed: sealed === 1,
    }),
  );
}
