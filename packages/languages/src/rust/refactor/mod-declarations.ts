import { posix } from "node:path";
import {
  baseNameOf,
  directoryOf,
  indentAt,
  insertion,
  lineEndAt,
  lineStart,
  type Refusal,
  type TextEdit,
} from "@rie/model";
import { pathAt } from "../../manifests.ts";
import { endOfLine, removal } from "../../refactor/move/lines.ts";
import type { Move, MovePlan } from "../../refactor/move/rules.ts";
import type { Mention } from "../../refactor/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import type { Place } from "../resolve/modules.ts";
import { lineOf, type Module, type ModuleTree, pathsOf } from "./module-tree.ts";

/** Renames each `mod`, or takes it to its new parent with its attributes. A parent that is missing gets a file. */
export function moduleDeclarations(
  move: Move,
  tree: ModuleTree,
): Required<Pick<MovePlan, "edits" | "created">> | Refusal {
  const { before } = move;
  const edits = [...tree.modules.units.values()].flatMap((unit) => pathAttributes(move, unit));
  const arrivals = new Map<Module, string[]>();
  const arrive = (parent: Module | undefined, text: string): void => {
    if (parent) arrivals.set(parent, [...(arrivals.get(parent) ?? []), text]);
  };
  const offered = new Set<Module>();
  for (const module of [...tree.changed, ...tree.created.keys()]) {
    const fault = clashOf(module, move, tree) ?? conditionGained(module, move, tree);
    if (fault) return { refused: fault };
    for (const { unit, entry } of module.place ? tree.mountsByName(module.place.unit) : []) {
      const { file } = unit;
      const text = before.textOf(file);
      const at = text.lastIndexOf(module.name, entry.end - module.name.length);
      const name = { start: text.startsWith("r#", at - 2) ? at - 2 : at, end: at + module.name.length };
      if (module.now.parent === module.parent) {
        edits.push({ file, ...name, text: module.now.name });
        continue;
      }
      const start = startWithAttributes(text, entry.start);
      const lost = lineOf(module, "before").filter((one) => !lineOf(module, "after").includes(one));
      const own = text.slice(start, name.start) + module.now.name + text.slice(name.end, entry.end);
      arrive(module.now.parent, [...lost.flatMap((one) => conditionsOf(one, move, tree)), own].join("\n"));
      edits.push({ file, ...removal(text, { start, end: entry.end }) });
      if (entry.marks?.includes("pub")) for (const above of lineOf(module, "after")) offered.add(above);
    }
  }
  for (const module of tree.created.keys())
    arrive(module.parent, `${offered.has(module) ? "pub " : ""}mod ${module.name};`);
  const { added, created } = placeArrivals(move, tree, arrivals);
  return { edits: [...edits, ...added], created };
}

function placeArrivals(
  move: Move,
  tree: ModuleTree,
  arrivals: ReadonlyMap<Module, readonly string[]>,
): { added: Mention[]; created: Map<string, string> } {
  const added: Mention[] = [];
  const created = new Map<string, string>();
  const hasModFiles = move.before.files.some((file) => baseNameOf(file) === "mod.rs" && !/(?:^|\/)tests\//.test(file));
  for (const [parent, texts] of arrivals) {
    const folder = tree.created.get(parent) ?? "";
    const lines = texts.join("\n").split(/\r?\n[ \t]*/);
    // Beside a crate's root in `tests` or `examples`, a file would be a crate of its own.
    const isInside = hasModFiles || /(?:^|\/)(?:tests|examples|benches|bin)$/.test(directoryOf(folder));
    if (parent.place) added.push({ file: parent.place.unit.file, ...addition(move, parent.place, lines) });
    else
      created.set(
        isInside || move.moves.has(`${folder}.rs`) ? `${folder}/mod.rs` : `${folder}.rs`,
        `${lines.join("\n")}\n`,
      );
  }
  return { added, created };
}

/** After the other `mod` statements, so that it sees their macros. One that brings macros comes first. */
function addition({ before }: Move, { unit, scope }: Place, lines: readonly string[]): TextEdit {
  const text = before.textOf(unit.file);
  const own = unit.imports.filter((entry) => entry.scope === scope);
  const siblings = own.filter(
    ({ marks, specifier }) => marks?.includes("mod") && !marks.includes("cfg") && !specifier.endsWith(".rs"),
  );
  const items = unit.declarations.filter((one) => one.span && (one.scope === scope || one.kind === "attachment"));
  const macro = items.findLast(({ space }) => space === "macro")?.span;
  const last = lines.includes("#[macro_use]") ? undefined : (siblings.at(-1) ?? macro);
  const lineEnd = lineEndAt(text, last?.end ?? 0);
  if (last) {
    const indent = indentAt(text, last.start);
    const at = Math.min(endOfLine(text, last.end) + lineEnd.length, text.length);
    const lead = text[at - 1] === "\n" ? "" : lineEnd;
    return insertion(at, lead + lines.map((line) => indent + line + lineEnd).join(""));
  }
  const body = unit.ownerOf(scope);
  const start = body ? text.indexOf("{", body.at) + 1 : 0;
  const head = /\uFEFF?(?:\s*(?:\/\/(?!\/).*|\/\*(?!\*)[\s\S]*?\*\/|#!\[(?:[^[\]]|\[[^\]]*\])*\]))*\s*/y;
  Object.assign(head, { lastIndex: start }).test(text);
  const separator = lineEnd + indentAt(text, head.lastIndex);
  const isEnd = head.lastIndex === text.length;
  const lead = isEnd && /[^\n]$/.test(text) ? lineEnd : "";
  return insertion(head.lastIndex, lead + lines.join(separator) + lineEnd + (isEnd ? "" : separator));
}

/** Where an item starts with the attributes and the comments that touch it. */
export function startWithAttributes(text: string, item: number): number {
  for (let start = item; ; ) {
    let end = start;
    while (end > 0 && /\s/.test(text[end - 1] ?? "")) end--;
    const line = text.slice(lineStart(text, end), end);
    const isComment = /^\s*\/\/(?!!)/.test(line);
    const isTouching = text.slice(end, start).split("\n").length <= 2;
    const bare = line.replace(/\s*\/\/.*/, "");
    const attribute = !isComment && bare.endsWith("]") ? text.lastIndexOf("#[", end) : -1;
    if (isComment && ((isTouching && lineStart(text, end) > 0) || /^\s*\/\/\//.test(line)))
      start = end - line.trimStart().length;
    else if (attribute >= 0 && attribute > text.lastIndexOf("#![", end)) start = attribute;
    else return start;
  }
}

/** The `#[cfg]` attributes of a module's declaration. */
function conditionsOf({ place }: Module, { before }: Move, tree: ModuleTree): string[] {
  if (!place) return [];
  const inline = place.unit.ownerOf(place.scope);
  const [mount] = tree.modules.mountsOf(place.unit);
  const text = before.textOf((inline ?? mount ?? place).unit.file);
  const [start = 0, end = 0] = inline ? [inline.span?.start, inline.at] : [mount?.entry?.start, mount?.entry?.start];
  return text.slice(startWithAttributes(text, start), end).match(/#\[cfg\([^\]]*\]/g) ?? [];
}

function conditionGained(module: Module, move: Move, tree: ModuleTree): string | undefined {
  const had = lineOf(module, "before").flatMap((one) => conditionsOf(one, move, tree));
  const gained = lineOf(module, "after")
    .flatMap((one) => conditionsOf(one, move, tree))
    .find((one) => !had.includes(one));
  return gained && `${module.place?.unit.file} would be built only with ${gained}. Choose another place.`;
}

function clashOf(module: Module, { before }: Move, tree: ModuleTree): string | undefined {
  const { name, parent } = module.now;
  if (!parent?.place) return undefined;
  const { unit, scope } = parent.place;
  const rivals = tree.names.declared(parent.place, name, "type")?.filter((value) => {
    const place = tree.modules.of(value);
    const other = place && tree.at(place);
    return (
      !other ||
      (other !== module && other.now.name === name && (other.parent !== parent || other.now.parent === parent))
    );
  });
  const isCrate =
    scope === 0 &&
    tree.names.imports.crate(name, unit) &&
    new RegExp(String.raw`(?<![\w:])${name}::`).test(before.textOf(unit.file));
  return rivals?.length || (isCrate && name !== module.name)
    ? `"${name}" has another meaning in ${unit.file}. Choose another name.`
    : undefined;
}

/** `#[path]` counts from the folder of its file. */
function pathAttributes({ before, moved }: Move, { file, imports }: Unit): Mention[] {
  return imports.flatMap((entry: Import) =>
    pathsOf(entry).flatMap((written) => {
      const target = moved(pathAt(directoryOf(file), written));
      const isSame = pathAt(directoryOf(moved(file)), written) === target;
      if (isSame || entry.scope !== 0 || entry.specifier.endsWith(".rs")) return [];
      const start = before.textOf(file).lastIndexOf(`"${written}"`, entry.start) + 1;
      const text = posix.relative(`/${directoryOf(moved(file))}`, `/${target}`);
      return start > 0 ? { file, start, end: start + written.length, text } : [];
    }),
  );
}
