import fs from "node:fs";
import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { baseNameOf, memoize } from "@rie/model";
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
  const language = Language.loadSync(compileGrammar(bytesOf(file)));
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
  await Parser.init({ wasmBinary: bytesOf(runtimeFile), locateFile: () => runtimeFile });
  // Node finishes a WASM compile outside its event loop, and goes back only when no background task is left. Parsing
  // from there would start the optimiser, and the next `await` would wait for it.
  await setImmediate();
}

function nodeKind(type: string, named: boolean): NodeKind {
  return { type, named, isComment: named && type.endsWith("comment"), isPunctuation: !named && punctuation.has(type) };
}

/** A build has a compressed copy beside it. The sources use the installed package. */
function bytesOf(file: string): Uint8Array {
  const copy = new URL(`grammars/${baseNameOf(file)}.gz`, import.meta.url);
  if (fs.existsSync(copy)) return gunzipSync(fs.readFileSync(copy), { chunkSize: 1 << 20 });
  return fs.readFileSync(createRequire(import.meta.url).resolve(file));
}

export function querySource(name: string): string {
  const copy = new URL(`grammars/${name}.scm`, import.meta.url);
  return fs.readFileSync(fs.existsSync(copy) ? copy : new URL(`../tags/queries/${name}.scm`, import.meta.url), "utf8");
}
