import { changeOf, type Difference, type MemberChange, worstOf } from "@rie/model";
import { isSetAccessorDeclaration, type Node, SyntaxKind } from "typescript/ast";
import { type Symbol as CompilerSymbol, SymbolFlags, type Type, TypeFlags } from "typescript/async";
import { hasModifier, type Parts } from "../syntax/nodes.ts";
import { compareCalls } from "./compare-signatures.ts";
import type { TypeComparer } from "./compare-types.ts";
import { readable } from "./flat-text.ts";
import { Flow, reversed } from "./flows.ts";
import { Need } from "./needs.ts";
import { nodeOf } from "./node-of.ts";

export interface ObjectDifference {
  /** In all but its named members. */
  readonly own: Difference;
  readonly members: readonly MemberChange[];
}

interface Setting {
  readonly need?: Need | undefined;
  readonly omitted?: readonly string[] | undefined;
  /** The two have the same type parameters and bases, so a member's text tells that it is the same. */
  readonly hasSameHead?: boolean;
}

interface Member {
  readonly name: string;
  readonly type: Type;
  readonly text: string;
  readonly isOptional: boolean;
  readonly isReadonly: boolean;
  readonly isProtected: boolean;
  readonly isAbstract: boolean;
  /** Users both read and write one. */
  readonly isField: boolean;
  /** The compiler gives the type itself in the place of `this`, so the text is asked. */
  readonly returnsThis: boolean;
  readonly resultHasThis: boolean;
  /** What its setter takes. */
  readonly setTo: Type | undefined;
}

export async function compareObjects(
  types: TypeComparer,
  before: Type,
  after: Type,
  flow: Flow,
  { need = Need.required, omitted = [], hasSameHead = false }: Setting = {},
): Promise<ObjectDifference> {
  const [had, has] = await Promise.all([declaredMembers(types, before), declaredMembers(types, after)]);
  const isSame = (key: string): boolean => hasSameHead && had.get(key)?.written === has.get(key)?.written;
  const [old, now] = await Promise.all([membersOf(types, had, isSame), membersOf(types, has, isSame)]);
  const members: MemberChange[] = [];
  for (const key of new Set([...old.keys(), ...now.keys()])) {
    const [was, is] = [old.get(key), now.get(key)];
    const difference =
      was && is
        ? await compareMember(types, was, is, flow, need)
        : { breaks: is && demandOf(is, flow, omitted.includes(key) ? Need.none : need) };
    if (difference) members.push(changeOf((was ?? is)?.name ?? key, was?.text, is?.text, difference.breaks));
  }
  const constructors = await compareCalls(types, before, after, flow, "construct");
  if (constructors) members.push(constructors);
  const calls = await compareCalls(types, before, after, flow, "call");
  const own: Difference[] = [
    calls && { breaks: calls.breaking ? (calls.reason ?? "it can no longer be called") : undefined },
  ];
  own.push(await compareIndexes(types, before, after, flow), await types.hiddenDifference(before, after, flow));
  return { own: worstOf(own), members };
}

function demandOf({ isAbstract, isOptional }: Member, flow: Flow, need: Need): string | undefined {
  if (isAbstract && !isOptional) return "subclasses must add it";
  return flow & Flow.in && need >= (isOptional ? Need.all : Need.required)
    ? "it is required, and users' values lack it"
    : undefined;
}

async function compareMember(
  types: TypeComparer,
  was: Member,
  is: Member,
  outer: Flow,
  need: Need,
): Promise<Difference> {
  const isWritten = was.isField && !was.isReadonly && !(was.type.flags & TypeFlags.Object);
  const flow = was.isAbstract || isWritten ? Flow.both : outer;
  if (is.isProtected && !was.isProtected) return { breaks: "it is protected now" };
  if (is.isAbstract && !was.isAbstract) return { breaks: "it is abstract now" };
  if (is.isReadonly && !was.isReadonly) return { breaks: "it can no longer be assigned" };
  if (is.isOptional && !was.isOptional && flow & Flow.out) return { breaks: "it may be missing now" };
  if (was.isOptional && !is.isOptional && flow & Flow.in && need !== Need.none) return { breaks: "it is required now" };
  if (was.returnsThis && !is.resultHasThis && flow & Flow.out) return { breaks: "it no longer returns this" };
  const traits = ["isOptional", "isReadonly", "isProtected", "isAbstract", "returnsThis"] as const;
  const differs = traits.some((trait) => was[trait] !== is[trait]);
  const isConstant =
    was.isReadonly && was.type.isLiteralType() && was.type.flags === is.type.flags && flow === Flow.out;
  const inType = await types.compare(was.type, is.type, isConstant && was.isField ? Flow.none : flow);
  const hasSetter = (was.setTo ?? is.setTo) !== undefined && !was.isReadonly;
  const inSetter = hasSetter
    ? await types.compare(was.setTo ?? was.type, is.setTo ?? is.type, reversed(flow))
    : undefined;
  return worstOf([inType, inSetter, differs ? {} : undefined]);
}

async function compareIndexes(types: TypeComparer, before: Type, after: Type, flow: Flow): Promise<Difference> {
  const [old, now] = await Promise.all([before.getIndexInfos(), after.getIndexInfos()]);
  const found: Difference[] = [now.length > old.length ? {} : undefined];
  for (const { keyType, valueType, isReadonly } of old) {
    const heir = now.find((one) => one.keyType === keyType);
    if (!heir) return { breaks: "its index signature is gone" };
    if (heir.isReadonly && !isReadonly) return { breaks: "its entries can no longer be assigned" };
    found.push(await types.compare(valueType, heir.valueType, flow));
  }
  return worstOf(found);
}

interface Declaration {
  readonly symbol: CompilerSymbol;
  readonly nodes: readonly Node[];
  readonly written: string;
}

/** Inherited ones too, and no private ones. */
async function declaredMembers({ project }: TypeComparer, type: Type): Promise<Map<string, Declaration>> {
  const read = async (symbol: CompilerSymbol): Promise<[string, Declaration][]> => {
    const handles = await Promise.all(symbol.declarations.map((handle) => nodeOf(handle, project)));
    const nodes = handles.filter((node) => node !== undefined);
    const isPrivate = nodes.some((node) => hasModifier(node as Parts, SyntaxKind.PrivateKeyword));
    if (symbol.flags & SymbolFlags.Prototype || symbol.name.startsWith("#") || isPrivate) return [];
    return [[symbol.name, { symbol, nodes, written: nodes.map((node) => node.getText()).join(" ") }]];
  };
  return new Map((await Promise.all((await type.getProperties()).map(read))).flat());
}

async function membersOf(
  types: TypeComparer,
  declared: ReadonlyMap<string, Declaration>,
  isSame: (key: string) => boolean,
): Promise<Map<string, Member>> {
  const { checker } = types.project;
  const read = async ({ symbol, nodes, written }: Declaration): Promise<[string, Member]> => {
    const has = (kind: SyntaxKind): boolean => nodes.some((node) => hasModifier(node as Parts, kind));
    const [type, isReadonly] = await Promise.all([checker.getTypeOfSymbol(symbol), checker.isReadonlySymbol(symbol)]);
    const name = readable(symbol.name.replace(/^__@(.*)@\d+$/, "[$1]"));
    const isOptional = (symbol.flags & SymbolFlags.Optional) !== 0;
    // A member that a mapped type or a type argument has reshaped is not as its declaration says.
    const isAsWritten = nodes.length > 0 && !(symbol.flags & SymbolFlags.Transient && !isCopy(nodes[0]));
    const typeText = await types.textOf(type);
    const value = isCopy(nodes[0]) ? nodes.find(isSetAccessorDeclaration)?.parameters[0] : undefined;
    const results = nodes.map((node) => (node as { type?: Node }).type?.getText() ?? "");
    const member = {
      name,
      type,
      text: readable(isAsWritten ? written : `${name}${isOptional ? "?" : ""}: ${typeText}`),
      isOptional,
      isReadonly,
      isProtected: has(SyntaxKind.ProtectedKeyword),
      isAbstract: has(SyntaxKind.AbstractKeyword),
      isField: nodes[0]?.kind === SyntaxKind.PropertyDeclaration,
      returnsThis: results.includes("this"),
      resultHasThis: results.some((text) => /\bthis\b/.test(text)),
      setTo: value && (await checker.getTypeAtLocation(value)),
    };
    return [symbol.name, member];
  };
  return new Map(await Promise.all([...declared].flatMap(([key, one]) => (isSame(key) ? [] : read(one)))));
}

/** Whether a node lies in one of the two copies of a changed declaration. */
function isCopy(node: Node | undefined): boolean {
  const name = (node as { name?: { text?: string } } | undefined)?.name?.text ?? "";
  return node !== undefined && (/\$\d+(?:old|new)$/.test(name) || isCopy(node.parent));
}
