import type { SymbolId } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import { type Checker, type Signature, SignatureKind, type Type, TypeFormatFlags } from "typescript/async";
import type { FileSyntax } from "../syntax/file-syntax.ts";

/** A symbol's type as text, by part: "its type", or for what can be called, "its result" and "parameter 1". */
export type TypeParts = ReadonlyMap<string, string>;

export function typePartsOf(
  checker: Checker,
  syntax: FileSyntax | undefined,
  symbols: readonly SymbolId[],
): Promise<[string, TypeParts][]> {
  const declarations = [...(syntax?.declarations ?? [])];
  const nodes = symbols.flatMap(({ key }) => {
    const [node] = declarations.find(([, other]) => other === key) ?? [];
    return node ? [[key, node] as const] : [];
  });
  return Promise.all(
    nodes.map(async ([key, node]): Promise<[string, TypeParts]> => [key, await partsOf(checker, node)]),
  );
}

async function partsOf(checker: Checker, node: Node & { readonly name?: Node }): Promise<TypeParts> {
  const text = (type: Type): Promise<string> => checker.typeToString(type, undefined, TypeFormatFlags.InTypeAlias);
  const ofSignature = async (signature: Signature): Promise<[string, string][]> => {
    const parameters = await checker.getTypeOfSymbol(await signature.getParameters());
    const [result, ...others] = await Promise.all([await signature.getReturnType(), ...parameters].map(text));
    return [
      ["its result", result ?? ""],
      ...others.map((type, index): [string, string] => [`parameter ${index + 1}`, type]),
    ];
  };
  if (node.kind === SyntaxKind.Constructor)
    return new Map(await ofSignature(await checker.getSignatureFromDeclaration(node)));
  const type = await checker.getTypeAtLocation(node.name ?? node);
  const [signature] = await checker.getSignaturesOfType(type, SignatureKind.Call);
  const whole = await text(type);
  // A function's whole type is there to be compared with what is no longer a function.
  return new Map(signature ? [["its type", "a function"], ...(await ofSignature(signature))] : [["its type", whole]]);
}
