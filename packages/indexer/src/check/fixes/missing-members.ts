import { isDeclarationFile } from "@rie/model";
import { closest, type MemberList, memberList, nodeAt } from "@rie/syntax";
import {
  type BinaryExpression,
  type CallExpression,
  type ClassDeclaration,
  type Expression,
  type FunctionDeclaration,
  type Node,
  type PropertyAccessExpression,
  SyntaxKind,
} from "typescript/ast";
import {
  type Symbol as CompilerSymbol,
  type Project,
  SignatureKind,
  SymbolFlags,
  type Type,
  TypeFormatFlags,
} from "typescript/async";
import type { World } from "../../compiler/world.ts";
import type { Checker, FoundError } from "../checker.ts";
import { hasPlainName, isRequired, type Placeholder, placeholderOf } from "./placeholder.ts";
import { inFile } from "./questions.ts";

export type Member = { readonly name: string; readonly modifiers: readonly string[] } & (
  | { /** Each as `<T>(a: T): R`. */ readonly signatures: readonly string[] }
  | { readonly type: string; readonly value: Placeholder | undefined }
);

/** The members that a class should have and has not. */
export interface Lack {
  readonly file: string;
  readonly name: string;
  readonly list: MemberList;
  readonly members: readonly Member[];
}

const format = TypeFormatFlags.NoTruncation;

/** What the class at an error owes to the interfaces that it implements and to its abstract base. */
export function unimplementedMembers(
  checker: Checker,
  world: World,
  { file, start }: FoundError,
): Promise<Lack | undefined> {
  return inFile(checker, world, file, async ({ project }, tree) => {
    const owner = closest(nodeAt(tree, start), isClass) as ClassDeclaration | undefined;
    const symbol = owner && (await project.checker.getSymbolOfDeclaration(owner));
    if (!owner || !symbol) return undefined;
    const own = await project.checker.getPropertiesOfType(await project.checker.getDeclaredTypeOfSymbol(symbol));
    const members = new Map<string, Member>();
    const isAbstract = hasKeyword(owner, SyntaxKind.AbstractKeyword);
    for (const property of isAbstract ? [] : own.filter(hasPlainName)) {
      const declaration = await property.declarations[0]?.resolve(project);
      if (!declaration || !hasKeyword(declaration, SyntaxKind.AbstractKeyword)) continue;
      const modifiers = [
        ...(hasKeyword(declaration, SyntaxKind.ProtectedKeyword) ? ["protected"] : []),
        ...(project.program.getCompilerOptions().noImplicitOverride ? ["override"] : []),
      ];
      members.set(property.name, await memberOf(project, property, owner, modifiers));
    }
    const implemented = owner.heritageClauses?.find(({ token }) => token === SyntaxKind.ImplementsKeyword)?.types ?? [];
    for (const node of implemented) {
      for (const property of await project.checker.getPropertiesOfType(await project.checker.getTypeAtLocation(node))) {
        if (!isRequired(property) || !hasPlainName(property) || own.some(({ name }) => name === property.name))
          continue;
        members.set(property.name, await memberOf(project, property, owner, []));
      }
    }
    return members.size > 0 ? lackOf(checker, project, file, owner, [...members.values()]) : undefined;
  });
}

/** The member that an access at an error expects of a class of the repository, typed by how it is used there. */
export function undeclaredMember(
  checker: Checker,
  world: World,
  { file, start }: FoundError,
): Promise<Lack | undefined> {
  return inFile(checker, world, file, async (view, tree) => {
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
    return lackOf(checker, project, home, owner as ClassDeclaration, [member]);
  });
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
      type: await checker.typeToString(type, owner, format),
      value: await placeholderOf(checker, type),
    };
  const signatures = await checker.getSignaturesOfType(type, SignatureKind.Call);
  return {
    name,
    modifiers,
    signatures: await Promise.all(signatures.map((signature) => checker.signatureToString(signature, owner, format))),
  };
}

async function shapeOf(
  { checker }: Project,
  access: PropertyAccessExpression,
  owner: Node,
): Promise<{ signatures: string[] } | { type: string; value: Placeholder | undefined }> {
  const textOf = (type: Type): Promise<string> => checker.typeToString(type, owner, format);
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

async function lackOf(
  checker: Checker,
  { program }: Project,
  file: string,
  owner: ClassDeclaration,
  found: readonly Member[],
): Promise<Lack> {
  const members = program.getCompilerOptions().noUnusedParameters
    ? await Promise.all(found.map((member) => withUnusedParameters(checker, member)))
    : found;
  return { file, name: owner.name?.text ?? "the class", list: memberList(owner), members };
}

/** A body that only throws reads no parameter, which an underscore excuses. Overloads have no body. */
async function withUnusedParameters(checker: Checker, member: Member): Promise<Member> {
  if (!("signatures" in member) || member.signatures.length !== 1) return member;
  const head = "function f";
  const { text, statements } = await checker.parse("/signature.ts", head + member.signatures[0]);
  const names = [...(statements[0] as FunctionDeclaration).parameters].map(({ name }) => name);
  const plain = names.filter((name) => name.kind === SyntaxKind.Identifier && !/^(?:_|this$)/.test(name.text));
  const marked = plain.reduceRight(
    (code, name) => `${code.slice(0, name.getStart())}_${code.slice(name.getStart())}`,
    text,
  );
  return { ...member, signatures: [marked.slice(head.length)] };
}

function isClass({ kind }: { readonly kind: SyntaxKind }): boolean {
  return kind === SyntaxKind.ClassDeclaration || kind === SyntaxKind.ClassExpression;
}

function hasKeyword(node: Node, keyword: SyntaxKind): boolean {
  return node.getModifiers()?.some(({ kind }) => kind === keyword) ?? false;
}
