import { type Leftover, lineEndAt, type SweptFile } from "@rie/model";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { componentOf } from "../../components/scripts-tree.ts";
import type { LanguageService } from "../../language-service.ts";
import { declarationsOf } from "../../syntax/editing/declarations-of.ts";
import { spanOf, wholeOf } from "../../syntax/editing/edit-spans.ts";
import {
  bindingRoot,
  dottedName,
  findIn,
  hasFunctionBody,
  isAssignment,
  type Parts,
  subtree,
} from "../../syntax/nodes.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import { needsOf } from "./needs.ts";

/** Locals go first, since they may use the imports. */
export async function leftoverIn(parse: LanguageService["parse"], swept: SweptFile): Promise<Leftover | undefined> {
  const { file, text, before, stale } = swept;
  const oldTree = await parse(file, before);
  const old = needsOf(oldTree);
  const tree = await parse(file, text);
  const now = needsOf(tree, swept.keepsLocals ? { ...old, needed: new Set() } : old);
  const isOrphan = (name: string): boolean => old.needed.has(name) && !now.needed.has(name);

  const local = swept.keepsLocals ? undefined : now.locals.find(isOrphan);
  if (local) return withoutLocal(tree, local);
  const bindings = [...readTypeScript(tree, "").bindings.values()].filter(({ from }) => from?.form !== "export");
  const isGone = (name: string): boolean =>
    declarationsOf(oldTree, name).length > 0 &&
    declarationsOf(tree, name).length === 0 &&
    !bindings.some(({ node }) => (node as Parts).text === name);
  const property = withoutProperty(tree, isGone);
  if (property) return property;
  const unused: Parts | undefined = bindings.map(({ node }): Parts => node).find((node) => isOrphan(node.text ?? ""));
  const isStale = (node: Node): boolean => node.kind === SyntaxKind.Identifier && stale.includes(node.getStart());
  const name = unused ?? (stale.length > 0 ? findIn(tree, isStale) : undefined);
  if (name) return withoutName(tree, name, swept.hasEffects);

  if (!old.isModule || now.isModule || componentOf(tree)) return undefined;
  const { length } = text;
  const lineEnd = lineEndAt(before, 0);
  return {
    span: { start: length, end: length, docStart: length, commentStart: length },
    code: `${/(?:^|\n)$/.test(text) ? "" : lineEnd}export {};${lineEnd}`,
    description: "Added an empty export, so that the file stays a module.",
  };
}

/** `Button.displayName = "Button"` goes with `Button`. */
function withoutProperty(tree: SourceFile, isGone: (name: string) => boolean): Leftover | undefined {
  for (const statement of childrenOf(tree)) {
    const value = statement.kind === SyntaxKind.ExpressionStatement ? statement.expression : undefined;
    const target = value && isAssignment(value) ? dottedName(value.left) : undefined;
    const [owner, member] = target?.split(".") ?? [];
    if (owner && member && isGone(owner))
      return { span: plainSpan(statement, tree), description: `Removed ${target}, as ${owner} is gone.` };
  }
  return undefined;
}

const pure =
  /^(?:Map|Set|Weak(?:Map|Set)|RegExp|Date|URL|Symbol|Array|Error|Text(?:En|De)coder|(?:Object|Math|Intl|Array|Symbol)\.\w+)$/;

/** A value that takes a call is still worked out. */
function withoutLocal(tree: SourceFile, key: string): Leftover | undefined {
  const node = declarationsOf(tree, key).at(-1);
  if (!node) return undefined;
  const description = `Removed ${key}, which only deleted code used.`;
  const root = bindingRoot(node);
  const isAlone =
    root === node || [...subtree(root)].filter(({ kind }) => kind === SyntaxKind.BindingElement).length === 1;
  const whole = isAlone ? wholeOf(root) : node;
  const value = isAlone && root.kind === SyntaxKind.VariableDeclaration ? root.initializer : undefined;
  if (!value || !runsCode(value)) return { span: plainSpan(whole, tree), description };
  if (whole === root) return undefined;
  const code = /^(?:new |await |[\w$]+[.(<])/.test(value.getText()) ? value.getText() : `void (${value.getText()})`;
  const end = whole.getText().endsWith(";") ? ";" : "";
  return {
    span: plainSpan(whole, tree),
    code: code + end,
    description: `${description} Its value is still worked out.`,
  };
}

function runsCode(node: Parts): boolean {
  if (hasFunctionBody(node)) return false;
  const isCall = node.kind === SyntaxKind.CallExpression || node.kind === SyntaxKind.NewExpression;
  if (isCall && !pure.test(dottedName(node.expression as Node) ?? "")) return true;
  return node.forEachChild((child) => runsCode(child) || undefined) === true;
}

/** Takes a name out of its import or export, and the statement too if that was its last. */
export function withoutName(tree: SourceFile, name: Parts, hasEffects: SweptFile["hasEffects"]): Leftover {
  const description = `Removed the import or export of ${name.parent.name?.text ?? name.text}.`;
  let statement = name;
  while (!blocks.includes(statement.parent.kind)) statement = statement.parent;
  const entry = entryAround(name, statement);
  const siblings = childrenOf(entry?.parent);
  const clause = statement.kind === SyntaxKind.ImportDeclaration ? childrenOf(statement)[0] : undefined;
  const [first, second] = childrenOf(clause);
  if (entry && (siblings.length > 1 || entry.parent.kind === SyntaxKind.ObjectLiteralExpression))
    return { span: plainSpan(entry, tree), description };
  if (first && second) {
    // Of `import a, { b } from`, one half goes.
    const [start, end] = name === first ? [first.getStart(), second.getStart()] : [first.end, second.end];
    return { span: { start, end, docStart: start, commentStart: start }, code: "", description };
  }
  const declarators = statement.kind === SyntaxKind.VariableStatement ? childrenOf(childrenOf(statement).at(-1)) : [];
  const own = declarators.find(({ pos, end }) => pos <= name.pos && name.end <= end);
  if (own && declarators.length > 1) return { span: plainSpan(own, tree), description };

  const specifier = findIn(statement, ({ kind }) => kind === SyntaxKind.StringLiteral);
  // The comment above a file's first import is the file's.
  const span = { ...plainSpan(statement, tree), docStart: statement.getStart() };
  if (!specifier || !hasEffects(specifier.text ?? "")) return { span, description };
  const isRequire =
    statement.kind === SyntaxKind.VariableStatement || statement.kind === SyntaxKind.ExpressionStatement;
  const load = isRequire ? `require(${specifier.getText()})` : `import ${specifier.getText()}`;
  const code = load + (statement.getText().endsWith(";") ? ";" : "");
  return { span, code, description: `${description} The module is still loaded, for its effects.` };
}

const blocks = [SyntaxKind.SourceFile, SyntaxKind.Block, SyntaxKind.ModuleBlock, SyntaxKind.CaseClause];
const lists = [
  SyntaxKind.NamedImports,
  SyntaxKind.NamedExports,
  SyntaxKind.ObjectBindingPattern,
  SyntaxKind.ObjectLiteralExpression,
];

function entryAround(name: Parts, statement: Parts): Parts | undefined {
  for (let node = name; node !== statement; node = node.parent) if (lists.includes(node.parent.kind)) return node;
  return undefined;
}

function plainSpan(node: Parts, { text }: SourceFile): Leftover["span"] {
  const { start, end, docStart, commentStart, listed } = spanOf(node, text);
  return { start, end, docStart, commentStart, ...(listed && { listed }) };
}

function childrenOf(node: Node | undefined): Parts[] {
  const children: Parts[] = [];
  node?.forEachChild((child) => void children.push(child));
  return children;
}
