// The imports that moved code needs in its new file.
import { groupBy, isJsFile, reach, type SourceImport } from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import { readsAtLoad } from "../../load-order/lowering/load-effects.ts";
import type { Binding } from "../../syntax/file-syntax.ts";
import type { NewImport } from "../fixes/add-import.ts";
import { isTypeIn } from "./exports.ts";
import { hasJsx } from "./faults.ts";
import { importLike } from "./import-like.ts";
import type { Module, NameUse } from "./module.ts";
import type { Move } from "./move.ts";

export interface Carried {
  readonly imports: readonly NewImport[];
  /** The new file's own imports that the move makes needless, or replaces. */
  readonly dropped: readonly Binding[];
  /** The private declarations that stay, and that the old file must export. */
  readonly shared: readonly string[];
}

/** Or else why the names of the two files do not go together. */
export function carriedImports(move: Move): Carried | string {
  const { source, target, selection, routes } = move;
  const uses = groupBy(selection.inside, ({ name }) => name);
  const isTaken = (name: string): boolean => target.declaring.has(name) || target.imports.has(name);
  const clash = (name: string): string => `${name} means something else in ${target.file}. Rename one of the two first`;
  const [imports, dropped, shared]: [NewImport[], Binding[], string[]] = [[], [], []];

  const globals = new Set(target.uses.flatMap(({ name, isGlobal }) => (isGlobal ? name : [])));
  for (const name of [...selection.names].filter(isTaken)) {
    const binding = target.imports.get(name);
    if (!binding || !leadsTo(move, target, binding, source, name)) return clash(name);
    dropped.push(binding);
  }
  const captured = selection.inside.find(({ name, isGlobal }) => isGlobal && isTaken(name));
  if (captured) return clash(captured.name);

  const isNeeded = (name: string): boolean =>
    uses.get(name)?.some(({ isGlobal }) => !isGlobal) || (hasJsx(selection) && source.implies(name));
  const wanted = [...source.imports].flatMap(([name, binding]) => (isNeeded(name) ? [{ name, binding }] : []));
  const copied = new Set(selection.copied.flatMap(({ names }) => names));
  const staying = [...uses.keys()].filter(
    (name) => isNeeded(name) && !selection.names.has(name) && !source.imports.has(name) && !copied.has(name),
  );
  for (const { name, binding } of [...wanted, ...staying.map((name) => ({ name, binding: undefined }))]) {
    if (binding && target.declaring.has(name) && leadsTo(move, source, binding, target, name)) continue;
    const one = binding
      ? carry(move, binding)
      : importBetween(source, name, uses.get(name) ?? [], routes.back, move.hasMetadata);
    if (!one) return `it needs ${name}, which ${target.file} cannot import under that name`;
    const present = target.imports.get(name);
    const isSame = present !== undefined && takesSame(move, present, one.imported, binding);
    if ((isTaken(name) && !isSame) || globals.has(name)) return clash(name);
    if (!binding && !source.exports.has(name) && source.declaring.has(name)) shared.push(name);
    if (present?.typeOnly && !one.typeOnly) dropped.push(present);
    else if (present) continue;
    imports.push(one);
  }
  return { imports: [...bareImports(move), ...imports], dropped, shared };
}

/** How one of the two files takes a declaration of the `home` module from the other. */
export function importBetween(
  home: Module,
  local: string,
  uses: readonly NameUse[],
  specifier: string | undefined,
  hasMetadata: boolean,
  exported = home.exports.get(local) ?? [local],
): NewImport | undefined {
  const isType = isTypeIn(home, local);
  const typeOnly = isType || (!hasMetadata && uses.length > 0 && uses.every(({ kind }) => kind === "type"));
  const imported = exported.includes(local) ? local : (exported[0] as string);
  if (specifier === undefined) return undefined;
  if (isJsFile(home.file) && typeOnly) return { imported, local, specifier, form: "doc" };
  return { imported, local, typeOnly, specifier, form: home.isCommonJs ? "require" : undefined };
}

/** Whether an import of the new file takes a name from where a `binding` of the old file does, or else from that file. */
function takesSame(move: Move, present: Binding, imported: string, binding?: Binding): boolean {
  const { source, target, routes } = move;
  const home = binding ? routes.meaning(source.file, binding.from?.specifier?.text ?? "") : source.file;
  const other = routes.meaning(target.file, present.from?.specifier?.text ?? "");
  const isThroughBarrel =
    imported !== "*" && (handsOn(move, other, home, imported) || handsOn(move, home, other, imported));
  return present.imported === imported && (other === home || isThroughBarrel);
}

function carry({ routes }: Move, binding: Binding): NewImport | undefined {
  const like = importLike(binding, "");
  const kind = like.form === "require" || like.form === "equals" ? "require" : "import";
  const specifier = routes.carried({ text: binding.from?.specifier?.text ?? "", kind });
  return specifier === undefined ? undefined : { ...like, specifier };
}

/** Markup may need a style sheet, and what runs at load a polyfill. Any code keeps a guard such as `server-only`. */
function bareImports({ source, target, selection, routes }: Move): NewImport[] {
  const isEager = selection.moved.some(({ node }) => readsAtLoad(node));
  return source.syntax.imports.flatMap(({ names, node, specifier: literal, form, inFunction }) => {
    const text = literal?.text ?? "";
    const isStatement = node.kind === SyntaxKind.ImportDeclaration || (form === "require" && !inFunction);
    const isWanted = /\.(?:s?css|less|sass|styl)\b/.test(text)
      ? hasJsx(selection)
      : isEager || (/^(?:server|client)-only$/.test(text) && selection.moved.some(({ isType }) => !isType));
    const specifier = routes.carried({ text, kind: form === "require" ? form : "import" });
    if (names.length > 0 || !isStatement || !isWanted || specifier === undefined) return [];
    if (target.syntax.imports.some((one) => one.specifier?.text === specifier)) return [];
    return { imported: "", local: "", specifier, form: form === "require" ? form : undefined };
  });
}

/** Whether a binding of one file is the declaration `name` of the other, taken from there or through barrels. */
function leadsTo(move: Move, user: Module, { imported, from }: Binding, home: Module, name: string): boolean {
  const first = move.routes.meaning(user.file, from?.specifier?.text ?? "");
  const isOffered = home.exports.get(name)?.includes(imported) === true;
  return isOffered && (first === home.file || handsOn(move, first, home.file, imported));
}

/** Whether a barrel offers a name of another file under that same name. */
function handsOn({ graph }: Move, barrel: string, home: string, name: string): boolean {
  const { edgesOf, endOf } = graph.forward(["runtime", "erased"]);
  const onward = (file: string): SourceImport[] => {
    const facts = [...edgesOf(file)];
    const listed = facts.filter(({ exported }) => exported?.some(([, as]) => as === name));
    if (listed.length > 0)
      return listed.filter(({ exported }) => exported?.some(([old, as]) => old === name && as === name));
    return name === "default" ? [] : facts.filter(({ form }) => form === "export-star");
  };
  return reach({ edgesOf: onward, endOf }, [barrel]).has(home);
}
