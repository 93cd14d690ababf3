import { type ClassDeclaration, type Node, SyntaxKind } from "typescript/ast";
import { type Symbol as CompilerSymbol, type Project, SignatureKind, SymbolFlags } from "typescript/async";
import { closest, nodeAt } from "../../syntax/fixes/node-at.ts";
import { hasModifier } from "../../syntax/nodes.ts";
import { isClass, type Member, type MissingMembers, missingMembersOf, typeFormat } from "./missing-members.ts";
import { hasPlainName, isRequired, placeholderOf } from "./placeholder.ts";
import { inFile } from "./questions.ts";
import type { Fixable, FixContext } from "./quick-fixes.ts";

/** What the class at an error owes to the interfaces that it implements and to its abstract base. */
export function unimplementedMembers(
  { file, start }: Fixable,
  context: FixContext,
): Promise<MissingMembers | undefined> {
  return inFile(context, file, async ({ project }, tree) => {
    const owner = closest(nodeAt(tree, start), isClass) as ClassDeclaration | undefined;
    const symbol = owner && (await project.checker.getSymbolOfDeclaration(owner));
    if (!owner || !symbol) return undefined;
    const own = await project.checker.getPropertiesOfType(await project.checker.getDeclaredTypeOfSymbol(symbol));
    const isAbstract = hasModifier(owner, SyntaxKind.AbstractKeyword);
    const owed = [
      ...(isAbstract ? [] : await abstractMembers(project, owner, own)),
      ...(await interfaceMembers(project, owner, own)),
    ];
    const members = new Map(owed.map((member) => [member.name, member]));
    return members.size > 0
      ? missingMembersOf(context.service.checker, project, file, owner, [...members.values()])
      : undefined;
  });
}

/** The inherited members that are still abstract. */
async function abstractMembers(
  project: Project,
  owner: ClassDeclaration,
  own: readonly CompilerSymbol[],
): Promise<Member[]> {
  const members: Member[] = [];
  for (const property of own.filter(hasPlainName)) {
    const declaration = await property.declarations[0]?.resolve(project);
    if (!declaration || !hasModifier(declaration, SyntaxKind.AbstractKeyword)) continue;
    const modifiers = [
      ...(hasModifier(declaration, SyntaxKind.ProtectedKeyword) ? ["protected"] : []),
      ...(project.program.getCompilerOptions().noImplicitOverride ? ["override"] : []),
    ];
    members.push(await memberOf(project, property, owner, modifiers));
  }
  return members;
}

/** The required members of what a class implements, less those that it has. */
async function interfaceMembers(
  project: Project,
  owner: ClassDeclaration,
  own: readonly CompilerSymbol[],
): Promise<Member[]> {
  const { checker } = project;
  const members: Member[] = [];
  const implemented = owner.heritageClauses?.find(({ token }) => token === SyntaxKind.ImplementsKeyword)?.types ?? [];
  for (const node of implemented) {
    for (const property of await checker.getPropertiesOfType(await checker.getTypeAtLocation(node))) {
      if (isRequired(property) && hasPlainName(property) && !own.some(({ name }) => name === property.name))
        members.push(await memberOf(project, property, owner, []));
    }
  }
  return members;
}

async function memberOf(
  { checker }: Project,
  property: CompilerSymbol,
  owner: Node,
  modifiers: string[],
): Promise<Member> {
  const { name, flags } = property;
  const type = await checker.getTypeOfSymbol(property);
  if ((flags & SymbolFlags.Method) === 0)
    return {
      name,
      modifiers,
      type: await checker.typeToString(type, owner, typeFormat),
      value: await placeholderOf(checker, type),
    };
  const signatures = await checker.getSignaturesOfType(type, SignatureKind.Call);
  return {
    name,
    modifiers,
    signatures: await Promise.all(
      signatures.map((signature) => checker.signatureToString(signature, owner, typeFormat)),
    ),
  };
}
