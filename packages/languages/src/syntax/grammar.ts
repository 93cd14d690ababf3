import fs from "node:fs";
import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { memoize } from "@rie/model";
import { Language, Parser } from "web-tree-sitter";
import { compileGrammar } from "./compile-grammar.ts";

export interface Grammar {
  readonly parser: Parser;
  /** By id. */
  readonly fields: readonly (string | undefined)[];
  kindOf(id: number): NodeKind;
}

interface NodeKind {
  readonly type: string;
  readonly named: boolean;
  readonly isComment: boolean;
  readonly isPunctuation: boolean;
}

const runtimeFile = "web-tree-sitter/web-tree-sitter.wasm";

const punctuation = new Set(["(", ")", "[", "]", "{", "}", ",", ".", ":", ";", "\n"]);
const errorKind = nodeKind("ERROR", true);

let runtime: Promise<void> | undefined;

/** Each grammar is loaded on first need, once for the process. */
export const grammarOf = memoize(load);

async function load(file: string): Promise<Grammar> {
  runtime ??= startRuntime();
  await runtime;
  const language = Language.loadSync(compileGrammar(fs.readFileSync(locate(file))));
  const kinds = Array.from(language.types, (type, id) =>
    type ? nodeKind(type, language.nodeTypeIsNamed(id)) : errorKind,
  );
  return {
    parser: new Parser().setLanguage(language),
    fields: language.fields.map((field) => field ?? undefined),
    kindOf: (id) => kinds[id] ?? errorKind,
  };
}

async function startRuntime(): Promise<void> {
  await Parser.init({ locateFile: () => locate(runtimeFile) });
  // Node finishes a WASM compile outside its event loop, and goes back only when no background task is left. Parsing
  // from there would start the optimiser, and the next `await` would wait for it.
  await setImmediate();
}

function nodeKind(type: string, named: boolean): NodeKind {
  return { type, named, isComment: named && type.endsWith("comment"), isPunctuation: !named && punctuation.has(type) };
}

/** A build has its copy beside it. The sources use the installed package. */
function locate(file: string): string {
  const copy = fileURLToPath(new URL(`grammars/${file.slice(file.lastIndexOf("/") + 1)}`, import.meta.url));
  return fs.existsSync(copy) ? copy : createRequire(import.meta.url).resolve(file);
}
