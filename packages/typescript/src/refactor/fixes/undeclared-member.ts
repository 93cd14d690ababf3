import { isDeclarationFile } from "@rie/model";
import {
  type BinaryExpression,
  type CallExpression,
  type ClassDeclaration,
  type Expression,
  type Node,
  type PropertyAccessExpression,
  SyntaxKind,
} from "typescript/ast";
import type { Project, Type } from "typescript/async";
import { nodeAt } from "../../syntax/fixes/node-at.ts";
import { isClass, type MissingMembers, missingMembersOf, typeFormat } from "./missing-members.ts";
import { type Placeholder, placeholderOf } from "./placeholder.ts";
import { inFile } from "./questions.ts";
import type { Fixable, FixContext } from "./quick-fixes.ts";

/** The member that an access at an error expects of a class of the repository, typed by how it is used there. */
export function undeclaredMember({ file, start }: Fixable, context: FixContext): Promise<MissingMembers | undefined> {
  return inFile(context, file, async (view, tree) => {
    const { project } = view;
    const access = nodeAt(tree, start).parent as Node as PropertyAccessExpression;
    if (access.kind !== SyntaxKind.PropertyAccessExpression) return undefined;
    const receiver = await project.checker.getNonNullableType(
      await project.checker.getTypeAtLocation(access.expression),
    );
    const handle = (await (await project.checker.getApparentType(receiver)).getSymbol())?.declarations.find(isClass);
    const home = handle && view.sourceAt(handle.path);
    const owner = await handle?.resolve(project);
    if (!owner || home === undefined || isDeclarationFile(home)) return undefined;
    const isStatic = (await project.checker.getPropertyOfType(receiver, "prototype")) !== undefined;
    const member = {
      name: access.name.text,
      modifiers: isStatic ? ["static"] : [],
      ...(await shapeOf(project, access, owner)),
    };
    return missingMembersOf(context.service.checker, project, home, owner as ClassDeclaration, [member]);
  });
}

async function shapeOf(
  { checker }: Project,
  access: PropertyAccessExpression,
  owner: Node,
): Promise<{ signatures: string[] } | { type: string; value: Placeholder | undefined }> {
  const textOf = (type: Type): Promise<string> => checker.typeToString(type, owner, typeFormat);
  const typeOf = async (node: Node): Promise<Type> =>
    checker.getWidenedType(await checker.getBaseTypeOfLiteralType(await checker.getTypeAtLocation(node)));
  const expectedOf = async (node: Expression): Promise<Type> =>
    (await checker.getContextualType(node)) ?? checker.getUnknownType();
  const use = access.parent as CallExpression | BinaryExpression;
  if (use.kind === SyntaxKind.CallExpression && use.expression === access) {
    const parameters = await Promise.all(
      [...use.arguments].map(async (value, index) => `arg${index + 1}: ${await textOf(await typeOf(value))}`),
    );
    const isAwaited = use.parent.kind === SyntaxKind.AwaitExpression;
    const outer = (isAwaited ? use.parent : use) as Expression;
    const result =
      outer.parent.kind === SyntaxKind.ExpressionStatement ? "void" : await textOf(await expectedOf(outer));
    return { signatures: [`(${parameters.join(", ")}): ${isAwaited ? `Promise<${result}>` : result}`] };
  }
  const type =
    use.kind === SyntaxKind.BinaryExpression && use.left === access
      ? await typeOf(use.right)
      : await expectedOf(access);
  return { type: await textOf(type), value: await placeholderOf(checker, type) };
}
