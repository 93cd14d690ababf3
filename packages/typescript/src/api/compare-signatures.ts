import { changeOf, type Difference, type MemberChange, worstOf } from "@rie/model";
import {
  type Node,
  type ParameterDeclaration,
  type SignatureDeclaration,
  SyntaxKind,
  type TypeParameterDeclaration,
} from "typescript/ast";
import { ElementFlags, type Signature, type Type, TypeFlags, TypeFormatFlags } from "typescript/async";
import { hasModifier, type Parts } from "../syntax/nodes.ts";
import type { TypeComparer } from "./compare-types.ts";
import { readable, sideless } from "./flat-text.ts";
import { Flow, reversed } from "./flows.ts";
import { nodeOf } from "./node-of.ts";
import { type Piece, type Probed, typeParameterText } from "./probes.ts";

interface Overload {
  readonly signature: Signature;
  readonly node: SignatureDeclaration | undefined;
  readonly text: string;
  readonly isProtected: boolean;
}

/** The two types whose overloads are compared. */
type Holders = readonly [Type, Type];

/** It is compared last, so a fault there means that the parameters fit. */
const theResult = "the result";

/** Each way to call the old one must be met by a new one. Where users write the function, it is the other way round. */
export async function compareCalls(
  types: TypeComparer,
  before: Type,
  after: Type,
  flow: Flow,
  kind: "call" | "construct",
): Promise<MemberChange | undefined> {
  const [old, now] = await Promise.all([overloadsOf(types, before, kind), overloadsOf(types, after, kind)]);
  const found: Difference[] = [];
  for (const direction of [Flow.out, Flow.in]) {
    const [wanted, offered] = direction === Flow.out ? [old, now] : [now, old];
    for (const one of wanted.filter(({ text }) => !offered.some((other) => other.text === text))) {
      const tries: Difference[] = [];
      for (const other of offered) {
        const [was, is] = direction === Flow.out ? [one, other] : [other, one];
        tries.push(await compareOverloads(types, was, is, flow & direction, [before, after]));
      }
      const closest = tries[Math.min(wanted.indexOf(one), tries.length - 1)];
      const unmet = flow & direction ? (closest ?? { breaks: "users' values cannot be called so" }) : {};
      if (!tries.includes(undefined)) found.push(tries.find((result) => !result?.breaks) ?? unmet);
    }
  }
  if (flow & Flow.out) found.push(await overtaken(types, old, now, [before, after]));
  const difference = worstOf(found);
  const textOf = (overloads: readonly Overload[]): string | undefined =>
    overloads.map(({ node, text }) => readable(node?.getText() ?? text)).join("; ") || undefined;
  return difference && changeOf("constructor", textOf(old), textOf(now), difference.breaks);
}

/** A call goes to the first overload that takes it, so one that stays can still lose its calls. */
async function overtaken(
  types: TypeComparer,
  old: readonly Overload[],
  now: readonly Overload[],
  holders: Holders,
): Promise<Difference> {
  for (const [at, one] of old.entries()) {
    const ahead = now.slice(
      0,
      Math.max(
        0,
        now.findIndex(({ text }) => text === one.text),
      ),
    );
    // One that has changed where it stood may have had those calls all along.
    const hadRival = old.slice(0, at).some(({ text }) => !now.some((other) => other.text === text));
    for (const other of hadRival ? [] : ahead) {
      if (old.slice(0, at).some(({ text }) => text === other.text)) continue;
      const { breaks } = (await compareOverloads(types, one, other, Flow.out, holders)) ?? {};
      if (breaks?.startsWith(`${theResult}:`)) return { breaks: `an overload before it takes its calls: ${breaks}` };
    }
  }
  return undefined;
}

/** Users may spell type arguments out. */
export async function compareTypeParameters(
  types: TypeComparer,
  [before, after]: readonly [Piece, Piece],
  { parameters }: Probed,
  isInferred: boolean,
): Promise<Difference> {
  if (after.own.length < before.own.length) return { breaks: "it takes fewer type arguments" };
  const required = ({ own }: Piece): number => own.filter(({ byDefault }) => byDefault === undefined).length;
  if (required(after) > required(before) && !(isInferred && before.own.length === 0))
    return { breaks: "it needs more type arguments" };
  const found: Difference[] = [
    after.own.length > before.own.length || required(after) < required(before) ? {} : undefined,
  ];
  for (const [at, [parameter, bound, oldDefault, newDefault]] of parameters.entries()) {
    const [was, is] = [before.own[at], after.own[at]];
    if (was?.isConst !== is?.isConst) found.push({ breaks: `${is?.name} is inferred otherwise` });
    if (was?.constraint !== is?.constraint) {
      const fits = await types.project.checker.isTypeAssignableTo(parameter, bound);
      found.push({ breaks: fits ? undefined : `${is?.name} has a narrower bound` });
    }
    if (was?.byDefault && was.byDefault !== is?.byDefault)
      found.push(named(`the default of ${is?.name}`, await types.compareInside(oldDefault, newDefault, Flow.both)));
  }
  return worstOf(found);
}

async function overloadsOf({ project }: TypeComparer, type: Type, kind: "call" | "construct"): Promise<Overload[]> {
  const read = async (signature: Signature): Promise<Overload[]> => {
    const node = (await nodeOf(signature.declaration, project)) as SignatureDeclaration | undefined;
    const has = (modifier: SyntaxKind): boolean =>
      kind === "construct" && node !== undefined && hasModifier(node as Parts, modifier);
    const isProtected = signature.isAbstract || has(SyntaxKind.ProtectedKeyword);
    const text = sideless(await project.checker.signatureToString(signature, undefined, TypeFormatFlags.NoTruncation));
    return has(SyntaxKind.PrivateKeyword)
      ? []
      : [{ signature, node, isProtected, text: isProtected ? `protected ${text}` : text }];
  };
  const signatures = await (kind === "call" ? type.getCallSignatures() : type.getConstructSignatures());
  return (await Promise.all(signatures.map(read))).flat();
}

async function compareOverloads(
  types: TypeComparer,
  was: Overload,
  is: Overload,
  flow: Flow,
  holders: Holders,
): Promise<Difference> {
  if (is.isProtected && !was.isProtected && flow & Flow.out) return { breaks: "only subclasses can call it now" };
  const isGeneric = [was, is].some(({ signature }) => signature.typeParameters?.length);
  if (!isGeneric || !was.node || !is.node) return compareSignatures(types, was, is, flow);
  // The text is the same, so the difference lies in the arguments of a type around it.
  if (was.node === is.node) return types.byAssignability(...holders, flow);
  // The type parameters of two signatures have nothing to do with each other, so both are written anew with the same.
  const pieces = [pieceOf(was.node), pieceOf(is.node)] as const;
  const probed = await types.probe(...pieces);
  const [old] = probed ? await overloadsOf(types, probed.before, "call") : [];
  const [now] = probed ? await overloadsOf(types, probed.after, "call") : [];
  if (!probed || !old || !now) return { breaks: "its signatures could not be compared" };
  const inParameters = await compareTypeParameters(types, pieces, probed, true);
  return worstOf([await compareSignatures(types, old, now, flow), flow ? inParameters : inParameters && {}]);
}

async function compareSignatures(types: TypeComparer, was: Overload, is: Overload, flow: Flow): Promise<Difference> {
  const { checker } = types.project;
  const [old, now] = [await arityOf(types, was), await arityOf(types, is)];
  if (flow & Flow.out && now.least > old.least) return { breaks: "it needs more arguments" };
  if (flow && now.most < old.most)
    return { breaks: flow & Flow.out ? "it takes fewer arguments" : "it is given fewer arguments" };
  const found: Difference[] = [old.least === now.least && old.most === now.most ? undefined : {}];
  const positions = Math.min(Math.max(old.names.length, now.names.length), old.most, now.most);
  for (let at = 0; at < positions; at++) {
    const [a, b] = await Promise.all([was, is].map(({ signature }) => signature.getTypeParameterAtPosition(at)));
    const name = now.names[Math.min(at, now.names.length - 1)] ?? "";
    found.push(named(name, await types.compare(a as Type, b as Type, reversed(flow))));
  }
  const [oldThis, newThis] = await Promise.all([was, is].map(({ signature }) => signature.getThisParameter()));
  if (newThis) {
    const given = await (oldThis ? checker.getTypeOfSymbol(oldThis) : checker.getVoidType());
    // A method was called on its object all along, and a user's callback need not read its `this`.
    const isMethod = is.node?.kind === SyntaxKind.MethodDeclaration || is.node?.kind === SyntaxKind.MethodSignature;
    const asked = oldThis ? flow : flow & (isMethod ? Flow.none : Flow.out);
    found.push(named("this", await types.compare(given, await checker.getTypeOfSymbol(newThis), reversed(asked))));
  }
  const isConstructor = !was.node || was.node.kind === SyntaxKind.Constructor;
  if (!isConstructor) found.push(named(theResult, await compareResults(types, was.signature, is.signature, flow)));
  return worstOf(found);
}

async function compareResults(types: TypeComparer, was: Signature, is: Signature, flow: Flow): Promise<Difference> {
  const { checker } = types.project;
  const [oldGuard, newGuard] = await Promise.all([was, is].map((one) => checker.getTypePredicateOfSignature(one)));
  if (oldGuard?.kind !== newGuard?.kind && (oldGuard ? flow & Flow.out : flow & Flow.in))
    return { breaks: oldGuard ? "it no longer narrows a type" : "it must narrow a type now" };
  if (oldGuard?.type && newGuard?.type) return types.compare(oldGuard.type, newGuard.type, flow);
  const [old, now] = await Promise.all([was.getReturnType(), is.getReturnType()]);
  if (flow & Flow.in && old.flags & TypeFlags.Void && !(now.flags & (TypeFlags.Void | TypeFlags.AnyOrUnknown)))
    return { breaks: "users' functions could return anything, and no longer can" };
  // Nobody reads a result of `void`.
  const unread = (old.flags & TypeFlags.Void ? Flow.out : 0) | (now.flags & TypeFlags.Void ? Flow.in : 0);
  return worstOf([await types.compare(old, now, flow & ~unread), oldGuard?.kind === newGuard?.kind ? undefined : {}]);
}

async function arityOf(
  { project }: TypeComparer,
  { signature }: Overload,
): Promise<{ least: number; most: number; names: string[] }> {
  const slots: { name: string; isOptional: boolean; isRest: boolean }[] = [];
  for (const symbol of await signature.getParameters()) {
    const node = (await nodeOf(symbol.valueDeclaration, project)) as ParameterDeclaration | undefined;
    const { name } = symbol;
    const type = await project.checker.getTypeOfSymbol(symbol);
    if (node?.dotDotDotToken && type.isTupleType()) {
      for (const flags of (await type.getTarget()).elementFlags)
        slots.push({
          name,
          isOptional: !(flags & ElementFlags.Required),
          isRest: (flags & ElementFlags.Variable) !== 0,
        });
    } else {
      const isRest = node?.dotDotDotToken !== undefined;
      slots.push({
        name,
        isRest,
        isOptional: isRest || node?.questionToken !== undefined || (type.flags & TypeFlags.Void) !== 0,
      });
    }
  }
  return {
    least: slots.findLastIndex(({ isOptional }) => !isOptional) + 1,
    most: slots.some(({ isRest }) => isRest) ? Number.POSITIVE_INFINITY : slots.length,
    names: slots.map(({ name }) => name),
  };
}

function pieceOf(node: SignatureDeclaration): Piece {
  // Outside its class, `this` is no type.
  const textOf = (part: Node): string => part.getText().replace(/\bthis\b(?!\s*:| is\b)/g, "ThisType<unknown>");
  const listOf = (one: Node) =>
    ((one as { typeParameters?: readonly TypeParameterDeclaration[] }).typeParameters ?? []).map((parameter) =>
      typeParameterText(parameter, textOf),
    );
  const own = listOf(node);
  const outer: typeof own = [];
  for (let around = node.parent; around; around = around.parent)
    outer.unshift(...listOf(around).filter(({ name }) => ![...own, ...outer].some((inner) => inner.name === name)));
  return {
    outer,
    own,
    type: `(${node.parameters.map(textOf).join(", ")}) => ${node.type ? textOf(node.type) : "void"}`,
  };
}

function named(place: string, difference: Difference): Difference {
  return difference?.breaks ? { breaks: `${place}: ${difference.breaks}` } : difference;
}
