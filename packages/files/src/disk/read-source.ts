import fs from "node:fs";
import { isParsedFile, systemErrorCode } from "@rie/model";
import { decodeText, isValidText } from "../text.ts";
import { hashOf, orAbsent, type Stamp } from "./stamp.ts";

export interface Source {
  readonly hash: string;
  readonly text: string;
  /** Why the file is not indexed. */
  readonly skipped: string | undefined;
  readonly reach: Reach;
}

/** Who sees a file's declarations: its importers, everyone (a `script`), or both (a module that `augments`). */
export type Reach = "module" | "script" | "augments";

const invalidMark = "!";

/** Whether the source with this hash is not valid in its encoding. */
export function isInvalidSource(hash: string): boolean {
  return hash.startsWith(invalidMark);
}

/** Nothing, when the file has vanished. */
export function readSource(path: string, stamp: Stamp, maxBytes: number): Source | undefined {
  if (stamp.size > maxBytes) {
    return skipped(`it has ${stamp.size} bytes, over the ${maxBytes} of limits.maxFileBytes in rie.config.json`);
  }
  try {
    const bytes = orAbsent(() => fs.readFileSync(path));
    if (!bytes) return undefined;
    const text = decodeText(bytes);
    if (isBinary(text)) return skipped("it is binary, or UTF-16 without a byte order mark");
    const hash = (isValidText(bytes) ? "" : invalidMark) + hashOf(bytes);
    return { hash, text, skipped: undefined, reach: reachOf(path, text) };
  } catch (error) {
    if (systemErrorCode(error) === "EACCES" || systemErrorCode(error) === "EPERM") return skipped("it may not be read");
    throw error;
  }
}

function skipped(reason: string): Source {
  return { hash: hashOf(reason), text: "", skipped: reason, reach: "module" };
}

/** Source may hold a stray NUL in a string, so one alone does not count. */
export function isBinary(text: string): boolean {
  const head = text.slice(0, 8000);
  if (!head.includes("\0")) return false;
  let controls = 0;
  for (const character of head) if (character < "\t" || character === "\uFFFD") controls++;
  return controls > head.length / 20;
}

/** Decided from the text, because programs are planned before anything is parsed. In doubt it gives the wider reach. */
export function reachOf(path: string, text: string): Reach {
  if (isParsedFile(path)) return "module";
  if (isScript(path, text)) return "script";
  const augments = /\b(?:declare\s+(?:global\b|module\s*["'])|export\s+as\s+namespace\b)|^\/\/\/\s*<reference\s/m;
  return augments.test(text) ? "augments" : "module";
}

function isScript(path: string, text: string): boolean {
  if (/(?<!\.d)\.[cm][jt]s$/.test(path)) return false;
  const commonJs = /\.jsx?$/.test(path);
  let hasCode = false;
  let end = 0;
  const tokens =
    /\/\*[\s\S]*?\*\/|\/\/.*|`[^`]*`|"[^"\n]*"|'[^'\n]*'|^(import[\s{*"']|export[\s{*])|\b(require\(|module\.exports\b|exports\.)/gm;
  for (const token of text.matchAll(tokens)) {
    if (token[1] || (token[2] && commonJs)) return false;
    hasCode ||= token[2] !== undefined || text.slice(end, token.index).trim() !== "";
    end = token.index + token[0].length;
  }
  return hasCode || text.slice(end).trim() !== "";
}
