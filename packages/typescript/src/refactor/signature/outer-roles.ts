// The ways to a function that do not spell its name.
import { type CallExpression, type ElementAccessExpression, type Expression, SyntaxKind } from "typescript/ast";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { dottedName, isRequireCall, type Parts, subtree, wrapped } from "../../syntax/nodes.ts";
import { useKind } from "../../syntax/walk/use-kind.ts";
import { textIn } from "../sources-matching.ts";
import { alias, hazard, type Role } from "./role.ts";
import { expressionOf, valueRoles } from "./roles.ts";

const entryKinds = new Set([
  SyntaxKind.PropertyAssignment,
  SyntaxKind.ShorthandPropertyAssignment,
  SyntaxKind.SpreadAssignment,
]);

/** What the importers of a file do with its default export, or without `isDefault`, with the module as a whole. */
export async function importerRoles(
  service: LanguageService,
  state: CompilerState,
  home: string,
  isDefault: boolean,
): Promise<[file: string, roles: Role[]][]> {
  const unsaved = [...(state.unsaved?.keys() ?? [])];
  const stored = service.importersOf(home).filter(({ from }) => !unsaved.includes(from));
  // The index does not know the importers of a file that the batch has made, and they are all unsaved.
  const fresh = [...(await service.checker.imports(state, unsaved)).values()].flat();
  const imports = [...stored, ...fresh.filter(({ target }) => target.kind === "source" && target.file === home)].filter(
    ({ escapes }) => isDefault || escapes,
  );
  return Promise.all(
    [...new Set(imports.map(({ from }) => from))].map(async (file): Promise<[string, Role[]]> => {
      const specifiers = new Set(imports.flatMap(({ from, specifier }) => (from === file ? specifier : [])));
      const loads = [...subtree(await service.parse(file, textIn(state, file)))].flatMap(
        ({ kind, text = "", parent }) => (kind === SyntaxKind.StringLiteral && specifiers.has(text) ? parent : []),
      );
      return [file, loads.flatMap(isDefault ? defaultRoles : namespaceRoles)];
    }),
  );
}

function defaultRoles(load: Parts): Role[] {
  if (isRequireCall(load)) {
    const access: Parts = load.parent;
    return valueRoles(access.name?.text === "default" ? access : load);
  }
  if (load.kind === SyntaxKind.ExternalModuleReference) return alias(load.parent.name);
  if ((load as CallExpression).expression?.kind === SyntaxKind.ImportKeyword) return hazard("passed-as-value", load);
  if (load.kind !== SyntaxKind.ImportDeclaration && load.kind !== SyntaxKind.ExportDeclaration) return [];
  return [...subtree(load)].flatMap((node): Role[] => {
    if (node.kind === SyntaxKind.ImportClause) return alias(node.name);
    if (node.kind === SyntaxKind.NamespaceExport) return hazard("passed-as-value", node);
    if (node.kind === SyntaxKind.NamespaceImport) {
      const access = `${node.name?.text}.default`;
      return [...subtree(node.getSourceFile())].filter((one) => dottedName(one) === access).flatMap(valueRoles);
    }
    if ((node.propertyName ?? node.name)?.text !== "default") return [];
    return node.name?.text === "default" ? [{ is: "default-export", node }] : alias(node.name);
  });
}

function namespaceRoles(load: Parts): Role[] {
  const value = load.parent?.kind === SyntaxKind.AwaitExpression ? load.parent : load;
  const names =
    load.kind === SyntaxKind.CallExpression
      ? [value.parent.name]
      : [...subtree(load)].map(({ kind, name }) => (kind === SyntaxKind.NamespaceImport ? name : undefined));
  return names.flatMap((node) =>
    node?.kind === SyntaxKind.Identifier ? { is: "holder", node, gathers: false, isModule: true } : [],
  );
}

/** Of a word that names an object with the function in it. */
export function holderRoles(word: Parts, { gathers, isModule }: Role & { is: "holder" }): Role[] {
  const value = wrapped(expressionOf(word));
  const { parent } = value;
  if (parent.kind === SyntaxKind.ElementAccessExpression && parent.expression === value) {
    const isSpelt = (parent as ElementAccessExpression).argumentExpression.kind === SyntaxKind.StringLiteral;
    return isSpelt ? [] : hazard("unknown-call", word);
  }
  const callee = parent.kind === SyntaxKind.CallExpression ? dottedName(parent.expression ?? parent) : "";
  if (callee === "Object.values" || callee === "Object.entries") return hazard("unknown-call", word);
  if (isModule && isHandedOver(value)) return hazard("passed-as-value", word);
  const isNamed =
    parent.kind === SyntaxKind.PropertyAccessExpression ||
    parent.name?.kind === SyntaxKind.ObjectBindingPattern ||
    ((parent.name === word || parent.propertyName === word) && parent.kind !== SyntaxKind.ShorthandPropertyAssignment);
  return gathers && !isNamed && useKind(value) === "read" ? hazard("passed-as-value", word) : [];
}

/** Whether a call gets all of an object, as in `createStore({ actions })`. A spy names the one member that it takes. */
function isHandedOver(value: Parts): boolean {
  let whole = value;
  const isEntry = ({ kind }: Parts): boolean => entryKinds.has(kind);
  while (isEntry(whole.parent) && (whole.parent.initializer ?? whole) === whole) whole = wrapped(whole.parent.parent);
  const call = whole.parent as CallExpression;
  const at = call.arguments?.indexOf(whole as Expression) ?? -1;
  const isLookedAt = /^(?:Object\.keys|\w+\.mocked|expect)$/.test(dottedName(call.expression ?? call) ?? "");
  return at >= 0 && call.arguments[at + 1]?.kind !== SyntaxKind.StringLiteral && !isLookedAt;
}
