import fs from "node:fs";
import path from "node:path";
import type { Repository } from "@rie/engine";
import type { IndexedSymbol } from "../tools/all-symbols.ts";

type Change = { readonly op: "delete" } | { readonly op: "replace" | "insert_after"; readonly code: string };

export interface Tally {
  sound: number;
  blocked: number;
  broken: number;
  passed: number;
}

/**
 * Dry runs on evenly spaced functions. Deleting one, adding a line above it and writing it twice leave the syntax sound.
 * Dropping its last closing parenthesis does not, unless that stands in a comment or a string.
 */
export async function tryEdits(
  repository: Repository,
  symbols: readonly IndexedSymbol[],
  most: number,
): Promise<Tally> {
  const functions = symbols.filter(({ kind, line, end_line }) => /function|method/.test(kind) && end_line > line + 2);
  const tally = { sound: 0, blocked: 0, broken: 0, passed: 0 };
  const step = Math.ceil(functions.length / most);
  for (const { symbol, file } of functions.filter((_, position) => position % step === 0)) {
    const { spans: [[first, last] = [0, 0]] = [] } = await repository.call("read", { target: symbol });
    const lines = fs.readFileSync(path.join(repository.root, file), "utf8").split(/\r?\n/);
    const code = lines.slice(first - 1, last).join("\n");
    const isRejected = async (edit: Change, isSound: boolean): Promise<boolean> => {
      const { status, errors = [] } = await repository.call("edit", {
        edits: [{ ...edit, symbol }],
        dry_run: true,
      });
      const rejected = status === "refused" || errors.some((error) => error.code === "syntax");
      if (rejected === isSound) console.error(`${symbol}: ${JSON.stringify(edit).slice(0, 30)} was ${status}`);
      return rejected;
    };
    const comment = file.endsWith(".rb") ? "# New." : "// New.";
    const sound: Change[] = [
      { op: "delete" },
      { op: "replace", code: code.replace(/^\s*/, `$&${comment}\n$&`) },
      { op: "insert_after", code },
    ];
    for (const edit of sound) tally.blocked += Number(await isRejected(edit, true));
    tally.sound += sound.length;
    const at = code
      .replace(/(["']).*?\1|(?:\/\/|# |^\s*\*|\/\*).*/gm, (one) => " ".repeat(one.length))
      .lastIndexOf(")");
    if (at < 0) continue;
    tally.broken++;
    tally.passed += Number(!(await isRejected({ op: "replace", code: code.slice(0, at) + code.slice(at + 1) }, false)));
  }
  return tally;
}
