import fs from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { ParsedLanguage } from "@rie/model";
import { Language, Parser } from "web-tree-sitter";

/** The build copies these from their packages into `dist/grammars`. */
const grammarFiles: Readonly<Record<ParsedLanguage, string>> = {
  python: "tree-sitter-python/tree-sitter-python.wasm",
  go: "tree-sitter-go/tree-sitter-go.wasm",
  rust: "tree-sitter-rust/tree-sitter-rust.wasm",
  java: "tree-sitter-java/tree-sitter-java.wasm",
  kotlin: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
};

const runtimeFile = "web-tree-sitter/web-tree-sitter.wasm";

const parsers = new Map<ParsedLanguage, Promise<Parser>>();
let runtime: Promise<void> | undefined;

/** Each grammar is loaded on first need, once for the process. */
export function parserFor(language: ParsedLanguage): Promise<Parser> {
  const parser = parsers.get(language) ?? load(language);
  parsers.set(language, parser);
  return parser;
}

async function load(language: ParsedLanguage): Promise<Parser> {
  runtime ??= Parser.init({ locateFile: () => locate(runtimeFile) });
  await runtime;
  return new Parser().setLanguage(await Language.load(fs.readFileSync(locate(grammarFiles[language]))));
}

/** A build has its copy beside it. The sources use the installed package. */
function locate(file: string): string {
  const copy = fileURLToPath(new URL(`grammars/${file.slice(file.lastIndexOf("/") + 1)}`, import.meta.url));
  return fs.existsSync(copy) ? copy : createRequire(import.meta.url).resolve(file);
}
