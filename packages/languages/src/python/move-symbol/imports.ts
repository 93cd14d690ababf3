// The imports of the two modules of a move.
import { groupBy, insertion, type TextEditor } from "@rie/model";
import type { Import } from "../../syntax/parsed-file.ts";
import { builtinNames } from "../resolve/standard-names.ts";
import { dropImport } from "./importers.ts";
import type { ModuleNamer } from "./module-namer.ts";
import type { Selection } from "./selection.ts";
import type { Bound, Statement, TopLevel } from "./top-level.ts";

/** Without a `name`, it imports the module itself. */
export interface NewImport {
  readonly module: string;
  readonly name?: string | undefined;
  readonly alias?: string | undefined;
  /** Whether only type checkers run it. */
  readonly isErased?: boolean;
}

/** What moved code takes from other modules than its old one, as the new one must write it. Or else why it cannot. */
export function carriedImports(
  source: TopLevel,
  target: TopLevel,
  { inside }: Selection,
  namer: ModuleNamer,
): NewImport[] | string {
  const used = new Set(inside.map(({ name }) => name));
  const hasUnbound = [...used].some(
    (name) => !source.declaring.has(name) && !source.imports.has(name) && !builtinNames.has(name),
  );
  const stars = source.unit.imports
    .filter(({ name }) => hasUnbound && name === "*")
    .map((entry) => ({ name: "*", entry }));
  const bound = [...source.imports.values()].flat().filter(({ name }) => used.has(name));
  const identity = ({ specifier, name }: Import, file: string): string =>
    `${namer.homeOf(specifier, file) ?? specifier} ${name}`;
  const imports: NewImport[] = futuresOf(source)
    .filter((name) => !futuresOf(target).includes(name))
    .map((name) => ({ module: "__future__", name }));
  for (const { name, entry } of [...stars, ...bound].sort((a, b) => a.entry.start - b.entry.start)) {
    const isTop = entry.marks?.includes("top") === true;
    if (identity(entry, source.file) === `${target.file} ${name}`) continue;
    const present = target.imports.get(name)?.map((one) => one.entry) ?? [];
    const same = present.filter((other) => identity(other, target.file) === identity(entry, source.file));
    if (same.some(({ load }) => load !== "erased" || entry.load === "erased")) continue;
    const module = namer.carried(entry.specifier, source.file, target.file);
    if (module === undefined || (isTop && module !== entry.specifier))
      return `it needs ${name}, which ${target.file} cannot import`;
    if (
      target.declaring.has(name) ||
      present.some((other) => !same.includes(other) && !(isTop && other.marks?.includes("top")))
    )
      return `${name} means something else in ${target.file}. Rename one of the two first`;
    imports.push({
      module,
      name: entry.name,
      alias: isTop || name === entry.name ? undefined : name,
      isErased: entry.load === "erased",
    });
  }
  const needsFlag =
    imports.some(({ isErased }) => isErased) && !target.imports.has("TYPE_CHECKING") && !used.has("TYPE_CHECKING");
  return needsFlag ? [...imports, { module: "typing", name: "TYPE_CHECKING" }] : imports;
}

/** Below the imports that open the module. */
export function addImports(editor: TextEditor, module: TopLevel, imports: readonly NewImport[]): void {
  const code = module.statements.findIndex(
    ({ kind, code }, at) => kind !== "import" && kind !== "typing" && !(at === 0 && isDocstring(code)),
  );
  const head = module.statements.slice(0, code < 0 ? undefined : code);
  const [futures, others] = [true, false].map((wanted) =>
    imports.filter((one) => (one.module === "__future__") === wanted),
  );
  const erased = printed((others ?? []).filter(({ isErased }) => isErased)).map((line) => `    ${line}`);
  const blocks = [
    printed((others ?? []).filter(({ isErased }) => !isErased)),
    erased.length > 0 ? ["if TYPE_CHECKING:", ...erased] : [],
  ];
  const add = (after: Statement | undefined, text: string): void => {
    if (text === "") return;
    const isJoined = after?.kind === "import" && !text.startsWith("if ") && !after.code.includes("__future__");
    const [first] = module.statements;
    const top = first ? editor.now(first.start) : 0;
    const isFirst = editor.text.slice(0, top).trim() === "" || !first || !text.includes("__future__");
    const rest = editor.text.slice(isFirst ? top : 0);
    const gap = /^(?:@|def |async def |class )/m.exec(rest.replace(/^(?:#.*\s)*/, ""))?.index === 0 ? "\n\n\n" : "\n\n";
    if (after) editor.apply(insertion(editor.endOfLine(after.end), (isJoined ? "\n" : "\n\n") + text));
    else editor.apply(insertion(isFirst ? top : 0, text + (rest === "" ? "\n" : gap)));
  };
  const texts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  const future = printed(futures ?? []).join("\n");
  const docstring = head[0] && isDocstring(head[0].code) ? head[0] : undefined;
  const last = head.findLast(({ kind }) => kind !== "typing") ?? head.at(-1);
  const isBare = last === docstring;
  add(last, [isBare ? future : "", ...texts].filter(Boolean).join("\n\n"));
  if (!isBare) add(docstring, future);
}

/** A block for type checkers goes with its last import. */
export async function dropImports(
  editor: TextEditor,
  module: TopLevel,
  dropped: readonly Bound[],
  keepsLoading: (entry: Import) => boolean,
): Promise<void> {
  const all = [...module.imports.values()].flat();
  for (const [statement, own] of groupBy(dropped, (one) => one.statement)) {
    const isWhole = all.filter((one) => one.statement === statement).length === own.length;
    if (statement.kind === "typing" && isWhole) removeStatement(editor, statement);
    else
      for (const { entry } of own)
        if (entry.name !== undefined || all.filter((one) => one.entry.start === entry.start).length === 1)
          await dropImport(editor, entry, keepsLoading(entry));
  }
}

/** Of the blank lines before it and after it, the larger gap stays. */
export function removeStatement(editor: TextEditor, { start, end }: Statement): void {
  const [from, to] = [editor.now(start), editor.now(end - 1) + 1];
  const [before, after] = [editor.text.slice(0, from), editor.text.slice(to)];
  const [above, below] = [before.length - before.trimEnd().length, /^[\s;]*/.exec(after)?.[0].length ?? 0];
  const keepsBelow = before.trim() !== "" && (below > above || below === after.length);
  editor.apply(keepsBelow ? { start: from - above, end: to, text: "" } : { start: from, end: to + below, text: "" });
}

function printed(imports: readonly NewImport[]): string[] {
  const entryOf = ({ module, name = module, alias }: NewImport): string => (alias ? `${name} as ${alias}` : name);
  const statements = groupBy(imports, (one) => (one.name === undefined || one.name === "*" ? one : one.module));
  return [...statements.values()].map(
    (own) => `${own[0].name === undefined ? "" : `from ${own[0].module} `}import ${own.map(entryOf).join(", ")}`,
  );
}

function futuresOf({ statements }: TopLevel): string[] {
  return statements.flatMap(({ code }) => /^from __future__ import\b([\s\S]*)/.exec(code)?.[1]?.match(/\w+/g) ?? []);
}

function isDocstring(code: string): boolean {
  return /^[a-z]?["']/.test(code);
}
