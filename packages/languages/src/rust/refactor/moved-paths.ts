import { lineEndAt, lineStart, type TextEdit, wordPattern } from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import { removal } from "../../refactor/move/lines.ts";
import type { Mention } from "../../refactor/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Import, Range } from "../../syntax/parsed-file.ts";
import { startWithAttributes } from "./mod-declarations.ts";
import type { ModuleTree } from "./module-tree.ts";
import { importsModule, type PathSite, pathEntry, respellPath } from "./respell-path.ts";
import { parseUseTree, respellTree, type UseTree } from "./use-trees.ts";

const literals = /\/\/.*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'/g;
const paths = /(?<![\w$]|[\w>]\s*::\s*)(?:::)?(?:\$|r#)?[A-Za-z_]\w*(?:\s*::\s*(?:r#)?[A-Za-z_]\w*)*/g;

/** Respells one file's paths. It reads the text, since paths also stand in macros, attributes and doc comments. */
export class MovedPaths {
  readonly #family: UnsavedFamily;
  readonly #tree: ModuleTree;
  readonly #unit: Unit;
  readonly #text: string;
  /** By offset: 1 in a comment, 2 in a string. */
  readonly #kinds: Uint8Array;
  /** The new names of the modules that the examples in doc comments import. */
  readonly #inExamples = new Map<string, string>();

  constructor(family: UnsavedFamily, tree: ModuleTree, unit: Unit) {
    this.#family = family;
    this.#tree = tree;
    this.#unit = unit;
    this.#text = family.textOf(unit.file);
    this.#kinds = new Uint8Array(this.#text.length);
  }

  edits(): Mention[] {
    const text = this.#text;
    const word = new RegExp(wordPattern(["super", ...this.#tree.changed.map(({ name }) => name)]));
    if (!word.test(text)) return [];
    for (const { 0: literal, index } of text.matchAll(literals))
      this.#kinds.fill(literal.startsWith("/") ? 1 : 2, index, index + literal.length);
    const statements = [...text.matchAll(/\buse\s+/g)].flatMap(({ 0: keyword, index }) => {
      const root =
        this.#kinds[index] === 2 ? undefined : parseUseTree(text, index + keyword.length, this.#kinds[index] === 1);
      return root ? { root, keyword: index } : [];
    });
    const edits = statements.flatMap(({ root, keyword }) => this.#ofStatement(root, keyword));
    const scopes = new Map(this.#family.usesOf(this.#unit.file).map(({ at, scope }) => [at, scope]));
    for (const { 0: path, index: start } of text.matchAll(paths)) {
      const range = { start, end: start + path.length };
      if (!word.test(path) && !this.#inExamples.has(path.replace(/\W.*/s, ""))) continue;
      if (statements.some(({ root }) => root.start <= start && start < root.end)) continue;
      const second = start + (/^[\w$]*\s*::\s*/.exec(path)?.[0].length ?? 0);
      edits.push(...this.#ofPath(range, scopes.get(start) ?? scopes.get(second)));
    }
    return edits.map((edit) => ({ ...edit, file: this.#unit.file }));
  }

  #ofStatement(root: UseTree, keyword: number): TextEdit[] {
    const [text, unit] = [this.#text, this.#unit];
    const entry = unit.imports.find(
      ({ start, end }) => start <= keyword && keyword < end && this.#kinds[keyword] === 0,
    );
    const site: PathSite = {
      unit,
      scope: entry?.scope ?? this.#moduleAt(keyword),
      at: entry?.start ?? keyword,
      isImport: true,
    };
    const isExample = this.#kinds[keyword] === 1;
    if (isExample && !this.#isCrateName(root.names[0])) return [];
    const trees = respellTree(text, root, (names, { isLeaf, pathEnd, end }) => {
      const isSelf = isLeaf && names.length > 1 && names.at(-1) === "self";
      const leaf: Import = { ...pathEntry(isSelf ? names.slice(0, -1) : names, site), name: names.at(-1) };
      const module = isLeaf ? importsModule(this.#tree, leaf, unit, isSelf) : undefined;
      const isPlain = module && pathEnd === end;
      if (isPlain && isExample) this.#inExamples.set(module.name, module.now.name);
      // Its new parent declares it, and needs no import.
      const isDeclared = module?.now.parent !== module?.parent && module?.now.parent?.place?.unit === unit;
      if (isPlain && entry && isDeclared && module.now.parent?.place?.scope === entry.scope) return undefined;
      return respellPath(this.#tree, names, site, !isLeaf || module !== undefined);
    });
    const old = text.slice(root.start, root.end);
    if (trees.length === 1 && trees[0] === old) return [];
    const first = entry ? startWithAttributes(text, entry.start) : keyword;
    if (trees.length === 0) return [removal(text, { start: first, end: entry?.end ?? root.end + 1 })];
    const lead = text.slice(lineStart(text, entry?.start ?? keyword), entry?.start ?? keyword);
    const separator = /^[\s/!#]*$/.test(lead) ? lineEndAt(text, keyword) + lead : " ";
    const attributes = text.slice(first, entry?.start ?? keyword).match(/#\[[^\]]*\]/g) ?? [];
    const opening = [...attributes, text.slice(entry?.start ?? keyword, root.start)].join(separator);
    return [{ start: root.start, end: root.end, text: trees.join(`;${separator}${opening}`) }];
  }

  #ofPath({ start, end }: Range, scope: number | undefined): TextEdit[] {
    const text = this.#text;
    const names = text.slice(start, end).split(/\s*::\s*/);
    const lead = text.slice(Math.max(0, start - 20), start);
    const isAbsolute = /^\$?crate$/.test(names[0] ?? "") || this.#isCrateName(names[0]);
    const isLink = this.#kinds[start] === 1 && /\[`?$|\]\($|\]: $/.test(lead);
    const [head = "", ...rest] = names;
    const renamed = this.#kinds[start] === 1 && rest.length > 0 ? this.#inExamples.get(head) : undefined;
    if (renamed !== undefined && !isLink) return [{ start, end: start + head.length, text: renamed }];
    // The reader has found the paths in strings that are code.
    if (this.#kinds[start] !== 0 && !isAbsolute && !isLink && scope === undefined) return [];
    const endsInModule =
      /\bpub\s*\(\s*in\s+$|\bwith\s*=\s*"$/.test(lead) ||
      /^\s*::\s*[${*]/.test(text.slice(end, end + 10)) ||
      (this.#kinds[start] === 1 && (isLink || rest.length > 0));
    if (rest.length === 0 && !endsInModule) return [];
    const site = { unit: this.#unit, scope: scope ?? this.#moduleAt(start), at: start, isImport: false };
    const path = respellPath(this.#tree, names, site, endsInModule).join("::");
    return path === names.join("::") ? [] : [{ start, end, text: path }];
  }

  #isCrateName(name = ""): boolean {
    const crate = this.#tree.modules.packageOf(this.#unit)?.crates.get(name);
    return crate !== undefined && "file" in crate;
  }

  #moduleAt(offset: number): number {
    const around = this.#unit.declarations.filter(
      ({ kind, at, span }) => kind === "namespace" && span && at < offset && offset < span.end,
    );
    return around.at(-1)?.inner ?? 0;
  }
}
