import { languageOf } from "@rie/indexer";
import type { SymbolFact } from "@rie/model";
import type { Refusal } from "../refusal.ts";

// A grammar takes many of these for a name wherever it expects one, so a parse would not tell.
const shared = "break continue else for if return";
const keywords: Record<string, string> = {
  python: `False None True and as assert async await class def del elif except finally from global import in is lambda
    nonlocal not or pass raise try while with yield`,
  go: "case chan const default defer fallthrough func go goto import interface map package range select struct switch type var",
  rust: `as async await const crate dyn enum extern false fn impl in let loop match mod move mut pub ref self Self static
    struct super trait true type unsafe use where while`,
  java: `abstract assert boolean byte case catch char class const default do double enum extends false final finally float
    goto implements import instanceof int interface long native new null package private protected public short static
    strictfp super switch synchronized this throw throws transient true try void volatile while`,
  kotlin:
    "as class do false fun in interface is null object package super this throw true try typealias val var when while",
};

/** Why a symbol cannot take a name. */
export function nameFault({ file, key, kind, owner, name: old }: SymbolFact, name: string): Refusal | undefined {
  const isGoStart = file.endsWith(".go") && kind === "function" && owner === undefined && /^(?:init|main)$/.test(old);
  const isRustStart = key === "main" && /(?:^|\/)(?:main|build|(?:bin|examples)\/[^/]+)\.rs$/.test(file);
  if (kind === "constructor" || /^__\w+__$/.test(old) || isGoStart || isRustStart)
    return { refused: `${key} has its name from the language or its class, and cannot be renamed.` };
  if (!/^[\p{ID_Start}_]\p{ID_Continue}*$/u.test(name))
    return { refused: `"${name}" is not an identifier. Give only the new name, without its owner or path.` };
  const reserved = `${shared} ${keywords[languageOf(file)?.name ?? ""]}`.split(/\s+/);
  return reserved.includes(name) ? { refused: `"${name}" is a reserved word. Choose another name.` } : undefined;
}
