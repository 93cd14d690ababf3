import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { closest } from "../../syntax/fixes/node-at.ts";
import { hasFunctionBody } from "../../syntax/nodes.ts";
import { type Named, receiverOf } from "./word-syntax.ts";

export const mockCall = /^(?:(?:vi|vitest|jest)\.(?:mock|doMock|setMock|unstable_mockModule)|(?:\w+\.)?mock\.module)$/;
const loadCall = /^(?:vi|vitest|jest)\.(?:(?:import|require)(?:Actual|Mock)|createMockFromModule)$/;
/** What they give has the members of their arguments, or of what those return. */
const passingCall = /^(?:vi\.(?:hoisted|mocked)|jest\.mocked|Promise\.resolve|Object\.(?:assign|freeze))$/;

const wrappers = new Set([
  SyntaxKind.ParenthesizedExpression,
  SyntaxKind.AwaitExpression,
  SyntaxKind.AsExpression,
  SyntaxKind.SatisfiesExpression,
  SyntaxKind.NonNullExpression,
  SyntaxKind.TypeAssertionExpression,
]);

interface Part extends Named {
  readonly arguments?: readonly Part[];
  readonly properties?: readonly Part[];
  readonly whenTrue?: Node;
  readonly whenFalse?: Node;
}

/**
 * The words that name a module's export where no type says so: the keys of what a mock's factory returns, and the
 * members of what a runner loads. Each comes with where it starts, and the module's specifier.
 */
export function mockWords(tree: SourceFile, name: string): { start: number; specifier: string }[] {
  const nodes: Part[] = [tree];
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child));
  const variables = nodes.filter(({ kind }) => kind === SyntaxKind.VariableDeclaration);

  /** An expression, and all those whose members it has. */
  const sourcesOf = (start: Node | undefined): Set<Part> => {
    const found = new Set<Part>(start ? [start] : []);
    for (const node of found) for (const inner of partsOf(node, variables)) if (inner) found.add(inner);
    return found;
  };
  const modules = new Map<Part, string[]>();
  for (const call of nodes) {
    const callee = call.kind === SyntaxKind.CallExpression ? (call.expression?.getText() ?? "") : "";
    const [first, factory] = call.arguments ?? [];
    const specifier = (first?.arguments?.[0] ?? first)?.text;
    if (specifier === undefined) continue;
    if (loadCall.test(callee)) modules.set(call, [...(modules.get(call) ?? []), specifier]);
    if (!mockCall.test(callee) || !factory) continue;
    // Vitest hands the factory a function that loads the original.
    const original = (factory as Part & { parameters?: readonly Part[] }).parameters?.[0]?.name?.text;
    const loads = nodes.filter(
      (one) => one.arguments && original && one.expression?.text === original && isWithin(one, factory),
    );
    // Node's runner takes options.
    const exported = factory.properties?.find((one) => /^(?:namedE|e)xports$/.test(one.name?.text ?? ""))?.initializer;
    for (const node of [...sourcesOf(exported ?? factory), ...loads])
      if (!loadCall.test(node.expression?.getText() ?? ""))
        modules.set(node, [...(modules.get(node) ?? []), specifier]);
  }
  return nodes
    .filter(({ kind, text }) => text === name && (kind === SyntaxKind.Identifier || kind === SyntaxKind.StringLiteral))
    .flatMap((word) => {
      const start = word.getStart() + Number(word.kind === SyntaxKind.StringLiteral);
      const specifiers = [...sourcesOf(ownerOf(word))].flatMap((node) => modules.get(node) ?? []);
      return [...new Set(specifiers)].map((specifier) => ({ start, specifier }));
    });
}

/** Whether a value is made by `vi.fn()`, `jest.fn().mockReturnValue(1)` or the like. */
export function isSpy(value: Node | undefined): boolean {
  return (
    value?.kind === SyntaxKind.CallExpression &&
    /^(?:(?:vi|vitest|jest|mock)\.fn|sinon\.(?:stub|spy|fake)|jasmine\.createSpy)\b/.test(value.getText())
  );
}

const spyingCall = /^(?:mock(?:Return|Resolved)Value(?:Once)?|returnValue|createSpyObj)$/;
const httpCall = /^(?:expect|send|query|post|put|patch|json|reply|stringify)$/;

/**
 * Whether a word of a test names a member of what stands in for typed code or data: a function in an object, a spy's
 * name, or a key of what a spy returns or of the body of a request or a response.
 */
export function isInDouble(word: Node): boolean {
  const member: Part = word.parent;
  const call = closest(member, (node) => node.kind === SyntaxKind.CallExpression || hasFunctionBody(node)) as
    | Part
    | undefined;
  const callee = call?.kind === SyntaxKind.CallExpression ? ((call.expression as Part).name?.text ?? "") : "";
  if (member.kind === SyntaxKind.ArrayLiteralExpression) return callee === "createSpyObj";
  const isFunction = hasFunctionBody(member.initializer ?? member) || isSpy(member.initializer);
  return isFunction || spyingCall.test(callee) || httpCall.test(callee);
}

/** The expression whose member a word names. */
function ownerOf(word: Node): Node | undefined {
  const parent: Part = word.parent;
  const holder: Part = parent.parent;
  if (holder.kind === SyntaxKind.ObjectLiteralExpression) return parent.name === word ? holder : undefined;
  if (holder.kind === SyntaxKind.ObjectBindingPattern)
    return (parent.propertyName ?? parent.name) === word ? (holder.parent as Part).initializer : undefined;
  return receiverOf(word);
}

function partsOf(node: Part, variables: readonly Part[]): readonly (Node | undefined)[] {
  if (wrappers.has(node.kind)) return [node.expression];
  switch (node.kind) {
    case SyntaxKind.ArrowFunction:
    case SyntaxKind.FunctionExpression:
      return node.body?.kind === SyntaxKind.Block ? returnedBy(node.body) : [node.body];
    case SyntaxKind.ConditionalExpression:
      return [node.whenTrue, node.whenFalse];
    case SyntaxKind.ObjectLiteralExpression:
      return [...(node.properties ?? [])].map((one) =>
        one.kind === SyntaxKind.SpreadAssignment ? one.expression : undefined,
      );
    case SyntaxKind.CallExpression:
      return passingCall.test(node.expression?.getText() ?? "") ? [...(node.arguments ?? [])] : [];
    case SyntaxKind.Identifier: {
      const namesakes = variables.filter(({ name }) => name?.text === node.text);
      const blockOf = (variable: Node): Node => variable.parent.parent.parent;
      const block = closest(node, (outer) => namesakes.some((one) => blockOf(one) === outer));
      return [namesakes.find((one) => blockOf(one) === block)?.initializer];
    }
    default:
      return [];
  }
}

function returnedBy(body: Node): (Node | undefined)[] {
  const nodes: Part[] = [body];
  for (const node of nodes) if (!hasFunctionBody(node)) node.forEachChild((child) => void nodes.push(child));
  return nodes.flatMap(({ kind, expression }) => (kind === SyntaxKind.ReturnStatement ? [expression] : []));
}

function isWithin(node: Node, outer: Node): boolean {
  return node.pos >= outer.pos && node.end <= outer.end;
}
