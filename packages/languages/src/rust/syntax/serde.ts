import { unknown } from "../../syntax/expression.ts";
import { child } from "../../syntax/tree.ts";
import type { Item } from "./attributes.ts";
import { readPath, readType } from "./types.ts";
import type { Walk } from "./walk.ts";

const attribute = /(?<=#\[[^\n]*|^\s*)\bserde\s*\((?:"(?:\\.|[^"\\])*"|[^"\]])*/gm;
const option =
  /\b(default|skip_serializing_if|(?:de)?serialize_with|getter|with|(?:try_)?from|into|remote)\s*=\s*"([^"\\]+)"/g;

/** The functions, modules and types that serde's attributes name in strings, anywhere in a struct or an enum. */
export function readSerdePaths(walk: Walk, { span }: Item): void {
  const { file } = walk;
  const text = file.textOf(span);
  if (!text.includes("serde")) return;
  for (const { 0: options, index: from } of text.matchAll(attribute)) {
    if (/^\s*\/\//.test(text.slice(text.lastIndexOf("\n", from) + 1, from))) continue;
    for (const { 0: whole, 1: key = "", 2: path = "", index } of options.matchAll(option))
      readOption(walk, key, path, span.start + from + index + whole.length - path.length - 1);
  }
}

function readOption(walk: Walk, key: string, path: string, at: number): void {
  const { file } = walk;
  const isType = /^(?:(?:try_)?from|into|remote)$/.test(key);
  const lead = isType ? "type T=" : "let _=";
  const { root, errors } = file.parse(`${lead}${path};`, at - lead.length);
  const node = errors.length === 0 ? child(root.children[0], isType ? "type" : "value") : undefined;
  if (!node) return;
  if (isType) readType(walk, node);
  else if (key !== "with") walk.expression(node);
  else {
    const of = readPath(walk, node, "type");
    for (const name of ["serialize", "deserialize"]) {
      const use = file.member(unknown, { start: node.end, end: node.end }, "call");
      Object.assign(use, { name, of, space: "value", detail: "operator" });
    }
  }
}
