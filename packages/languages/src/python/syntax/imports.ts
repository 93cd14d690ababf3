import { child, childOfType, childrenIn, type Node } from "../../syntax/tree.ts";
import { flowOf, type Walk } from "./walk.ts";

export function readImport(walk: Walk, node: Node): void {
  const { file, load } = walk;
  const { start, end } = node;
  const path = (name: Node | undefined): string => file.textOf(name).replace(/[\s\\]/g, "");
  const module = child(node, "module_name");
  const marks = walk.isGuarded ? ["optional"] : [];
  const star = childOfType(node, "wildcard_import");
  if (star)
    file.import({ start, end, load, specifier: path(module), name: "*", at: star.start, form: "export-star", marks });
  for (const item of childrenIn(node, "name")) {
    const name = child(item, "name") ?? item;
    const alias = child(item, "alias");
    const local = alias ?? name.children[0];
    // `import a.b` binds `a`.
    const what = module
      ? { specifier: path(module), name: path(name), at: name.start, marks }
      : { specifier: path(name), marks: alias ? marks : [...marks, "top"] };
    const scope = walk.outer.get(file.textOf(local));
    const elsewhere = scope !== undefined && { scope, marks: ["elsewhere"] };
    file.import({ start, end, load, form: "import", ...what }, local, { ...flowOf(walk, end), ...elsewhere });
  }
}

/** `importlib.import_module("a.b")`. A relative name depends on another argument, so it counts as computed. */
export function readDynamicImport(
  { file, load, isGuarded }: Walk,
  { start, end }: Node,
  argument: Node | undefined,
): void {
  const specifier = /^["'](\w[\w.]*)["']$/.exec(file.textOf(argument))?.[1] ?? "";
  file.import({ start, end, specifier, load, form: "dynamic", marks: isGuarded ? ["optional"] : [] });
}
