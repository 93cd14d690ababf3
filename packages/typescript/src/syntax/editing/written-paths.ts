import { isBinaryExpression, type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { resourcesIn } from "../../angular/resources.ts";
import { componentOf, pathsIn } from "../../components/scripts-tree.ts";
import type { Parts } from "../nodes.ts";

/** A text in a source that names another file. */
export interface WrittenPath {
  /** Inside the quotes. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** A `file` is named exactly, from the source's folder. A `folder` is the fixed start of a computed specifier. */
  readonly kind: "import" | "require" | "file" | "folder";
  /** In a style, a bare name means a file of the same folder, if there is one. */
  readonly mayBeSibling?: boolean;
}

interface Holder extends Parts {
  readonly moduleSpecifier?: Node;
  readonly arguments?: readonly Node[];
}

const mocks = /^(?:vi|jest)\.(?:mock|doMock|unmock|doUnmock|importActual|importMock|requireActual|requireMock)$/;

/** Every specifier and reference of a source, in order. Unlike its imports, they include those that load nothing. */
export function writtenPathsIn(tree: SourceFile): WrittenPath[] {
  const found = new Map<number, WrittenPath>();
  for (const { pos, end, fileName } of tree.referencedFiles)
    found.set(pos, { start: pos, end, text: fileName, kind: "file" });
  const mapping = componentOf(tree)?.mapping;
  for (const path of mapping ? pathsIn(mapping) : [])
    found.set(path.start, {
      ...path,
      kind: /^[\w-][^$@]*\.\w+(?:[?#]|$)/.test(path.text) ? "file" : "import",
      mayBeSibling: true,
    });
  for (const { start, end, text } of resourcesIn(tree)) found.set(start, { start, end, text, kind: "file" });
  const pending: Holder[] = [tree];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const path = writtenPathAt(node);
    if (path) found.set(path.start, path);
    pending.push(...(node.jsDoc ?? []));
    node.forEachChild((child) => void pending.push(child));
  }
  return [...found.values()].sort((a, b) => a.start - b.start);
}

function writtenPathAt(node: Holder): WrittenPath | undefined {
  const isString = node.kind === SyntaxKind.StringLiteral || node.kind === SyntaxKind.NoSubstitutionTemplateLiteral;
  const isStart = node.kind === SyntaxKind.TemplateHead ? kindOf(node.parent) : isString && opensPattern(node);
  if (isStart) {
    const text = node.text?.replace(/[*?{[(].*/, "").replace(/[^/]*$/, "") ?? "";
    return { start: node.getStart() + 1, end: node.getStart() + 1 + text.length, text, kind: "folder" };
  }
  const kind = isString && node.pos >= 0 ? kindOf(node) : undefined;
  return kind && { start: node.getStart() + 1, end: node.end - 1, text: node.text ?? "", kind };
}

/** As in `import("./pages/" + name)` and `import.meta.glob("./pages/*.ts")`. */
function opensPattern(node: Node): boolean {
  let sum = node;
  while (
    isBinaryExpression(sum.parent) &&
    sum.parent.left === sum &&
    sum.parent.operatorToken.kind === SyntaxKind.PlusToken
  )
    sum = sum.parent;
  if (sum !== node) return kindOf(sum) !== undefined;
  const argument = node.parent.kind === SyntaxKind.ArrayLiteralExpression ? node.parent : node;
  const call: Holder = argument.parent;
  return call.arguments?.[0] === argument && call.expression?.getText() === "import.meta.glob";
}

function kindOf(node: Node): WrittenPath["kind"] | undefined {
  const parent: Holder = node.parent;
  switch (parent.kind) {
    case SyntaxKind.ExternalModuleReference:
      return "require";
    case SyntaxKind.ModuleDeclaration:
      return "import";
    case SyntaxKind.LiteralType:
      return parent.parent.kind === SyntaxKind.ImportType &&
        (parent.parent as Node & { argument: Node }).argument === parent
        ? "import"
        : undefined;
    case SyntaxKind.NewExpression:
      return parent.arguments?.[0] === node &&
        parent.expression?.getText() === "URL" &&
        parent.arguments[1]?.getText() === "import.meta.url"
        ? "file"
        : undefined;
    case SyntaxKind.CallExpression: {
      const callee = parent.arguments?.[0] === node ? (parent.expression?.getText() ?? "") : "";
      if (/^require(?:\.resolve)?$/.test(callee)) return "require";
      if (callee === "require.context") return "file";
      return /^import(?:\.defer|\.meta\.resolve)?$/.test(callee) || mocks.test(callee) ? "import" : undefined;
    }
    default:
      return parent.moduleSpecifier === node ? "import" : undefined;
  }
}
