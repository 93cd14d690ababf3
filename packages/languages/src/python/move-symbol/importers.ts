// How other modules take a name from the old one, and how they follow it.
import { anyOf, baseNameOf, groupBy, type TextEditor, wordAt, wordPattern } from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import { staleImport } from "../../refactor/stale-import.ts";
import type { Expression, Name } from "../../syntax/expression.ts";
import type { Import, Range } from "../../syntax/parsed-file.ts";
import type { ModuleNamer } from "./module-namer.ts";
import { scopeOf } from "./top-level.ts";

/** One place where a file asks the old module for a name. With `isPatch`, it replaces the name there. */
export type Ask = { readonly file: string; readonly name: string; readonly isPatch?: boolean } & (
  | { readonly kind: "import" | "star"; readonly entry: Import }
  | { readonly kind: "attribute"; readonly receiver: Range; readonly head: Name }
  | { readonly kind: "string"; readonly module: Range }
);

export function asksOf(family: UnsavedFamily, namer: ModuleNamer, source: string, names: readonly string[]): Ask[] {
  const { resolver } = family;
  const word = new RegExp(`${wordPattern(names)}|import \\*`);
  const dotted = new RegExp(
    String.raw`(\b(?:patch|setattr|delattr)\(\s*)?["'](\w+(?:\.\w+)*)[.:](${anyOf(names)})(?:\.\w+)*["']`,
    "dg",
  );
  const listed = resolver.unitOf(source).facts.all;
  const starred = names.filter((name) => listed?.includes(name) ?? !name.startsWith("_"));
  return family.files.flatMap((file): Ask[] => {
    const [text, unit] = [family.textOf(file), resolver.unitOf(file)];
    if (file === source || names.length === 0 || !word.test(text)) return [];
    const imports = unit.imports.flatMap((entry): Ask[] => {
      if (entry.name === undefined || namer.homeOf(entry.specifier, file) !== source) return [];
      if (entry.name !== "*")
        return names.includes(entry.name) ? [{ kind: "import", file, name: entry.name, entry }] : [];
      const isPassedOn = (name: string): boolean =>
        baseNameOf(file) === "__init__.py" ||
        family.files.some((other) => other !== source && wordAt(family.textOf(other), name) !== undefined);
      return starred.filter(isPassedOn).map((name) => ({ kind: "star", file, name, entry }));
    });
    resolver.memo.nextFile();
    const attributes = family.usesOf(file).flatMap((use): Ask[] => {
      const isNamed = /^(?:(?:[gs]et|has|del)attr|object|spy)$/.test(use.name);
      const [of] = isNamed
        ? (use.args ?? [])
        : [use.kind === "member" && names.includes(use.name) ? use.of : undefined];
      const head = of && headOf(of);
      if (!head || (of.kind !== "name" && of.kind !== "member")) return [];
      const receiver = { start: head.at, end: of.at + of.name.length };
      const name = isNamed ? (/^\s*,\s*["'](\w+)["']/.exec(text.slice(receiver.end))?.[1] ?? "") : use.name;
      const isSource =
        names.includes(name) && resolver.bind(of, unit).some((one) => one.kind === "module" && one.id === source);
      const isPatch = isNamed ? !/^(?:get|has)/.test(use.name) : use.role === "write";
      return isSource ? [{ kind: "attribute", file, name, receiver, head, isPatch }] : [];
    });
    const strings = [...text.matchAll(dotted)].flatMap(
      ({ 1: patch, 2: specifier = "", 3: name = "", indices }): Ask[] => {
        const [start = 0, end = 0] = indices?.[2] ?? [];
        const isModule = (patch !== undefined || specifier.includes(".")) && namer.homeOf(specifier, file) === source;
        return isModule ? [{ kind: "string", file, name, module: { start, end }, isPatch: patch !== undefined }] : [];
      },
    );
    return [...imports, ...attributes, ...strings];
  });
}

export interface Destination {
  readonly to: string;
  /** Whether a file that no longer takes anything from the old module must still load it. */
  readonly keepsLoading: boolean;
}

/** Points one file's asks at the new module. Returns whether the file can name it. */
export async function redirect(
  editor: TextEditor,
  asks: readonly Ask[],
  family: UnsavedFamily,
  namer: ModuleNamer,
  { to, keepsLoading }: Destination,
): Promise<boolean> {
  const { file, text } = editor;
  const unit = family.resolver.unitOf(file);
  const statementOf = (ask: Ask): Import | undefined => {
    if (ask.kind !== "attribute") return ask.kind === "string" ? undefined : ask.entry;
    return unit.imports[
      unit.named(scopeOf(ask.head, unit), ask.head.name).find(({ entry }) => entry !== undefined)?.entry ?? -1
    ];
  };
  for (const own of groupBy(
    asks,
    (ask) => `${ask.kind} ${ask.kind === "string" ? ask.module.start : statementOf(ask)?.start}`,
  ).values()) {
    const [first] = own;
    const entry = statementOf(first);
    const name = namer.nameOf(
      to,
      file,
      first.kind === "string" ? text.slice(first.module.start, first.module.end) : (entry?.specifier ?? ""),
    );
    if (name === undefined || (first.kind !== "string" && !entry)) return false;
    if (first.kind === "string") editor.replace(first.module.start, first.module.end, name);
    else if (first.kind === "star")
      editor.addBelow(first.entry, `from ${name} import ${own.map((ask) => ask.name).join(", ")}`);
    else if (first.kind === "import")
      await splitImport(
        editor,
        own.flatMap((ask) => statementOf(ask) ?? []),
        name,
        unit.imports,
        keepsLoading,
      );
    else if (first.kind === "attribute") {
      const uses = family
        .usesOf(file)
        .filter((use) => use.kind === "name" && use.name === first.head.name && use.at !== entry?.at);
      const isLast = !keepsLoading && uses.length === own.length && entry?.exportedAs === undefined;
      await throughModule(editor, own, entry as Import, name, isLast ? unit.imports : undefined);
    }
  }
  return true;
}

async function splitImport(
  editor: TextEditor,
  entries: readonly Import[],
  module: string,
  all: readonly Import[],
  keepsLoading: boolean,
): Promise<void> {
  const statement = entries[0] as Import;
  if (!keepsLoading && all.filter(({ start }) => start === statement.start).length === entries.length) {
    const start = statement.start + (/^from\s*/.exec(editor.text.slice(editor.now(statement.start)))?.[0].length ?? 0);
    return editor.replace(start, start + statement.specifier.length, module);
  }
  const names = entries.map(
    ({ at = 0 }) => /^\p{ID_Continue}+(?:\s+as\s+\p{ID_Continue}+)?/u.exec(editor.text.slice(editor.now(at)))?.[0],
  );
  editor.addBelow(statement, `from ${module} import ${names.join(", ")}`);
  for (const entry of entries) await dropImport(editor, entry, keepsLoading);
}

/** The name stays an attribute, so that a patch of the new module reaches it. With `all`, the old import goes. */
async function throughModule(
  editor: TextEditor,
  asks: readonly Ask[],
  entry: Import,
  module: string,
  all: readonly Import[] | undefined,
): Promise<void> {
  const [, parent = "", last = ""] = /^(.*?)([^.]+)$/.exec(module) ?? [];
  let local = last;
  while (wordAt(editor.text.replace(/(["']).*?\1|\.\w+/g, ""), local) !== undefined) local += "_module";
  const from = parent && `from ${/^\.+$/.test(parent) ? parent : parent.slice(0, -1)} `;
  for (const ask of asks) if (ask.kind === "attribute") editor.replace(ask.receiver.start, ask.receiver.end, local);
  editor.addBelow(entry, `${from}import ${last}${local === last ? "" : ` as ${local}`}`);
  if (all && (entry.name !== undefined || all.filter(({ start }) => start === entry.start).length === 1))
    await dropImport(editor, entry, false);
}

/** Takes one name out of a `from` import, or else the whole statement. */
export async function dropImport(editor: TextEditor, { at, start, end }: Import, keepsLoading: boolean): Promise<void> {
  const { file, text } = editor;
  const whole = {
    start: editor.now(start),
    end: editor.now(end - 1) + 1,
    docStart: editor.now(start),
    commentStart: editor.now(start),
  };
  const stale = at === undefined ? [] : [editor.now(at)];
  editor.remove(
    (await staleImport({ file, text, before: text, stale, hasEffects: () => keepsLoading })) ?? { span: whole },
  );
}

function headOf(expression: Expression): Name | undefined {
  if (expression.kind === "member") return headOf(expression.of);
  return expression.kind === "name" ? expression : undefined;
}
