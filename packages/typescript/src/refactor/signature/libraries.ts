// A library's types tell how many arguments it gives. The repository's own do not: a `() => void` is often handed on.
import { Observations } from "@rie/files";
import { groupBy, isComponentFile } from "@rie/model";
import { type Expression, SyntaxKind } from "typescript/ast";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { closest, nodeAt } from "../../syntax/fixes/node-at.ts";
import { type Parts, subtree } from "../../syntax/nodes.ts";
import type { DeclarationId } from "../mentions/declarations.ts";
import { keepsLength, keptArguments, type NewList, parametersOf, type Signature } from "./new-list.ts";

interface Place {
  readonly file: string;
  readonly node: Parts;
}

/** Of some places where the function is a value, those that give it to a library whose calls would mean the same. */
export async function servedAsBefore<T extends Place>(
  { checker }: LanguageService,
  state: CompilerState,
  places: readonly T[],
  list: NewList,
): Promise<T[]> {
  const kept = keptArguments(list);
  const given = places.filter(({ file, node }) => kept >= 0 && givenValue(node) && !isComponentFile(file));
  const byFile = groupBy(given, ({ file }) => file);
  return checker.inFiles(state, byFile.keys(), async (view, tree, file) => {
    const isServed = async ({ node }: Place): Promise<boolean> => {
      const { end, kind } = givenValue(node) as Parts;
      const value = closest(nodeAt(tree, end - 1), (one) => one.kind === kind && one.end === end);
      const expected = value && (await view.project.checker.getContextualType(value as Expression));
      const signatures = (await (await expected?.getNonNullableType())?.getCallSignatures()) ?? [];
      return (
        signatures.length > 0 &&
        signatures.every(({ declaration, parameters, hasRestParameter }) => {
          const path = declaration?.path ?? "";
          // Express and Mocha tell callbacks apart by their `length`. The language's own functions do not.
          const isTrusted = /\/lib\.[^/]*\.d\.ts$/.test(path) || (path.includes("/node_modules/") && keepsLength(list));
          return isTrusted && !view.sourceAt(path) && !hasRestParameter && parameters.length <= kept;
        })
      );
    };
    const own = byFile.get(file) ?? [];
    const served = await Promise.all(own.map(isServed));
    return own.filter((_, at) => served[at]);
  });
}

/** An argument, or the value of the JSX attribute that a node names. */
function givenValue(node: Parts): Parts | undefined {
  const { parent } = node;
  if (parent.kind === SyntaxKind.JsxAttribute) return parent.initializer?.expression;
  const isCall = parent.kind === SyntaxKind.CallExpression || parent.kind === SyntaxKind.NewExpression;
  return isCall && parent.expression !== node ? node : undefined;
}

/** Of some declarations of a method, those of a library whose calls would mean the same. An implementation may leave them. */
export async function unaffectedDeclarations(
  service: LanguageService,
  ids: readonly DeclarationId[],
  name: string,
  list: NewList,
): Promise<Set<DeclarationId>> {
  const kept = keptArguments(list);
  const foreign = kept < 0 ? [] : ids.filter((id) => id.startsWith("outside") && /\.d\.[cm]?ts$/.test(id));
  const fitting: DeclarationId[] = [];
  for (const [path, own] of groupBy(foreign, (id) => id.slice(id.indexOf(":") + 1))) {
    const tree = await service.parse("library.d.ts", new Observations().text(path) ?? "");
    const counts = [...subtree(tree)].flatMap((node) => {
      if (node.name?.text !== name || node.kind === SyntaxKind.PropertyAccessExpression) return [];
      const signature = ("parameters" in node ? node : node.type) as Signature | undefined;
      const parameters = signature?.parameters && parametersOf(signature);
      return !parameters || parameters.at(-1)?.dotDotDotToken ? Number.POSITIVE_INFINITY : parameters.length;
    });
    if (counts.length > 0 && counts.every((count) => count <= kept)) fitting.push(...own);
  }
  return new Set(fitting);
}
