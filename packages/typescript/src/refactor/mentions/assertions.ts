// A matcher takes any value, so no type ties the literal of `expect(receipt).toEqual({ paid: 1 })` to `receipt`.
import { isArrayLiteralExpression, isCallExpression, isPropertyAssignment, type Node } from "typescript/ast";
import type { Checker, Type } from "typescript/async";
import { armsOf } from "../../resolve/types.ts";
import { type Parts, wrapped } from "../../syntax/nodes.ts";

/** Where a literal, or a part of one, is compared with a value. */
export interface Assertion {
  readonly subject: Node;
  /** From the subject to what stands where the literal does. */
  readonly steps: readonly Step[];
}

/** A number is the position of an argument that the subject is called with. */
type Step = "awaited" | "item" | number | { readonly key: string };

const sameValue =
  /^(?:to(?:Strict)?Equal|toMatchObject|toMatch(?:Inline)?Snapshot|toHaveProperty|eql|equals?|include|members|property)$/;
const sameItem = /^toContainEqual$/;
const sameArguments =
  /^(?:to(?:HaveBeen|Be)(?:Last)?Called(?:ExactlyOnce)?With|called(?:Once)?With(?:Match|Exactly)?)$/;
const ofTwoValues = /^(?:(?:notD|d|partialD)eep(?:Strict)?Equal|assert(?:Equals|ObjectMatch))$/;
const partialMatcher = /^(?:expect(?:\.not)?|jasmine)\.(?:object|array)Containing$/;

export function assertionOf(literal: Node): Assertion | undefined {
  const steps: Step[] = [];
  for (let node: Node = wrapped(literal as Parts); ; node = wrapped(node.parent as Parts)) {
    const { parent } = node;
    if (isPropertyAssignment(parent) && parent.initializer === node) {
      steps.unshift({ key: (parent as Parts).name?.text ?? "" });
      node = parent;
    } else if (isArrayLiteralExpression(parent)) steps.unshift("item");
    else if (!isCallExpression(parent)) return undefined;
    else if (!partialMatcher.test(parent.expression.getText()))
      return assertionAt(parent.expression as Parts, [...parent.arguments], node, steps);
  }
}

function assertionAt(callee: Parts, args: readonly Node[], given: Node, inner: Step[]): Assertion | undefined {
  const matcher = (callee.name ?? callee).text ?? "";
  const position = args.indexOf(given);
  if (position < 0) return undefined;
  if (ofTwoValues.test(matcher)) {
    const subject = args[1 - position];
    return subject && { subject, steps: inner };
  }
  const steps = [...inner];
  if (sameArguments.test(matcher)) steps.unshift(position);
  else if (position > 0 || !(sameValue.test(matcher) || sameItem.test(matcher))) return undefined;
  if (sameItem.test(matcher)) steps.unshift("item");
  let start: Parts | undefined = callee;
  for (; start?.name; start = start.expression) {
    if (/^(?:resolves|eventually)$/.test(start.name.text ?? "")) steps.unshift("awaited");
    // What a promise rejects with has no type.
    if (start.name.text === "rejects") steps.unshift({ key: "" });
  }
  const isExpect = start && isCallExpression(start) && /^expect(?:\.soft)?$/.test(start.expression.getText());
  const [subject] = isExpect ? (start as Node & { arguments: readonly Node[] }).arguments : [];
  return subject && { subject, steps };
}

/** The types of what a test compares an object literal with. Of a union, only the one arm that it can mean. */
export async function assertedTypes(checker: Checker, literal: Node, properties: readonly Node[]): Promise<Type[]> {
  const assertion = assertionOf(literal);
  if (!assertion) return [];
  let types = await armsOf(await checker.getTypeAtLocation(assertion.subject));
  for (const step of assertion.steps) {
    const next = (await Promise.all(types.map((type) => typesAfter(checker, type, step)))).flat();
    types = (await Promise.all(next.map(armsOf))).flat();
  }
  if (types.length < 2) return [...types];
  const fits = await Promise.all(types.map((type) => mayHold(checker, type, properties)));
  const fitting = types.filter((_, index) => fits[index]);
  return fitting.length === 1 ? fitting : [];
}

/** For the string of `expect(receipt).toHaveProperty("paid")`. */
export async function assertedOwners(checker: Checker, word: Node): Promise<Type[]> {
  const { parent } = word;
  const isKey =
    isCallExpression(parent) && /^(?:toHaveP|p)roperty$/.test((parent as Parts).expression?.name?.text ?? "");
  return isKey ? assertedTypes(checker, word, [{ name: word } as Parts]) : [];
}

async function typesAfter(checker: Checker, type: Type, step: Step): Promise<(Type | undefined)[]> {
  if (step === "awaited") return [await checker.getAwaitedType(type)];
  if (step === "item") return [await type.getNumberIndexType()];
  if (typeof step === "number")
    return Promise.all((await type.getCallSignatures()).map((call) => checker.getParameterType(call, step)));
  const member = await checker.getPropertyOfType(type, step.key);
  return member ? [await checker.getTypeOfSymbol(member)] : [];
}

/** Whether a type has each key of a literal, and no other string where both have one. */
async function mayHold(checker: Checker, type: Type, properties: readonly Node[]): Promise<boolean> {
  for (const { name, initializer } of properties as readonly Parts[]) {
    if (name?.text === undefined) continue;
    const [member] = await typesAfter(checker, type, { key: name.text });
    if (!member) return false;
    const isString = initializer !== undefined && /^["']/.test(initializer.getText());
    if (isString && member.isStringLiteralType() && member.value !== initializer.text) return false;
  }
  return true;
}
