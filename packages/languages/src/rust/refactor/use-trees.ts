// The text of `use` statements, also where the grammar leaves it whole: in macros and in the examples of doc comments.
import { applyEdit, type TextEdit } from "@rie/model";
import { withoutItems } from "../../refactor/move/lines.ts";
import type { Range } from "../../syntax/parsed-file.ts";

export interface UseTree extends Range {
  /** With an empty first one for a leading `::`. */
  readonly names: readonly string[];
  /** Where the last of them ends. */
  readonly pathEnd: number;
  readonly children: readonly UseTree[] | undefined;
  /** Whether it ends in a name, and not in `*` or a list. */
  readonly isLeaf: boolean;
}

/** The new path for one from the start of a statement, or nothing to drop the leaf. */
export type Respell = (names: readonly string[], tree: UseTree) => readonly string[] | undefined;

/** The tree that starts at an offset, if a semicolon follows it. */
export function parseUseTree(text: string, start: number, isInComment: boolean): UseTree | undefined {
  const gap = isInComment ? /(?:\s|\/\/[/!] *#?)*/y : /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
  let at = start;
  const next = (): number => {
    Object.assign(gap, { lastIndex: at }).test(text);
    return gap.lastIndex;
  };
  const take = (token: RegExp): string | undefined => {
    const found = Object.assign(token, { lastIndex: next() }).exec(text)?.[0];
    if (found !== undefined) at = token.lastIndex;
    return found;
  };
  const name = /(?:r#|\$)?\p{ID_Continue}+/uy;
  const read = (): UseTree | undefined => {
    const from = next();
    const names = take(/::/y) ? [""] : [];
    let pathEnd = from;
    for (let step = take(name); step !== undefined; step = take(name)) {
      names.push(step);
      pathEnd = at;
      if (take(/::/y)) continue;
      if (take(/as\b/y)) take(name);
      return { start: from, end: at, names, pathEnd, children: undefined, isLeaf: true };
    }
    if (take(/\*/y)) return { start: from, end: at, names, pathEnd, children: undefined, isLeaf: false };
    if (!take(/\{/y)) return undefined;
    const children: UseTree[] = [];
    while (!take(/\}/y)) {
      const child = read();
      if (!child) return undefined;
      children.push(child);
      take(/,/y);
    }
    return { start: from, end: at, names, pathEnd, children, isLeaf: false };
  };
  const tree = read();
  return take(/;/y) ? tree : undefined;
}

/** The trees that take the place of one. A branch whose path no longer starts as its siblings' becomes one of its own. */
export function respellTree(text: string, root: UseTree, respell: Respell): string[] {
  const parted: string[] = [];
  const render = (tree: UseTree, before: readonly string[], prefix: readonly string[]): string | undefined => {
    const { names, children, pathEnd, start, end } = tree;
    const old = [...before, ...names];
    const path = names.length > 0 ? respell(old, tree) : prefix;
    if (!path) return undefined;
    const texts = new Map(children?.map((child) => [child, render(child, old, path)]));
    if (texts.size > 0 && [...texts.values()].every((one) => one === undefined)) return undefined;
    const edits: TextEdit[] = [
      ...[...texts].flatMap(([child, own]) =>
        own === undefined ? [] : { start: child.start, end: child.end, text: own },
      ),
      ...withoutItems(text, children ?? [], (child) => texts.get(child) === undefined),
    ];
    const rest = edits
      .map((edit) => ({ ...edit, start: edit.start - pathEnd, end: edit.end - pathEnd }))
      .sort((a, b) => b.start - a.start)
      .reduce(applyEdit, text.slice(pathEnd, end));
    const fits = prefix.every((step, at) => path[at] === step) && (path.length > prefix.length || names.length === 0);
    const own = path.slice(prefix.length).join("::");
    if (fits) return (own === names.join("::") ? text.slice(start, pathEnd) : own) + rest;
    parted.push(path.join("::") + rest);
    return undefined;
  };
  const kept = render(root, [], []);
  return kept === undefined ? parted : [kept, ...parted];
}
