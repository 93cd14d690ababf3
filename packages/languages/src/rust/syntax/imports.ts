import type { Expression } from "../../syntax/expression.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";
import { type Item, symbolOf } from "./attributes.ts";
import { readPath } from "./types.ts";
import { plain, unnamedMember, type Walk } from "./walk.ts";

interface Prefix {
  /** With an empty first one for a leading `::`. */
  readonly segments: readonly string[];
  readonly value: Expression | undefined;
}

/** `mod a;` imports a file, and `mod a { … }` is a symbol. */
export function readModule(walk: Walk, item: Item): void {
  const { file } = walk;
  const [written, body] = [child(item.node, "name"), child(item.node, "body")];
  if (!written) return;
  const name = plain(file.text, written);
  if (body) {
    const declaration = file.declare(name, "namespace", { ...symbolOf(walk, item), exported: false, space: "type" });
    file.inScope("module", declaration, () => walk.statements(body));
    return;
  }
  const specifier = file.textOf(name);
  file.import({ ...entryOf(item, specifier, "mod"), specifier }, name, { space: "type", marks: item.marks });
}

export function readExternCrate(walk: Walk, item: Item): void {
  const { file } = walk;
  const name = child(item.node, "name");
  const local = child(item.node, "alias") ?? name;
  const entry = { ...entryOf(item, file.textOf(local), "extern"), specifier: file.textOf(name) };
  if (name) file.import(entry, local, { space: "type", marks: item.marks });
}

/** One import for each leaf of the tree. Its specifier is its whole path. */
export function readUse(walk: Walk, item: Item): void {
  readUseTree(walk, item, child(item.node, "argument"), { segments: [], value: undefined });
}

function readUseTree(walk: Walk, item: Item, node: Node | undefined, prefix: Prefix): void {
  const { file } = walk;
  if (!node) return;
  if (node.type === "use_list" || node.type === "scoped_use_list") {
    const inner = extend(walk, prefix, child(node, "path"));
    for (const one of namedChildren(child(node, "list") ?? node)) readUseTree(walk, item, one, inner);
  } else if (node.type === "use_wildcard") {
    const specifier = extend(walk, prefix, namedChildren(node)[0]).segments.join("::");
    const { exportedAs, ...entry } = entryOf(item, "*");
    file.import({ ...entry, specifier, name: "*", form: exportedAs ? "export-star" : "import" });
  } else {
    const path = node.type === "use_as_clause" ? child(node, "path") : node;
    const last = plain(file.text, child(path, "name") ?? path ?? node);
    const { segments } = path?.type === "scoped_identifier" ? extend(walk, prefix, child(path, "path"), true) : prefix;
    const written = file.textOf(last);
    const whole = written === "self" && segments.length > 0 ? segments : [...segments, written];
    const alias = child(node, "alias");
    const name = whole.at(-1) ?? "";
    const local = alias ? file.textOf(plain(file.text, alias)) : name;
    const isKeyword = ["self", "super", "crate"].includes(written);
    const entry = {
      ...entryOf(item, local),
      specifier: whole.join("::"),
      name,
      at: isKeyword ? undefined : last.start,
    };
    file.import(entry, alias ?? last, { name: local, marks: item.marks, ...(isKeyword && { space: "type" }) });
  }
}

/** The names before a leaf are references too: an enum, or an inline module. */
function extend(walk: Walk, prefix: Prefix, node: Node | undefined, isRooted = false): Prefix {
  const { file } = walk;
  if (!node) return isRooted ? { segments: [""], value: undefined } : prefix;
  if (node.type === "scoped_identifier")
    return extend(walk, extend(walk, prefix, child(node, "path"), true), child(node, "name"));
  const name = plain(file.text, node);
  const text = file.textOf(name);
  const { segments, value: of } = prefix;
  const leadingTo = (value: Expression): Prefix => ({ segments: [...segments, text], value });
  if (!of) return leadingTo(readPath(walk, node, segments.length > 0 ? "crate" : "type", "import"));
  if (text === "super") return leadingTo(unnamedMember(walk, of, text, name.start, "type"));
  return leadingTo(Object.assign(file.member(of, name, "import"), { space: "type" }));
}

function entryOf({ node, marks }: Item, local: string, ...more: string[]): Omit<Import, "scope" | "specifier"> {
  const offered = marks.includes("pub") && local !== "_" && { exportedAs: local };
  return { start: node.start, end: node.end, load: "runtime", form: "import", marks: [...marks, ...more], ...offered };
}
