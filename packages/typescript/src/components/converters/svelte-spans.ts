// What Svelte's converter copies without mapping it.
import type ts from "@typescript/typescript6";
import type { Span } from "../conversion.ts";
import { typescript6 } from "./typescript6.ts";

/** Ties each member of the generated type of the props to the variable that declares it. */
export function propSpans(tree: ts.SourceFile, written: readonly Span[]): Span[] {
  const render = tree.statements.find(
    (node): node is ts.FunctionDeclaration => typescript6.isFunctionDeclaration(node) && node.name?.text === "$$render",
  );
  const statements = [...(render?.body?.statements ?? [])];
  const variables = statements.filter(typescript6.isVariableStatement);
  const declared = new Map(
    variables.flatMap(({ declarationList }) =>
      declarationList.declarations.flatMap(namesOf).flatMap((name) => {
        const start = originalOf(name.getStart(), written);
        return start === undefined ? [] : [[name.getText(), start] as const];
      }),
    ),
  );
  const result = statements.findLast(typescript6.isReturnStatement)?.expression;
  const fields = result && typescript6.isObjectLiteralExpression(result) ? result.properties : [];
  const holders = [
    ...fields.filter(({ name }) => /^(?:props|exports)$/.test(name?.getText() ?? "")),
    ...[...tree.statements, ...statements].filter(
      (node) => typescript6.isTypeAliasDeclaration(node) && node.name.text === "$$ComponentProps",
    ),
    ...variables.flatMap((node) =>
      [node, node.declarationList, ...node.declarationList.declarations].flatMap((one) =>
        one.getChildren().filter(typescript6.isJSDoc),
      ),
    ),
  ];
  return holders.flatMap(keysIn).flatMap((key): Span[] => {
    const start = declared.get(key.getText());
    const isGenerated = originalOf(key.getStart(), written) === undefined;
    return start !== undefined && isGenerated ? [[key.getStart(), key.getWidth(), start, key.getWidth()]] : [];
  });
}

/** A value that is no store gives an error in generated code. It belongs at the first `$name`. */
export function storeSpans(code: string, written: readonly Span[]): Span[] {
  return [...code.matchAll(/(?<=__sveltets_2_store_get\((?:\/\*Ωignore_endΩ\*\/)?)[\w$]+/g)].flatMap(
    (store): Span[] => {
      const uses = [...code.matchAll(new RegExp(`\\$${store[0].replaceAll("$", "\\$")}\\b`, "g"))];
      const start = uses.map(({ index }) => originalOf(index, written)).find((one) => one !== undefined);
      return start === undefined ? [] : [[store.index, store[0].length, start, 0]];
    },
  );
}

function namesOf({ name }: ts.VariableDeclaration): ts.Node[] {
  return typescript6.isObjectBindingPattern(name) ? name.elements.map((one) => one.propertyName ?? one.name) : [name];
}

/** The keys of the outermost literals. */
function keysIn(node: ts.Node): ts.Node[] {
  if (typescript6.isObjectLiteralExpression(node)) return node.properties.flatMap(({ name }) => name ?? []);
  if (typescript6.isTypeLiteralNode(node)) return node.members.flatMap(({ name }) => name ?? []);
  const keys: ts.Node[] = [];
  node.forEachChild((child) => void keys.push(...keysIn(child)));
  return keys;
}

function originalOf(offset: number, written: readonly Span[]): number | undefined {
  const span = written.find(([at, length]) => at <= offset && offset < at + length);
  return span && span[2] + offset - span[0];
}
