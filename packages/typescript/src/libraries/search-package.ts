import { readText } from "@rie/files";
import { type LibraryName, wordAt } from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import { SymbolFlags } from "typescript/async";
import { libraryName } from "../resolve/lookup.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import { declarationsIn } from "./declarations-in.ts";
import type { Installed } from "./installed.ts";
import { assignedName, libraryNameOf } from "./library-names.ts";
import { exportsOf } from "./module-exports.ts";
import type { OpenModules } from "./open-modules.ts";

/** The exports of a package's modules that have a name, or else the declarations and members in its files. */
export async function searchPackage(
  { view, modules }: OpenModules,
  installed: Installed,
  name: string,
): Promise<LibraryName[]> {
  const scopes = [...modules].map(([specifier, module]) => exportsOf(view, specifier, module));
  const exported = (await Promise.all(scopes.map((scope) => scope.member(name)))).flatMap((one) => one ?? []);
  if (exported.length > 0) return distinct(exported);

  const folders = [installed.own, installed.types].flatMap((one) => (one ? `${one.path}/` : []));
  const isOwn = (file: string): boolean =>
    folders.some((folder) => file.startsWith(folder) && !file.includes("/node_modules/", folder.length));
  const files = (await view.project.program.getSourceFileNames()).filter(
    (file) => libraryName(file) === file && wordAt(readText(file) ?? "", name) !== undefined,
  );
  const own = await declaredIn(view, files.filter(isOwn), name);
  const others = files.filter((file) => !isOwn(file) && !/\/(?:@types\/node|undici-types)\//.test(file));
  const found = own.length > 0 ? own : await declaredIn(view, others, name);

  // A member is best named by the export that has it, which may only inherit it.
  const owners = (await scopes[0]?.members()) ?? [];
  const declaring = owners.filter(({ path }) => found.some((one) => one.path.at(-2) === path[0]));
  const asked = declaring.length > 0 || found.every(({ path }) => path.length === 1) ? declaring : owners;
  const members = (await Promise.all(asked.map((owner) => owner.member(name)))).flatMap((one) => one ?? []);
  // What another package declares is no part of this one, unless it is a type that this one's signatures may name.
  const rest = own.length > 0 ? own : found.filter(({ path }) => path.length === 1 && /^[A-Z]/.test(name));
  return distinct(members.length > 0 ? members : rest);
}

/** The first name of each declaration. */
async function distinct(names: readonly LibraryName[]): Promise<LibraryName[]> {
  const places = (await Promise.all(names.map((one) => one.declaration(true)))).map(
    ({ file, line }) => `${file}:${line}`,
  );
  return names.filter((_, at) => places.indexOf(places[at] ?? "") === at);
}

async function declaredIn(view: ProgramView, files: readonly string[], name: string): Promise<LibraryName[]> {
  const { checker, program } = view.project;
  const found: LibraryName[] = [];
  for (const file of files) {
    const tree = await program.getSourceFile(file);
    for (const [node, owner] of tree ? declarationsIn(tree) : []) {
      if (node.name?.text !== name) continue;
      const place = { module: undefined, path: owner === undefined ? [name] : [owner, name] };
      const isAssigned = node.kind === SyntaxKind.PropertyAccessExpression;
      const symbol = isAssigned ? undefined : await checker.getSymbolOfNode(node);
      if (isAssigned) found.push(assignedName(view, place, node));
      // An import only stands for a declaration elsewhere.
      else if (symbol && !(symbol.flags & SymbolFlags.Alias)) found.push(libraryNameOf(view, place, symbol));
    }
  }
  return found;
}
