import type { Edit } from "@rie/edit/ops";
import { groupBy } from "@rie/model";
import { type Dependency, importStyleOf, printImports, type Sources } from "@rie/typescript/compiler";

/** The edits that take each of a dependency's values from its own file, by `specifiers`, and leave the types where they were. */
export function rewriteImports(
  sources: Sources,
  dependency: Dependency,
  specifiers: ReadonlyMap<string, string>,
): Edit[] {
  const { from: file, values } = dependency;
  const text = sources.textOf(file);
  // `replace_text` takes any line ends, and writes the file's own.
  const plain = (part: string): string => part.replaceAll("\r\n", "\n");
  return (dependency.rewritable ?? []).map((statement) => {
    const { start, end, names, request } = statement;
    const style = importStyleOf(text, statement);
    const moved = values.filter(({ written }) => names.includes(written));
    const left = names.filter((name) => !moved.some(({ written }) => written === name));
    const direct = [...groupBy(moved, ({ home }) => home?.file ?? "")].flatMap(([home, some]) => {
      const renamed = some.map(({ written, home }) => ({ ...written, imported: home?.name ?? "" }));
      return printImports(renamed, specifiers.get(home) ?? "", false, style);
    });
    // A `const enum` is erased but is no type, so what the compiler drops by itself stays as it was written.
    const marksTypes =
      sources.get(file)?.keepsImports ||
      left.every(({ typeOnly, uses }) => typeOnly || (uses.length === 0 && statement.keyword === "import")) ||
      left[0]?.local === "";
    const comments = text.slice(start, statement.specifier[0]).match(/\/\/.*|\/\*[\s\S]*?\*\//g) ?? [];
    const lines = [...comments, ...direct, ...printImports(left, request.specifier, marksTypes === true, style)];
    const indent = /[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0] ?? "";
    const [before, after] = contextOf(text, start, end);
    const [old, written] = [text.slice(start, end), lines.join(`\n${indent}`)];
    return { op: "replace_text", file, old: plain(before + old + after), new: plain(before + written + after) };
  });
}

/** `replace_text` needs a text that occurs once, and a statement may also stand in a comment or a string. */
function contextOf(text: string, start: number, end: number): [before: string, after: string] {
  for (let more = 0; ; more++) {
    const [from, to] = [Math.max(0, start - more), end + Math.max(0, more - 2 + (start < more ? 2 : 0))];
    const part = text.slice(from, to);
    const splitsLineEnd = (text[from - 1] === "\r" && text[from] === "\n") || part.endsWith("\r");
    const isOnce = text.indexOf(part) === text.lastIndexOf(part) && !splitsLineEnd;
    if (isOnce || part === text) return [text.slice(from, start), text.slice(end, to)];
  }
}
