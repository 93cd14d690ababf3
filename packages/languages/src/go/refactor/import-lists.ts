import { compareText, indentAt, insertion, lineEndAt, type TextEdit } from "@rie/model";
import { endOfLine, linesAround, removal } from "../../refactor/move/lines.ts";
import type { Import, Range } from "../../syntax/parsed-file.ts";

export interface ImportSpec {
  readonly path: string;
  readonly alias: string;
}

/** Changes, drops and adds imports. Neighbouring lines stay sorted, as gofmt wants them. */
export function editImports(
  text: string,
  imports: readonly Import[],
  changed: ReadonlyMap<Import, ImportSpec | undefined>,
  added: readonly ImportSpec[],
): TextEdit[] {
  const runs: Import[][] = [];
  const edits: TextEdit[] = [];
  for (const entry of imports) {
    const lines = isStatement(text, entry) ? undefined : linesAround(text, entry);
    const previous = runs.at(-1)?.at(-1);
    const spec = changed.get(entry);
    if (lines && previous && linesAround(text, previous)?.end === lines.start) runs.at(-1)?.push(entry);
    else if (lines) runs.push([entry]);
    else if (spec)
      edits.push({
        start: entry.start,
        end: entry.end,
        text: (isStatement(text, entry) ? "import " : "") + textOf(spec),
      });
    else if (changed.has(entry)) edits.push(removal(text, entry));
  }
  const last = runs.at(-1);
  const hasLibraries = last?.some(({ specifier }) => /^[^/]*\./.test(specifier) || changed.size > 0);
  for (const run of runs) {
    const extra = run === last && hasLibraries ? added : [];
    if (extra.length > 0 || run.some((entry) => changed.has(entry))) edits.push(sortedRun(text, run, changed, extra));
  }
  if (added.length === 0 || hasLibraries) return edits;
  const statements = imports.filter((one) => isStatement(text, one) && !changed.has(one));
  return [...edits, newRun(text, added, last?.at(-1), statements.at(-1))];
}

/** After the last entry of a list, or else after the last statement or the package clause. */
function newRun(text: string, added: readonly ImportSpec[], entry?: Import, statement?: Import): TextEdit {
  const lineEnd = lineEndAt(text, 0);
  const specs = added.toSorted((a, b) => compareText(a.path, b.path)).map(textOf);
  const lead = entry ? indentAt(text, entry.start) : "import ";
  const lines = specs.map((spec) => lineEnd + lead + spec).join("");
  const clause = /^\uFEFF?[ \t]*package\s+\w+/m.exec(text);
  const anchor = entry?.end ?? (clause?.index ?? 0) + (clause?.[0].length ?? 0);
  const after = entry ? undefined : statement;
  return insertion(endOfLine(text, after?.end ?? anchor), after ? lines : lineEnd + lines);
}

/** As opposed to an entry of a list. */
function isStatement(text: string, { start }: Import): boolean {
  return /^import\b/.test(text.slice(start, start + 7));
}

function sortedRun(
  text: string,
  run: readonly Import[],
  changed: ReadonlyMap<Import, ImportSpec | undefined>,
  added: readonly ImportSpec[],
): TextEdit {
  const ranges = run.map((entry) => linesAround(text, entry) as Range);
  const [start = 0, end = 0] = [ranges[0]?.start, ranges.at(-1)?.end];
  const indent = indentAt(text, run[0]?.start ?? 0);
  const lines = [
    ...run.flatMap((entry, at) => {
      const spec = changed.get(entry);
      const own = spec ? textOf(spec) : text.slice(entry.start, entry.end);
      const line = indent + own + text.slice(entry.end, ranges[at]?.end);
      return spec || !changed.has(entry) ? { path: spec?.path ?? entry.specifier, line } : [];
    }),
    ...added.map((spec) => ({ path: spec.path, line: indent + textOf(spec) + lineEndAt(text, start) })),
  ].sort((a, b) => compareText(a.path, b.path));
  const blank = lines.length === 0 ? /(?<=\n)\r?\n$/.exec(text.slice(Math.max(0, start - 3), start))?.[0] : undefined;
  return { start: start - (blank?.length ?? 0), end, text: lines.map(({ line }) => line).join("") };
}

function textOf({ path, alias }: ImportSpec): string {
  return `${alias && `${alias} `}"${path}"`;
}
