import type { ImportFact } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import { componentName } from "../components/declare-component.ts";
import { folded } from "../components/mapping.ts";
import type { FileSyntax } from "../syntax/file-syntax.ts";
import { closest } from "../syntax/fixes/node-at.ts";
import type { Parts } from "../syntax/nodes.ts";
import { Meaning } from "../syntax/walk/scope.ts";
import type { FileResolver } from "./file-resolver.ts";
import { type Answer, componentIndex, foundComponent, notASymbol } from "./found.ts";

/**
 * By a tag's folded name, the component that it means where no type says so: the file itself, an import, or what a
 * variable or a key loads lazily. `facts` are those of the syntax's imports, in their order.
 */
export async function tagHomes(
  file: string,
  { imports, bindings }: FileSyntax,
  facts: readonly ImportFact[],
  resolver: FileResolver,
): Promise<Map<string, Answer>> {
  const homes = new Map<string, Answer>();
  homes.set(folded(componentName(file)), { ...notASymbol, addresses: [{ file, index: componentIndex }] });
  const named = [...bindings.values()].filter(({ node }) => /^[A-Z]/.test(node.getText()));
  const answers = await resolver.findAll(named.map((binding) => ({ kind: "import", binding, meaning: Meaning.value })));
  for (const [at, { node }] of named.entries()) homes.set(folded(node.getText()), answers[at]);
  for (const [at, { form, node }] of imports.entries()) {
    const holder: Parts | undefined = form === "dynamic" ? closest(node, namesValue) : undefined;
    if (holder?.name?.text) homes.set(folded(holder.name.text), foundComponent(facts[at]?.target));
  }
  return homes;
}

function namesValue(node: Node): boolean {
  const isKey = node.kind === SyntaxKind.PropertyAssignment && (node as Parts).name?.text !== "loader";
  return isKey || node.kind === SyntaxKind.VariableDeclaration;
}
