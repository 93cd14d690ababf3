import { existingPath, isSecretFile, readText, relative } from "@rie/files";
import { isTsOrJsFile, toSlashes } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import type { API, Program } from "typescript/async";
import { compilerLanguages } from "../language.ts";
import type { CompilerState } from "./state.ts";

/** The code in secret files that a program has loaded, such as `.env.local.ts`, also by way of a link. */
export async function secretsIn(program: Program, { layout: { root }, files }: CompilerState): Promise<string[]> {
  const isSecret = (path: string): boolean => isSecretFile(relative(root, toSlashes(path)), compilerLanguages);
  return (await program.getSourceFileNames()).filter(
    (path) =>
      isTsOrJsFile(path) &&
      !path.includes("/node_modules/") &&
      !files.has(relative(root, path)) &&
      (isSecret(path) || isSecret(existingPath(path) ?? path)),
  );
}

/** The file with each literal replaced by any value of its kind, so that no type can spell it. */
export async function maskedText(api: API, path: string): Promise<string> {
  const text = readText(path) ?? "";
  const parsed = await api.createSourceFile(path, text);
  await parsed.dispose();
  let masked = "";
  let end = 0;
  const visit = (node: Node): void => {
    const kind = literalKinds.get(node.kind);
    if (!kind || isName(node)) return void node.forEachChild(visit);
    const isType = node.kind === SyntaxKind.TemplateLiteralType || node.parent.kind === SyntaxKind.LiteralType;
    const lineEnds = text.slice(node.getStart(), node.end).replace(/[^\n]/g, "");
    masked += `${text.slice(end, node.getStart())}${isType ? kind.toLowerCase() : ` ${kind}(0)`}${lineEnds}`;
    end = node.end;
  };
  visit(parsed.sourceFile);
  return masked + text.slice(end);
}

const literalKinds = new Map<SyntaxKind, string>([
  [SyntaxKind.StringLiteral, "String"],
  [SyntaxKind.NoSubstitutionTemplateLiteral, "String"],
  [SyntaxKind.TemplateExpression, "String"],
  [SyntaxKind.TemplateLiteralType, "String"],
  [SyntaxKind.NumericLiteral, "Number"],
  [SyntaxKind.BigIntLiteral, "BigInt"],
]);

/** The name of a property or of a module, which other files spell out too. */
function isName(node: Node): boolean {
  const parent = node.parent as Node & Record<string, (Node & { text?: string }) | undefined>;
  const callee = parent.kind === SyntaxKind.CallExpression ? parent.expression : undefined;
  return (
    [parent.name, parent.moduleSpecifier, parent.argumentExpression].includes(node) ||
    parent.parent?.kind === SyntaxKind.ImportType ||
    parent.kind === SyntaxKind.ExternalModuleReference ||
    callee?.kind === SyntaxKind.ImportKeyword ||
    callee?.text === "require"
  );
}
