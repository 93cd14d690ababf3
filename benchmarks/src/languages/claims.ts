import path from "node:path";
import Database from "better-sqlite3";
import { withIndex } from "../tools/with-index.ts";
import type { Truth } from "./library.ts";
import type { Places } from "./places.ts";

/** What a tool says that a call runs. */
export interface Claim {
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly target: string | undefined;
  readonly certain: boolean;
}

/** Python's tools name the class that is called, and not the `__init__` that it may inherit, so that is not judged. */
const rieQuery = `
  select file, site.value ->> 0 as line, site.value ->> 2 as name, target || '#' || (site.value ->> 4) as symbol,
    site.value ->> 8 as ambiguous
  from uses, json_each(uses.sites) site where site.value ->> 3 in ('call', 'new') and target not like '/%'
    and (site.value ->> 2 = '__init__' or site.value ->> 4 not glob '*.__init__')`;

/** The calls as RIE's index holds them, without the implementations that a query adds to them. */
export function rieClaims(root: string, places: Places): Claim[] {
  type Row = { file: string; line: number; name: string; symbol: string; ambiguous: number };
  return withIndex(path.join(root, ".rie"), (index) => index.prepare<[], Row>(rieQuery).all()).map(
    ({ symbol, ambiguous, ...site }) => ({ ...site, target: places.named(symbol), certain: !ambiguous }),
  );
}

const codegraphQuery = `
  select edge.kind, caller.file_path as file, edge.line, edge.metadata ->> 'refName' as written,
    edge.metadata ->> 'synthesizedBy' as rule, callee.file_path as targetFile, callee.name as targetName,
    callee.start_line as first, callee.end_line as last
  from edges edge join nodes caller on caller.id = edge.source join nodes callee on callee.id = edge.target`;

interface CodegraphEdge {
  readonly kind: string;
  readonly file: string;
  readonly line: number | null;
  readonly written: string | null;
  readonly rule: string | null;
  readonly targetFile: string;
  readonly targetName: string;
  readonly first: number;
  readonly last: number;
}

/** How far below the start of its expression a chained call's name may stand. */
const longestChain = 12;

/** Its calls, and its edges between files in two readings: imports alone, and every link. */
export function codegraphClaims(
  root: string,
  places: Places,
  { calls }: Truth,
): { claims: Claim[]; readings: Truth["edges"][] } {
  const database = new Database(path.join(root, ".codegraph/codegraph.db"), { readonly: true });
  const edges = database.prepare<[], CodegraphEdge>(codegraphQuery).all();
  database.close();
  const sites = new Set(calls.map(({ file, line, name }) => `${file}:${line} ${name}`));
  const claims = edges.flatMap(
    ({ kind, file, line: start, written, rule, targetFile, targetName, first, last }): Claim[] => {
      if (start === null || rule !== null || (kind !== "calls" && kind !== "instantiates")) return [];
      const name = written?.match(/[\w$]+$/)?.[0] ?? targetName;
      const lines = Array.from({ length: longestChain }, (_, step) => start + step);
      const line = lines.find((other) => sites.has(`${file}:${other} ${name}`)) ?? start;
      return [{ file, line, name, target: places.within(targetFile, targetName, first, last), certain: true }];
    },
  );
  const pairs = (some: readonly CodegraphEdge[]): Truth["edges"] =>
    some.map(({ file, targetFile }) => [file, targetFile]);
  return { claims, readings: [pairs(edges.filter(({ kind }) => kind === "imports")), pairs(edges)] };
}
