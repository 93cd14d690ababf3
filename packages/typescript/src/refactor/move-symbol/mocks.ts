import { indentAt, wordAt } from "@rie/model";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { writtenPathsIn } from "../../syntax/editing/written-paths.ts";
import { closest, nodeAt, rangeOf } from "../../syntax/fixes/node-at.ts";
import { type Parts, unwrap } from "../../syntax/nodes.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import { mockCall } from "../mentions/mock-words.ts";
import type { SourceEditor } from "../source-editor.ts";
import type { MovedExports, Redirect, User } from "./users.ts";

type Call = Parts & { readonly arguments?: readonly Parts[] };

/** The calls that put a stand-in in the place of a module, each with its specifier. */
export function mocksIn(tree: SourceFile): { call: Call; literal: Parts }[] {
  return [...tree.text.matchAll(/\.(?:mock|doMock|setMock|unstable_mockModule|module)\s*[(<]/g)].flatMap(
    ({ index }) => {
      const call: Call | undefined = closest(nodeAt(tree, index + 1), ({ kind }) => kind === SyntaxKind.CallExpression);
      const [first] = call && mockCall.test(call.expression?.getText() ?? "") ? (call.arguments ?? []) : [];
      const literal = (first as Call | undefined)?.arguments?.[0] ?? first;
      return call && literal?.text !== undefined ? { call, literal } : [];
    },
  );
}

/**
 * How a file's mocks of the old file come to cover the new one. Nothing where that cannot be written, so that the
 * importers must go on asking the old file. `isNew` says that the new file holds only what moves.
 */
export function mockRedirects({ tree, specifiers }: User, moved: MovedExports, isNew: boolean): Redirect[] | undefined {
  const mocks = mocksIn(tree).filter(({ literal }) => specifiers.has(literal.text ?? ""));
  const imported = new Set(readTypeScript(tree, "").imports.map(({ specifier }) => (specifier?.getStart() ?? 0) + 1));
  const isLoose = ({ start, text }: { start: number; text: string }): boolean =>
    specifiers.has(text) && !imported.has(start) && !mocks.some(({ call }) => call.pos <= start && start < call.end);
  // Such as `importActual`, `unmock` and an augmentation.
  if (writtenPathsIn(tree).some(isLoose)) return undefined;
  const redirects: Redirect[] = [];
  if ([...moved.values()].every(({ isType }) => isType)) return redirects;
  for (const { call, literal } of mocks) {
    const specifier = specifiers.get(literal.text ?? "");
    const factory = call.arguments?.[1];
    const object = factory?.body && resultOf(factory.body);
    const entries = [...(object?.properties ?? [])];
    const isPartial = (one: Parts): boolean => one.kind === SyntaxKind.SpreadAssignment;
    const keepsOriginal = /\.\.\.[^,]*(?:actual|original)/i.test(factory?.getText() ?? "");
    if (keepsOriginal && [...moved.keys()].every((name) => wordAt(factory?.getText() ?? "", name) === undefined))
      continue;
    const isPlain =
      !factory || factory.kind === SyntaxKind.ObjectLiteralExpression
        ? !/xports/.test(factory?.getText() ?? "")
        : object;
    const isRenamed = [...moved].some(([old, { name }]) => old !== name);
    const isStatement = call.parent.kind === SyntaxKind.ExpressionStatement;
    if (specifier === undefined || !isNew || !isPlain || !isStatement || isRenamed || entries.some(isPartial))
      return undefined;
    const hits = entries.filter(({ name }) => moved.has(name?.text ?? ""));
    const apply = async (editor: SourceEditor): Promise<void> => {
      const { text } = tree;
      const kept = entries.filter((one) => hits.includes(one) || one.name?.text === "__esModule");
      const [start, end] = object ? [object.getStart(), object.end] : [call.end, call.end];
      const copy = [
        text.slice(call.getStart(), literal.getStart() + 1) + specifier + text.slice(literal.end - 1, start),
        object ? listOf(kept, text, indentAt(text, call.getStart())) : "",
        text.slice(end, call.parent.end),
      ];
      editor.addBelow(rangeOf(call.parent), copy.join(""));
      for (const { name } of hits) await editor.dropName((name as Node).getStart());
    };
    redirects.push({ needs: [], apply });
  }
  return redirects;
}

/** The object that a factory does nothing but return. */
function resultOf(body: Parts): (Parts & { properties?: readonly Parts[] }) | undefined {
  const statements = (body as { statements?: readonly Parts[] }).statements;
  const [only] = statements?.length === 1 ? statements : [];
  const value = unwrap(statements ? only?.expression : body);
  return value?.kind === SyntaxKind.ObjectLiteralExpression ? value : undefined;
}

function listOf(entries: readonly Parts[], text: string, indent: string): string {
  if (entries.length === 0) return "{}";
  if (!entries.some((one) => one.getText().includes("\n")))
    return `{ ${entries.map((one) => one.getText()).join(", ")} }`;
  return `{${entries.map((one) => `\n${indentAt(text, one.getStart())}${one.getText()},`).join("")}\n${indent}}`;
}
