import {
  type ArrayTypeNode,
  type ClassDeclaration,
  type ConditionalTypeNode,
  type Identifier,
  type LiteralTypeNode,
  type Node,
  NodeFlags,
  type ParameterDeclaration,
  type ParenthesizedTypeNode,
  SyntaxKind,
  type TypeReferenceNode,
  type UnionTypeNode,
} from "typescript/ast";
import type { ErasureOptions } from "./options.ts";
import { entityAround } from "./position.ts";

interface Member extends Node {
  readonly name?: Node & { readonly text?: string };
  readonly modifiers?: readonly Node[];
  readonly parameters?: readonly ParameterDeclaration[];
  readonly type?: Node;
  readonly body?: Node;
}

/** Whether `emitDecoratorMetadata` writes this name, which stands in a type, into the output. */
export function isDecoratorMetadata(use: Identifier, options: ErasureOptions): boolean {
  if (!options.emitDecoratorMetadata) return false;
  let type = entityAround(use).parent;
  if (type.kind !== SyntaxKind.TypeReference) return false;
  while (type.parent.kind >= SyntaxKind.FirstTypeNode && type.parent.kind <= SyntaxKind.LastTypeNode)
    type = type.parent;
  const annotated: Member = type.parent;
  if (annotated.type !== type || !hasMetadata(annotated, options)) return false;
  const isRest = annotated.kind === SyntaxKind.Parameter && (annotated as ParameterDeclaration).dotDotDotToken;
  const strictNulls = options.strictNullChecks ?? options.strict ?? true;
  return serializedName(isRest ? elementType(type) : type, strictNulls) === entityAround(use);
}

/** Whether the type of this parameter, field or return is among those that some decorator gets. */
function hasMetadata(annotated: Member, options: ErasureOptions): boolean {
  const member: Member = annotated.kind === SyntaxKind.Parameter ? annotated.parent : annotated;
  const owner = member.parent;
  const legacy = options.experimentalDecorators === true;
  if (owner.kind !== SyntaxKind.ClassDeclaration && (legacy || owner.kind !== SyntaxKind.ClassExpression)) return false;
  if (member.kind === SyntaxKind.PropertyDeclaration) return isDecorated(member) && !(owner.flags & NodeFlags.Ambient);
  if (!member.body) return false;
  if (legacy && member.parameters?.some(isDecorated)) return true;
  if (member.kind === SyntaxKind.Constructor) return isDecorated(owner);
  if (isDecorated(member)) return true;
  // A decorated accessor without a type takes the type of its twin.
  const isAccessor = ({ kind }: Node): boolean => kind === SyntaxKind.GetAccessor || kind === SyntaxKind.SetAccessor;
  const isUntypedTwin = (other: Member): boolean =>
    isAccessor(other) && other.name?.text === member.name?.text && !(other.type ?? other.parameters?.[0]?.type);
  return (
    isAccessor(member) &&
    (owner as ClassDeclaration).members.some((other) => isUntypedTwin(other) && isDecorated(other))
  );
}

function isDecorated(node: Member): boolean {
  return node.modifiers?.some(({ kind }) => kind === SyntaxKind.Decorator) ?? false;
}

function elementType(type: Node): Node | undefined {
  if (type.kind === SyntaxKind.ArrayType) return (type as ArrayTypeNode).elementType;
  const typeArguments = type.kind === SyntaxKind.TypeReference ? (type as TypeReferenceNode).typeArguments : undefined;
  return typeArguments?.length === 1 ? typeArguments[0] : undefined;
}

/** The one name that a type is written as, if it has one. Other types become `Object`, `Array` and the like. */
function serializedName(type: Node | undefined, strictNulls: boolean): Node | undefined {
  switch (type?.kind) {
    case SyntaxKind.TypeReference:
      return (type as TypeReferenceNode).typeName;
    case SyntaxKind.ParenthesizedType:
      return serializedName((type as ParenthesizedTypeNode).type, strictNulls);
    case SyntaxKind.UnionType:
    case SyntaxKind.IntersectionType:
      return commonName((type as UnionTypeNode).types, strictNulls);
    case SyntaxKind.ConditionalType:
      return commonName([(type as ConditionalTypeNode).trueType, (type as ConditionalTypeNode).falseType], strictNulls);
    default:
      return undefined;
  }
}

function commonName(types: readonly Node[], strictNulls: boolean): Node | undefined {
  const names = types.filter((type) => !isIgnored(type, strictNulls)).map((type) => serializedName(type, strictNulls));
  const text = (name: Node | undefined): string | undefined =>
    name?.kind === SyntaxKind.Identifier ? (name as Identifier).text : undefined;
  const [first, ...others] = names;
  return others.every((name) => text(name) !== undefined && text(name) === text(first)) ? first : undefined;
}

function isIgnored(type: Node, strictNulls: boolean): boolean {
  if (type.kind === SyntaxKind.ParenthesizedType) return isIgnored((type as ParenthesizedTypeNode).type, strictNulls);
  const isNull =
    type.kind === SyntaxKind.LiteralType && (type as LiteralTypeNode).literal.kind === SyntaxKind.NullKeyword;
  return (
    type.kind === SyntaxKind.NeverKeyword || (!strictNulls && (isNull || type.kind === SyntaxKind.UndefinedKeyword))
  );
}
