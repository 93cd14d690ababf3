// The names by which a component refers to itself and to its own scripts, with no type to say so.
import { type FileEdit, isComponentFile, type Moves, type TextEdit, type WorkingCopy } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import type { LanguageService } from "../language-service.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";
import type { Range } from "./conversion.ts";
import { componentName } from "./declare-component.ts";
import { folded } from "./mapping.ts";
import { mappingBehind } from "./scripts-tree.ts";
import { spelledLike } from "./template-mentions.ts";

/** Where a rename has left a component's scripts with `name` in place of `old`, its tags and strings follow. */
export async function ownNameRespellings(
  service: LanguageService,
  copy: WorkingCopy,
  files: Iterable<string>,
  old: string,
  name: string,
): Promise<FileEdit[]> {
  const changes: FileEdit[] = [];
  for (const file of [...new Set(files)].filter(isComponentFile)) {
    const tree = await service.parse(file, copy.text(file));
    const { text, map } = mappingBehind(tree);
    const declared = namesIn(tree, file);
    if (declared.has(old) || !declared.has(name)) continue;
    const names = (map.ownNames ?? []).filter(({ start, end }) => text.slice(start, end) === old);
    const tags = /^[A-Z]/.test(old) ? tagEdits(text, map.tags, old, name) : [];
    const edits = [...names.map(({ start, end }) => ({ start, end, text: name })), ...tags];
    if (edits.length > 0) changes.push({ kind: "edit", file, edits });
  }
  return changes;
}

/** A Vue component's own tag goes by its file's name, unless its scripts give that name a meaning. It edits the old paths. */
export async function ownTagRespellings(
  service: LanguageService,
  copy: WorkingCopy,
  moves: Moves,
): Promise<FileEdit[]> {
  const changes: FileEdit[] = [];
  for (const [file, to] of moves) {
    const [old, name] = [componentName(file), componentName(to)];
    if (!file.endsWith(".vue") || old === name) continue;
    const tree = await service.parse(file, copy.text(file));
    const { text, map } = mappingBehind(tree);
    const given = [...tree.text.matchAll(/\bname\s*:\s*["'`]([\w-]+)/g)].map(([, one = ""]) => one);
    if ([...namesIn(tree, file), ...given].some((one) => /^[A-Z]|-/.test(one) && folded(one) === folded(old))) continue;
    const edits = tagEdits(text, map.tags, old, name);
    if (edits.length > 0) changes.push({ kind: "edit", file, edits });
  }
  return changes;
}

function tagEdits(text: string, tags: readonly Range[] = [], old: string, name: string): TextEdit[] {
  return tags.flatMap(({ start, end }) => {
    const written = text.slice(start, end);
    return folded(written) === folded(old) ? { start, end, text: spelledLike(written, old, name) } : [];
  });
}

function namesIn(scripts: SourceFile, file: string): Set<string> {
  const { symbols, bindings } = readTypeScript(scripts, file);
  const [component, ...others] = symbols;
  const own = others.filter(({ parent, modifiers }) => !parent || parent === component?.key || modifiers[0] === "prop");
  return new Set([...own.map(({ name }) => name), ...[...bindings.values()].map(({ node }) => node.getText())]);
}
