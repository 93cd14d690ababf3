import { anyOf, compareText, insertion, lineEndAt, lineStart, type TextEdit } from "@rie/model";
import { endOfLine, linesAround, removal } from "../../refactor/move/lines.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Range } from "../../syntax/parsed-file.ts";
import { isJava, packageOf } from "../resolve/declared.ts";

/** With its semicolon. */
export function packageLineIn(text: string, name: string): Range | undefined {
  if (name === "") return undefined;
  const path = name
    .split(".")
    .map((step) => `\`?${anyOf([step])}\`?`)
    .join(String.raw`\s*\.\s*`);
  const lines = text.matchAll(new RegExp(String.raw`\bpackage\s+${path}(?![\w.])(?:[ \t]*;)?`, "g"));
  const found = [...lines].find(
    ({ index }) => !/^\s*(?:\*|\/[/*])(?!.*\*\/|\/)/.test(text.slice(lineStart(text, index), index)),
  );
  return found && { start: found.index, end: found.index + found[0].length };
}

export function editImports(text: string, unit: Unit, added: readonly string[], dropped: readonly Range[]): TextEdit[] {
  const runs: Range[] = [];
  for (const { start, end } of dropped.toSorted((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    const follows = last && added.length === 0 && /^\r?\n$/.test(text.slice(last.end, start));
    runs.push({ start: (follows ? runs.pop()?.start : undefined) ?? start, end });
  }
  // A blank line stays where new lines may come.
  const removed = runs.map((run) =>
    added.length > 0 ? { ...(linesAround(text, run) ?? run), text: "" } : removal(text, run),
  );
  return [...removed, ...addedImports(text, unit, added)];
}

/** Each goes to its place in the alphabet, among the imports that are not static. */
function addedImports(text: string, unit: Unit, names: readonly string[]): TextEdit[] {
  const lineEnd = lineEndAt(text, unit.imports[0]?.start ?? 0);
  const lineOf = (name: string): string => `import ${name}${isJava(unit) ? ";" : ""}`;
  const sorted = names.toSorted(compareText);
  const plain = unit.imports.filter(({ start, end }) => !/^import\s+static\b/.test(text.slice(start, end)));
  const last = plain.at(-1) ?? unit.imports.at(-1);
  if (last)
    return sorted.map((name) => {
      const next = plain.find(({ specifier }) => specifier > name);
      const at = next?.start ?? linesAround(text, last)?.end ?? last.start;
      return insertion(at, `${at === text.length && !text.endsWith("\n") ? lineEnd : ""}${lineOf(name)}${lineEnd}`);
    });
  if (sorted.length === 0) return [];
  const lines = sorted.map(lineOf).join(lineEnd);
  const line = packageLineIn(text, packageOf(unit));
  if (!line)
    return [insertion(/^\uFEFF?(?:[\s\S]*^@file:.*\s*)?/m.exec(text)?.[0].length ?? 0, lines + lineEnd.repeat(2))];
  return linesAround(text, line)
    ? [insertion(endOfLine(text, line.end), lineEnd.repeat(2) + lines)]
    : [insertion(line.end, lineEnd + lines + lineEnd)];
}
