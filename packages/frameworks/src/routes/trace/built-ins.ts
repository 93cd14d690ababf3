import { unknownPart } from "../paths.ts";
import type { Call } from "../web-framework.ts";
import type { Tracer } from "./tracer.ts";
import { itemsOf, nothing, text, textOf, unknown, type Value } from "./value.ts";

/** Methods that leave a value what it is, as far as routes go. */
const keeps = /^(?:bind|clone|into|iter|into_iter|unwrap|expect|as_str|to_string|to_owned|toString)$/;

/** The languages' own methods. Nothing for any other. */
export async function builtInMethod(owner: Value, { name, args }: Call, tracer: Tracer): Promise<Value | undefined> {
  if (keeps.test(name) && owner.kind !== "library" && owner.kind !== "record") return owner;
  if (owner.kind === "text") return textMethod(owner.value, name, args);
  if (owner.kind === "record" && !owner.type && name === "items" && !owner.fields.has(name)) return entriesOf(owner);
  const [first = nothing] = args;
  if (name === "forEach" || name === "map") {
    if (first.kind !== "function" || (owner.kind !== "list" && name === "map")) return undefined;
    const items: Value[] = [];
    for (const item of owner.kind === "list" ? [...owner.items] : [unknown])
      items.push(await tracer.calls.invoke(first, [item]));
    return { kind: "list", items };
  }
  if (owner.kind !== "list") return undefined;
  if (name === "concat") return { kind: "list", items: [...owner.items, ...itemsOf(args)] };
  // Copies keep a list from holding itself.
  const copies = args.map((one): Value => (one.kind === "list" ? { kind: "list", items: itemsOf(one) } : one));
  if (name === "push" || name === "append") owner.items.push(...copies);
  else if (name === "extend") owner.items.push(...itemsOf(first));
  else if (name === "insert") owner.items.unshift(...copies.slice(1));
  else return undefined;
  return nothing;
}

/** The functions of their standard libraries. */
export function builtInFunction({ name, args }: Call): Value | undefined {
  const [first = unknown, ...rest] = args;
  switch (name) {
    case "Object.freeze":
    case "list":
    case "tuple":
      return first;
    case "Object.entries":
      return entriesOf(first);
    case "Object.values":
      return first.kind === "record" && !first.isOpen ? { kind: "list", items: [...first.fields.values()] } : unknown;
    case "append":
      return { kind: "list", items: [...(first.kind === "list" ? first.items : [first]), ...rest] };
    case "fmt.Sprintf":
      return text(
        textOf(first).replace(/%[sv]|%[^%]/g, (verb) =>
          /[sv]/.test(verb) ? textOf(rest.shift(), unknownPart) : textOf(rest.shift() && unknown),
        ),
      );
    case "path.Join":
    case "path.posix.join":
      return text(
        args
          .map((part) => textOf(part))
          .join("/")
          .replace(/\/+/g, "/"),
      );
    default:
      return undefined;
  }
}

function textMethod(value: string, name: string, args: readonly Value[]): Value {
  const rest = [...args];
  if (name === "format")
    return text(
      value.replace(/\{[^{}]*\}/g, (field) => (field === "{}" ? textOf(rest.shift(), unknownPart) : unknownPart)),
    );
  return text(/^(?:toLowerCase|lower)$/.test(name) ? value.toLowerCase() : unknownPart);
}

function entriesOf(value: Value): Value {
  if (value.kind !== "record" || value.isOpen) return unknown;
  return {
    kind: "list",
    items: [...value.fields].map(([key, field]) => ({ kind: "list", items: [text(key), field] })),
  };
}
