import type { FileOutline, LineSpan, OutlineDeclaration, OutlineSymbol, TextRange } from "@rie/model";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import type { FileSyntax } from "../file-syntax.ts";
import {
  assignedValue,
  hasFunctionBody,
  isFunctionValue,
  isModuleExports,
  oneLine,
  type Parts,
  unwrap,
} from "../nodes.ts";
import { readTypeScript } from "../read-typescript.ts";
import { Excerpts } from "./excerpts.ts";
import { headingOf } from "./heading.ts";
import { type StepContext, stepsOf } from "./steps.ts";
import { survey } from "./survey.ts";

export function outlineTypeScript(tree: SourceFile): FileOutline {
  const syntax = readTypeScript(tree, "");
  const { lines } = syntax;
  const { comments, functionBodies, errorAt } = survey(tree);
  const context: StepContext = {
    excerpts: new Excerpts(tree.text, comments, functionBodies),
    spanOf: (node) => [lines.lineAt(node.getStart()), lines.lineAt(node.end)],
    declares: (node) => syntax.declarations.has(node),
  };
  return {
    symbols: symbolsOf(syntax, context),
    imports: syntax.imports.flatMap(({ specifier, node, form, exported }) => {
      const named = form === "export" ? exported.map(([, name]) => name) : undefined;
      const passesOn = form === "export-star" ? ["*"] : named;
      return specifier ? [{ specifier: specifier.text, span: context.spanOf(node), passesOn }] : [];
    }),
    exports: exportsOf(syntax),
    comments,
    steps: stepsOf(tree, context),
    brokenAt: errorAt === undefined ? undefined : lines.lineAt(errorAt),
  };
}

function symbolsOf({ symbols, declarations }: FileSyntax, context: StepContext): OutlineSymbol[] {
  const nodesByKey = new Map<string, Parts[]>();
  for (const [node, key] of declarations) {
    const nodes = nodesByKey.get(key) ?? [];
    // The function that a variable holds is filed under the same key.
    if (!nodes.some((outer) => outer.pos <= node.pos && node.end <= outer.end)) nodes.push(node);
    nodesByKey.set(key, nodes);
  }
  const shown = new Map<string | undefined, readonly TextRange[]>();
  const spansByKey = new Map(symbols.map(({ key, spans }) => [key, spans]));
  return symbols.map(({ key, name, kind, parent: owner, line, spans, signature, exportedAs, decorators }) => {
    // A member that is assigned after its owner, as in `A.prototype.b = …`, stands for itself.
    const parent = spansByKey.get(owner ?? "")?.some(([first, last]) => first <= line && line <= last)
      ? owner
      : undefined;
    const nodes = nodesByKey.get(key) ?? [];
    // A parameter property is its class's member, but stands in the constructor's signature.
    const covered = [...(shown.get(parent) ?? [])];
    const isShown = (node: Node): boolean =>
      node.kind === SyntaxKind.Parameter || covered.some(([from, to]) => from <= node.pos && node.end <= to);
    const own: OutlineDeclaration[] = [];
    for (const node of nodes.filter((node) => !isShown(node))) {
      const heading = headingOf(node, context.excerpts);
      const span: LineSpan = nodes.length === 1 && spans[0] ? spans[0] : context.spanOf(node);
      // A type that a JSDoc comment declares has no text outside comments.
      own.push({ span, signature: heading.text || signature, steps: stepsOf(node, context) });
      covered.push(heading.range);
    }
    shown.set(key, covered);
    const parameters = parametersOf(nodes.at(-1));
    const exported = exportedAs.length > 0;
    return { key, name, kind, parent, line, spans, exported, decorators, parameters, declarations: own };
  });
}

function parametersOf(node: Parts | undefined): string[] | undefined {
  const value = node && unwrap(assignedValue(node));
  const callable = isFunctionValue(value) ? value : node;
  if (!callable || !(hasFunctionBody(callable) || callable.kind === SyntaxKind.MethodSignature)) return undefined;
  if (callable.kind === SyntaxKind.GetAccessor || callable.kind === SyntaxKind.SetAccessor) return undefined;
  const { parameters } = callable as Parts & { parameters: readonly Parts[] };
  return parameters.map(({ name }) => name?.text ?? oneLine(name?.getText() ?? "", 30));
}

function exportsOf({ symbols, imports, forwards }: FileSyntax): string[] {
  const passedOn = imports.flatMap(({ form, node, specifier, exported }) =>
    specifier && (form === "export-star" || (form === "require" && isModuleExports(node.parent)))
      ? [`* from ${specifier.text}`]
      : exported.map(([, name]) => name),
  );
  // `module.exports = { a, b: c }`
  const listed = [...forwards.keys()].flatMap((member: Parts) =>
    member.parent.parent.kind === SyntaxKind.BinaryExpression && member.name?.text ? [member.name.text] : [],
  );
  return [...new Set([...symbols.flatMap(({ exportedAs }) => exportedAs), ...listed, ...passedOn])];
}
