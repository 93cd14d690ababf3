import type { FileOutline, LineSpan, OutlineSymbol } from "@rie/model";
import { spanText } from "../../../text/numbered-lines.ts";
import { ownerApart } from "../owner-apart.ts";
import { importRows, reExportRows } from "./import-rows.ts";
import { outlineRow, type Row } from "./row.ts";
import { blockRows, stepRows } from "./step-rows.ts";

const namesInRow = 12;

/** Whole signatures, and with `bodies` the outline of each body. */
export function signatureRows(outline: FileOutline, bodies: boolean): Row[] {
  const depths = depthsOf(outline.symbols);
  const symbolRows = outline.symbols.flatMap((symbol) =>
    symbol.declarations.flatMap(({ span, signature, steps }) => {
      const depth = depths.get(symbol.key) ?? 0;
      const owner = ownerApart(symbol);
      // No row above it tells whose it is, and in Rust its signature does not either.
      const text = owner === undefined || signature.includes(owner) ? signature : `${owner}: ${signature}`;
      const head = outlineRow(spanText(span), span[0], depth, text);
      // The signature of a short value has its calls already.
      const isShown =
        steps.length === 1 &&
        steps[0]?.calls.every((call) => [`${call}(`, `${call}<`].some((start) => signature.includes(start)));
      return bodies && !(isShown && steps[0]?.kind === "calls") ? [head, ...stepRows(steps, depth + 1)] : [head];
    }),
  );
  return [
    ...importRows(outline),
    ...reExportRows(outline),
    ...symbolRows,
    ...(bodies ? stepRows : blockRows)(outline.steps, 0),
  ];
}

/** A row for each symbol, with the names of its decorators and parameters. Fields share rows. */
export function memberRows(outline: FileOutline): Row[] {
  const depths = depthsOf(outline.symbols);
  const isField = ({ parent, kind }: OutlineSymbol): boolean =>
    parent !== undefined && (kind === "property" || kind === "enum_member");
  const symbols = withoutInsides(outline.symbols, ["property"]);
  const own = symbols
    .filter((symbol) => !isField(symbol))
    .map((symbol) => {
      const { key, parent, parameters, name, decorators } = symbol;
      const marks = [...new Set(decorators)].map((decorator) => `@${decorator} `).join("");
      const text = `${parent === undefined ? kindAndName(symbol) : name}${parameters ? `(${parameters.join(", ")})` : ""}`;
      return outlineRow(spansText(symbol), firstLine(symbol), depths.get(key) ?? 0, marks + text);
    });
  return [
    ...reExportRows(outline),
    ...own,
    ...sharedRows(symbols.filter(isField), depths, symbols),
    ...blockRows(outline.steps, 0),
  ];
}

/** Names alone: neighbours share a row, and what is local to a function is left out. */
export function nameRows(outline: FileOutline): Row[] {
  const symbols = withoutInsides(outline.symbols, ["property", "function", "method", "constructor", "accessor"]);
  const depths = depthsOf(symbols);
  const parents = new Set(symbols.map(({ parent }) => parent));
  const isOwner = ({ key, parent }: OutlineSymbol): boolean => parent === undefined && parents.has(key);
  return [
    ...symbols.filter(isOwner).map((owner) => outlineRow(spansText(owner), firstLine(owner), 0, kindAndName(owner))),
    ...sharedRows(
      symbols.filter((symbol) => !isOwner(symbol)),
      depths,
      symbols,
    ),
    ...blockRows(outline.steps, 0, 2),
    ...reExportRows(outline),
  ];
}

/** Without what is declared inside a symbol of some kinds. A method stays, unless it is local to a function. */
function withoutInsides(symbols: readonly OutlineSymbol[], kinds: readonly OutlineSymbol["kind"][]): OutlineSymbol[] {
  const closed = new Map<string | undefined, OutlineSymbol["kind"]>();
  return symbols.filter(({ key, parent, kind }) => {
    const around = closed.get(parent);
    const isHidden = around !== undefined && (around !== "property" || kind === "property");
    if (isHidden || kinds.includes(kind)) closed.set(key, isHidden ? around : kind);
    return !isHidden;
  });
}

/** Siblings that follow each other among `all` share a row, under the lines that they span together. */
function sharedRows(
  symbols: readonly OutlineSymbol[],
  depths: Map<string, number>,
  all: readonly OutlineSymbol[],
): Row[] {
  const wanted = new Set(symbols);
  const runs: OutlineSymbol[][] = [];
  for (const [position, symbol] of all.entries()) {
    const run = runs.at(-1) ?? [];
    const goesOn = run.at(-1) === all[position - 1] && run[0]?.parent === symbol.parent && run.length < namesInRow;
    if (!wanted.has(symbol)) continue;
    if (goesOn && run.length > 0) run.push(symbol);
    else runs.push([symbol]);
  }
  return runs.map((run) => {
    const span: LineSpan = [
      Math.min(...run.map(firstLine)),
      Math.max(...run.map(({ spans }) => spans.at(-1)?.[1] ?? 0)),
    ];
    return outlineRow(spanText(span), span[0], depths.get(run[0]?.key ?? "") ?? 0, run.map(shortName).join(", "));
  });
}

function depthsOf(symbols: readonly OutlineSymbol[]): Map<string, number> {
  const depths = new Map<string, number>();
  for (const { key, parent } of symbols) depths.set(key, parent === undefined ? 0 : (depths.get(parent) ?? 0) + 1);
  return depths;
}

function kindAndName(symbol: OutlineSymbol): string {
  return ["section", "method", "property"].includes(symbol.kind) ? shortName(symbol) : `${symbol.kind} ${symbol.name}`;
}

function shortName(symbol: OutlineSymbol): string {
  return ownerApart(symbol) === undefined ? symbol.name : symbol.key;
}

function spansText({ spans }: OutlineSymbol): string {
  return spans.map(spanText).join(",");
}

function firstLine({ spans, line }: OutlineSymbol): number {
  return spans[0]?.[0] ?? line;
}
