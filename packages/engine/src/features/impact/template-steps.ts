import path from "node:path";
import type { Index } from "@rie/indexer";
import { directoryOf, memoize, memoizeWeak, type SymbolFact, wordAt } from "@rie/model";
import { codeAt, possibly, type Step } from "./hit.ts";
import { readConfig } from "./packages.ts";

/** A component's template can use any member whose name it spells, and no reference shows that. For one search. */
export function templateSteps(index: Index): (symbol: SymbolFact) => Step[] {
  // The index does not watch a template's file, so its text must not be kept with it.
  const textAt = memoize((file) => readConfig(index, file));
  return ({ name, parent }) =>
    (parent === undefined ? [] : templatesOf(index))
      .filter(({ source, value }) => wordAt(source === undefined ? value : textAt(source), name) !== undefined)
      .flatMap(({ file, line }) => codeAt(index, file, line).map((code) => possibly(code, line)));
}

const template = /\b(?:template(Url)?|host)\s*:\s*(`[^`]*`|"[^"\n]*"|'[^'\n]*'|\{[^}]*\})/g;

const templatesOf = memoizeWeak((index: Index) =>
  index.graph.files.flatMap((file) =>
    [...(index.store.files.text(file) ?? "").matchAll(template)].map(({ 1: isPath, 2: value = "", index: at }) => ({
      file,
      line: index.lines(file).lineAt(at),
      value,
      source: isPath && path.posix.join("/", directoryOf(file), value.slice(1, -1)).slice(1),
    })),
  ),
);
