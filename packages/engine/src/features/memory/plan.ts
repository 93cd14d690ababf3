import { isBinary } from "@rie/files";
import { textOnDisk } from "./disk-file.ts";

export interface Plan {
  readonly file: string;
  /** Headings and open items, or without any, the first lines. */
  readonly outline: string[];
  /** An estimate: bytes of UTF-8 ÷ 4. */
  readonly tokens: number;
  /** Absent when there is a `problem`. */
  readonly text?: string;
  readonly problem?: string;
}

export const mostPlanTokens = 4000;

/** The plan as its file has it now. */
export function readPlan(root: string, file: string): Plan {
  const text = textOnDisk(root, file)?.trim();
  if (text === undefined) return { file, outline: [], tokens: 0, problem: "it is gone, or cannot be read" };
  if (isBinary(text)) return { file, outline: [], tokens: 0, problem: "it is not text" };
  const tokens = Math.ceil(Buffer.byteLength(text) / 4);
  if (tokens <= mostPlanTokens) return { file, outline: outlineOf(text), tokens, text };
  const problem = `it has about ${tokens} tokens (bytes ÷ 4), over the limit of ${mostPlanTokens}`;
  return { file, outline: outlineOf(text), tokens, problem };
}

function outlineOf(text: string): string[] {
  const lines = text
    .replace(/^ *(```|~~~)[\s\S]*?^ *\1/gm, "")
    .split("\n")
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !/^\s*(?:[-*+]|\d+[.)]) \[x\]/i.test(line));
  const marked = lines.filter((line) => /^(?:#{1,6}|[-*+]|\d+[.)])\s|^\s+[-*+] \[ \]/.test(line));
  return (marked.length > 1 ? marked : lines).map((line) => line.trim());
}
