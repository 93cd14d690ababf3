import { type Block, type FunctionDeclaration, type Node, SyntaxKind } from "typescript/ast";
import { hasModifier, type Parts } from "../../syntax/nodes.ts";
import { type Code, type Definition, type FunctionCode, member, name, sequence } from "./code.ts";
import { namesIn } from "./declared-names.ts";
import type { Lowering } from "./lowering.ts";
import { bind, withDefault } from "./patterns.ts";

export const args = name("%arguments");

/** `opening` runs once the parameters have their values. */
export function lowerFunction(lowering: Lowering, node: Node, opening: () => readonly Code[] = () => []): FunctionCode {
  const { body, asteriskToken } = node as FunctionDeclaration;
  const lowerBody = (): Code => {
    const parameters = [...(node as FunctionDeclaration).parameters].filter(
      ({ name }) => (name as Parts).text !== "this",
    );
    const bound = parameters.map(({ name, initializer, dotDotDotToken }, from) => {
      const value: Code = dotDotDotToken ? { kind: "rest", of: args, from } : member(args, from);
      return bind(lowering, name, withDefault(lowering, value, initializer), true);
    });
    const first = { names: parameters.flatMap(({ name }) => namesIn(name)), code: sequence([...bound, ...opening()]) };
    return (body as Node | undefined)?.kind === SyntaxKind.Block
      ? lowering.block((body as Block).statements, first)
      : sequence([first.code, { kind: "leave", how: "return", value: lowering.expression(body) }], first.names);
  };
  return {
    ...madeFunction(lowerBody),
    arrow: node.kind === SyntaxKind.ArrowFunction,
    async: hasModifier(node, SyntaxKind.AsyncKeyword),
    generator: asteriskToken !== undefined,
  };
}

export function madeFunction(lowerBody: () => Code): FunctionCode {
  let body: Code | undefined;
  return { kind: "function", arrow: false, async: false, generator: false, body: () => (body ??= lowerBody()) };
}

/** Of a method or an accessor. */
export function definitionOf({ kind }: Node): Definition {
  if (kind === SyntaxKind.GetAccessor) return "get";
  return kind === SyntaxKind.SetAccessor ? "set" : "value";
}
