import { type ClassDeclaration, type FunctionDeclaration, SyntaxKind } from "typescript/ast";
import { type Project, TypeFormatFlags } from "typescript/async";
import type { Checker } from "../../check/checker.ts";
import { type MemberList, memberList } from "../../syntax/fixes/member-list.ts";
import type { Placeholder } from "./placeholder.ts";

export type Member = { readonly name: string; readonly modifiers: readonly string[] } & (
  | { /** Each as `<T>(a: T): R`. */ readonly signatures: readonly string[] }
  | { readonly type: string; readonly value: Placeholder | undefined }
);

/** The members that a class should have and has not. */
export interface MissingMembers {
  readonly file: string;
  readonly name: string;
  readonly list: MemberList;
  readonly members: readonly Member[];
}

export const typeFormat = TypeFormatFlags.NoTruncation;

export async function missingMembersOf(
  checker: Checker,
  { program }: Project,
  file: string,
  owner: ClassDeclaration,
  found: readonly Member[],
): Promise<MissingMembers> {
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

export function isClass({ kind }: { readonly kind: SyntaxKind }): boolean {
  return kind === SyntaxKind.ClassDeclaration || kind === SyntaxKind.ClassExpression;
}
