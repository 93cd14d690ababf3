import { readText } from "@rie/files";
import { type Documented, type LineMap, type SymbolKind, withLineFeeds } from "@rie/model";
import { linesOf, treeSitterLanguageOf } from "../../languages.ts";
import { parseTree } from "../../syntax/parse-file.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { docAbove, docIn, headingOf, type Source, statementOf } from "./headings.ts";
import type { ModuleFile } from "./site.ts";

/** What a module's text binds. The index's reader keeps neither the texts nor the branches that a look-up needs. */
export interface Module extends ModuleFile {
  readonly doc?: string | undefined;
  /** Those that win come first. */
  readonly bindings: readonly Binding[];
  /** Its `__all__`, which is `open` where a part is no literal. */
  readonly all?: { readonly names: readonly string[]; readonly open: boolean } | undefined;
}

export interface Binding {
  /** `*` for an import of all. */
  readonly name: string;
  readonly kind: SymbolKind;
  readonly lines: readonly [number, number];
  heading(): Documented;
  /** An import's module, and the name that it takes from there. `passedOn` is for `import a as a`. */
  readonly from?: { readonly module: string; readonly name?: string; readonly passedOn: boolean };
  readonly isOverload?: boolean;
  /** The dotted names of a class's bases, or of a variable's type. */
  readonly types?: readonly string[];
  /** The dotted name that a variable is given. */
  readonly alias?: string | undefined;
  readonly members?: readonly Binding[];
}

interface Reading extends Source {
  readonly lines: LineMap;
  /** The package that its relative imports start from. */
  readonly home: readonly string[];
  /** The minor version of the environment's Python 3. */
  readonly minor: number | undefined;
}

export async function readModule(found: ModuleFile, minor?: number, written?: string): Promise<Module> {
  const { file, name, folders } = found;
  if (file === undefined) return { ...found, bindings: [] };
  const text = withLineFeeds(written ?? readText(file) ?? "", treeSitterLanguageOf(file).traits);
  const home = name.split(".").slice(0, folders.length > 0 ? undefined : -1);
  const source: Reading = { ...(await parseTree(file, text)), text, lines: linesOf(file, text), home, minor };
  const { root } = source;
  return {
    ...found,
    doc: docIn(source, root.children),
    bindings: bindingsIn(source, root, false),
    all: exportList(source),
  };
}

/** A later statement wins over an earlier one, and the first branch over the others. */
function bindingsIn(source: Reading, block: Node | undefined, inClass: boolean): Binding[] {
  const statements = namedChildren(block);
  const lists = statements.map((node, at): Binding[] => {
    if (/^(?:if|try|with)_statement$/.test(node.type))
      return branchesOf(source, node).flatMap((branch) => bindingsIn(source, branch, inClass));
    if (/^import(?:_from)?_statement$/.test(node.type)) return importsOf(source, node);
    if (node.type.endsWith("_definition")) return definitionsOf(source, node, inClass);
    const [assignment = node] = node.type === "expression_statement" ? node.children : [];
    return variablesOf(source, assignment, statements.slice(at + 1, at + 2), inClass ? "property" : "variable", "");
  });
  return lists.reverse().flat();
}

function branchesOf(source: Reading, node: Node): Node[] {
  const clauses = [node, ...node.children.filter(({ type }) => type.endsWith("_clause"))];
  const blocks: Node[] = [];
  for (const clause of clauses) {
    const holds = truthOf(source, child(clause, "condition"));
    const block = childOfType(clause, "block");
    if (block && holds !== false) blocks.push(block);
    if (holds) break;
  }
  return blocks;
}

/** Only of a test of the version, or of the one that runs a module as a script. */
function truthOf({ text, minor }: Reading, condition: Node | undefined): boolean | undefined {
  const code = condition ? text.slice(condition.start, condition.end) : "";
  if (/^__name__ == .__main__.$/.test(code)) return false;
  const [, operator, least] = /^sys\.version_info(?:\[:2\])? (>=|<) \(3, (\d+)\)$/.exec(code) ?? [];
  return minor === undefined || least === undefined ? undefined : minor >= Number(least) === (operator === ">=");
}

function importsOf(source: Reading, node: Node): Binding[] {
  const textOf = ({ start, end }: Node): string => source.text.slice(start, end).replace(/[\s\\]/g, "");
  const origin = child(node, "module_name");
  const [, dots = "", rest = ""] = /^(\.*)(.*)$/.exec(origin ? textOf(origin) : "") ?? [];
  const module = [
    ...(dots ? source.home.slice(0, source.home.length + 1 - dots.length) : []),
    ...(rest ? [rest] : []),
  ].join(".");
  const items = [...childrenIn(node, "name"), ...node.children.filter(({ type }) => type === "wildcard_import")];
  return items.map((item) => {
    const [taken, alias] = [textOf(child(item, "name") ?? item), child(item, "alias")];
    const [top = ""] = taken.split(".");
    const name = alias ? textOf(alias) : top;
    const passedOn = alias !== undefined && name === taken;
    const signature = `${origin ? `from ${module} ` : ""}import ${taken}${alias && !passedOn ? ` as ${name}` : ""}`;
    const from = origin ? { module, name: taken, passedOn } : { module: alias ? taken : top, passedOn };
    return { name, kind: "variable", lines: linesAt(source, item), heading: () => ({ signature }), from };
  });
}

function definitionsOf(source: Reading, whole: Node, inClass: boolean): Binding[] {
  const node = child(whole, "definition") ?? whole;
  const [nameNode, body] = [child(node, "name"), child(node, "body")];
  const decorators = whole.children
    .filter(({ type }) => type === "decorator")
    .map((one) => dottedName(source, one.children.at(-1)) ?? "");
  if (!nameNode || decorators.some((one) => /\.(?:setter|deleter)$/.test(one))) return [];
  const name = source.text.slice(nameNode.start, nameNode.end);
  const marks = decorators.flatMap(
    (one) => /(?:^|\.)(\w*property|\w+method|dataclass|\w*contextmanager|deprecated)$/.exec(one)?.[1] ?? [],
  );
  const heading = (): Documented => ({
    signature: [...marks.map((mark) => `@${mark}`), headingOf(source, node)].join(" "),
    doc: docIn(source, body?.children ?? []),
  });
  const common = { name, lines: linesAt(source, node), heading };
  if (node.type === "class_definition") {
    const types = namedChildren(child(node, "superclasses")).flatMap((base) => dottedName(source, base) ?? []);
    return [
      { ...common, kind: "class", types, members: [...bindingsIn(source, body, true), ...attributesIn(source, body)] },
    ];
  }
  const method = marks.some((mark) => mark.endsWith("property")) ? "accessor" : "method";
  return [
    {
      ...common,
      kind: inClass ? method : "function",
      isOverload: decorators.some((one) => /(?:^|\.)overload$/.test(one)),
    },
  ];
}

/** What `__init__` gives to `self`. */
function attributesIn(source: Reading, body: Node | undefined): Binding[] {
  const inside = (block: Node): Binding[] =>
    block.children.flatMap((node, at) => {
      if (node.type !== "expression_statement")
        return /^block$|_(?:statement|clause)$/.test(node.type) ? inside(node) : [];
      return variablesOf(source, node.children[0] ?? node, block.children.slice(at + 1, at + 2), "property", "self.");
    });
  return namedChildren(body)
    .filter((node) => dottedName(source, child(node, "name")) === "__init__")
    .flatMap(inside);
}

/** Those whose name is written with `prefix`. `next` is the statement that may be their docstring. */
function variablesOf(source: Reading, node: Node, next: readonly Node[], kind: SymbolKind, prefix: string): Binding[] {
  const isAlias = node.type === "type_alias_statement";
  if (node.type !== "assignment" && !isAlias) return [];
  const [left, right] = [child(node, "left"), child(node, "right")];
  const targets = left && /pattern/.test(left.type) ? namedChildren(left) : [left];
  const isName = right !== undefined && /^(?:identifier|attribute)$/.test(right.type) && targets.length === 1;
  const value = right?.type === "call" ? source.text.slice(right.start, right.end) : "";
  const own = targets.flatMap((target): Binding[] => {
    const written = target && !/^(?:subscript|call)$/.test(target.type) ? dottedName(source, target) : undefined;
    const name = written?.startsWith(prefix) ? written.slice(prefix.length) : ".";
    // `f = wrap(f)` leaves what `f` is to its definition.
    if (name.includes(".") || (kind === "variable" && value.includes(`(${name})`))) return [];
    const heading = (): Documented => ({
      signature: statementOf(source, node).slice(prefix.length),
      doc: docIn(source, next) ?? docAbove(source, node),
    });
    const type = dottedName(source, child(node, "type") ?? (right?.type === "call" ? right : undefined));
    const alias = isName && kind === "variable" ? dottedName(source, right) : undefined;
    return [
      { name, kind: isAlias ? "type" : kind, lines: linesAt(source, node), heading, types: type ? [type] : [], alias },
    ];
  });
  return [...own, ...(right ? variablesOf(source, right, next, kind, prefix) : [])];
}

function exportList({ text, root }: Source): Module["all"] {
  let [names, open, isThere]: [string[], boolean, boolean] = [[], false, false];
  const add = (node: Node): void => {
    if (node.type === "string") names.push(text.slice(node.start, node.end).replace(/^\w*["']+|["']+$/g, ""));
    else if (/^(?:list|tuple|\w+_list|binary_operator|parenthesized_expression)$/.test(node.type))
      namedChildren(node).forEach(add);
    else open = true;
  };
  const visit = (node: Node): void => {
    const value = child(node, "right") ?? child(node, "arguments");
    if (value && /^__all__(?:\s*[:+=]|\.(?:extend|append))/.test(text.slice(node.start, node.start + 16))) {
      isThere = true;
      add(value);
    } else if (/^(?:module|block)$|_(?:statement|clause)$/.test(node.type)) node.children.forEach(visit);
  };
  visit(root);
  return isThere ? { names, open } : undefined;
}

/** The name that an expression starts with: of `a.B[c]`, `a.B(c)` and `"a.B"`. */
function dottedName({ text }: Source, node: Node | undefined): string | undefined {
  if (!node || node.type === "keyword_argument") return undefined;
  return /^["']?([\p{L}_][\p{L}\d_.]*)/u.exec(text.slice(node.start, Math.min(node.end, node.start + 200)))?.[1];
}

function linesAt({ lines }: Reading, { start, end }: Node): [number, number] {
  return [lines.lineAt(start), lines.lineAt(end)];
}
