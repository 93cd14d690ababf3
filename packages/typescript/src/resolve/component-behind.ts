import { type Node, SyntaxKind } from "typescript/ast";
import type { Symbol as CompilerSymbol } from "typescript/async";
import { closest } from "../syntax/fixes/node-at.ts";
import type { Parts } from "../syntax/nodes.ts";
import { type Found, foundComponent } from "./found.ts";
import type { Modules } from "./modules.ts";
import type { ProgramView } from "./program-view.ts";

/** For the last alias of a chain that leads nowhere: a barrel may pass on a component that only a bundler finds, as without its extension. */
export async function componentBehind(
  view: ProgramView,
  modules: Modules,
  alias: CompilerSymbol,
): Promise<Found | undefined> {
  if (view.state.layout.components.extensions.length === 0) return undefined;
  const [last] = alias.declarations;
  const file = last && view.sourceAt(last.path);
  if (!last || file === undefined) return undefined;
  const node: Parts | undefined = await last.resolve(view.project);
  const isDefault = node?.kind === SyntaxKind.ImportClause || (node?.propertyName ?? node?.name)?.text === "default";
  const statement = node && isDefault ? closest(node, (one) => specifierOf(one) !== undefined) : undefined;
  const specifier = statement && specifierOf(statement);
  return specifier === undefined ? undefined : foundComponent((await modules.resolveImplied(file, specifier)).target);
}

function specifierOf(node: Node & { moduleSpecifier?: Parts }): string | undefined {
  return node.moduleSpecifier?.text;
}
