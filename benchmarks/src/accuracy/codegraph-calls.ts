import fs from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import type { IndexedSymbol } from "../tools/all-symbols.ts";
import type { Claim } from "./compare-calls.ts";
import { type WrittenCall, writtenCalls } from "./written-calls.ts";

interface Edge {
  readonly file: string;
  readonly line: number;
  readonly callerEnd: number;
  /** The callee as the site spells it, such as `subject.next`. */
  readonly written: string | null;
  /** Set on an edge that was added by a rule of thumb, and has no site of its own. */
  readonly rule: string | null;
  readonly targetFile: string;
  readonly targetName: string;
  readonly targetStart: number;
  readonly targetEnd: number;
}

const edgeQuery = `
  select caller.file_path as file, edge.line, caller.end_line as callerEnd,
    coalesce(edge.metadata ->> 'refName', edge.metadata ->> 'via') as written, edge.metadata ->> 'synthesizedBy' as rule,
    callee.file_path as targetFile, callee.name as targetName, callee.start_line as targetStart, callee.end_line as targetEnd
  from edges edge join nodes caller on caller.id = edge.source join nodes callee on callee.id = edge.target
  where edge.kind in ('calls', 'instantiates', 'decorates') and edge.line is not null`;

/** codegraph's call edges in RIE's terms. Those to something that is no RIE symbol are left out. */
export function codegraphCalls(root: string, symbols: readonly IndexedSymbol[]): Claim[] {
  const named = new Map<string, IndexedSymbol[]>();
  for (const symbol of symbols) {
    const key = `${symbol.file} ${symbol.name}`;
    named.set(key, [...(named.get(key) ?? []), symbol]);
  }
  const sources = new Map<string, { lines: string[]; calls: WrittenCall[] }>();
  return readEdges(root).flatMap((edge) => {
    const target = nearest(named.get(`${edge.targetFile} ${edge.targetName}`) ?? [], edge);
    if (!target) return [];
    const { file } = edge;
    let source = sources.get(file);
    if (!source) {
      const text = fs.readFileSync(path.join(root, file), "utf8");
      source = { lines: text.split("\n"), calls: writtenCalls(file, text) };
      sources.set(file, source);
    }
    const { lines, calls } = source;
    const { symbol, kind } = target;
    return nameLines(edge, calls).map(
      (line): Claim => ({ file, line, text: lines[line - 1] ?? "", symbol, kind, resolution: "resolved" }),
    );
  });
}

function readEdges(root: string): Edge[] {
  const database = new Database(path.join(root, ".codegraph/codegraph.db"), { readonly: true });
  try {
    return database.prepare<[], Edge>(edgeQuery).all();
  } finally {
    database.close();
  }
}

/** The namesake inside the node, or else the last before it, since an overloaded symbol has its first signature's line. */
function nearest(namesakes: readonly IndexedSymbol[], { targetStart, targetEnd }: Edge): IndexedSymbol | undefined {
  const inOrder = namesakes.toSorted((a, b) => a.line - b.line);
  return (
    inOrder.find(({ line }) => line >= targetStart && line <= targetEnd) ??
    inOrder.findLast(({ line }) => line < targetStart)
  );
}

/** codegraph puts a call where its expression starts, and a JSX element where the function around it starts. */
function nameLines({ line, callerEnd, written, rule, targetName }: Edge, calls: readonly WrittenCall[]): number[] {
  if (rule !== null && rule !== "jsx-render") return [];
  const name = written?.match(/[\w$#]+$/)?.[0] ?? targetName;
  const isMeant = ({ isJsx, startLine }: WrittenCall): boolean =>
    rule === null ? startLine === line : isJsx && startLine >= line && startLine <= callerEnd;
  const lines = calls.filter((call) => call.name === name && isMeant(call)).map(({ nameLine }) => nameLine);
  return lines.length > 0 || rule !== null ? lines : [line];
}
