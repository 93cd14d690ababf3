import * as ng from "@angular/compiler";
import type { ReferenceKind } from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import { memberNamed } from "../scope/classes.ts";
import { addLink, addSite, addUnknown, type Context, claimOf, withVariables, writeWord } from "./context.ts";
import { typeArguments, typeNameOf } from "./type-names.ts";

/** Writes code and expressions in turn, and notes that errors in them belong to the first expression. */
export function writeBinding(context: Context, ...parts: readonly (string | ng.AST)[]): void {
  const { block, source, scope } = context;
  const at = block.text.length;
  write(context, ...parts);
  const place = source.placeAt(parts.find((part) => typeof part !== "string")?.sourceSpan.start ?? 0);
  block.bindings.push({ ...place, at, length: block.text.length - at, isBuilt: scope !== undefined });
}

export function write(context: Context, ...parts: readonly (string | ng.AST)[]): void {
  for (const part of parts) {
    if (typeof part === "string") context.block.write(part);
    else writeExpression(context, part, "read");
  }
}

function writeExpression(context: Context, node: ng.AST, kind: ReferenceKind): void {
  if (node instanceof ng.ASTWithSource) writeExpression(context, node.ast, kind);
  else if (node instanceof ng.PropertyRead || node instanceof ng.SafePropertyRead) writeRead(context, node, kind);
  else if (node instanceof ng.KeyedRead || node instanceof ng.SafeKeyedRead) writeKeyed(context, node, kind);
  else if (node instanceof ng.Call || node instanceof ng.SafeCall) writeCall(context, node);
  else if (node instanceof ng.BindingPipe) writePipe(context, node);
  else if (node instanceof ng.LiteralMap) writeObject(context, node);
  else if (node instanceof ng.Binary) writeOperation(context, node);
  else if (node instanceof ng.ArrowFunction) {
    const names = node.parameters.map(({ name }) => name);
    const inner = withVariables(context, names);
    write(inner, `((${names.map((name) => inner.variables.get(name))}) => (`, node.body, "))");
  } else if (node instanceof ng.LiteralPrimitive && typeof node.value === "string" && isName(node.value))
    writeWord(context, node.sourceSpan.start + 1, { name: node.value, kind, role: "string" });
  else write(context, ...partsOf(node));
}

/** The expressions that name nothing themselves. */
function partsOf(node: ng.AST): (string | ng.AST)[] {
  if (node instanceof ng.ImplicitReceiver || node instanceof ng.ThisReceiver) return ["this"];
  if (node instanceof ng.LiteralPrimitive) return [`(${JSON.stringify(node.value)})`];
  if (node instanceof ng.LiteralArray) return ["[", ...listOf(node.expressions), "]"];
  if (node instanceof ng.Chain) return ["(", ...listOf(node.expressions), ")"];
  if (node instanceof ng.Interpolation || node instanceof ng.TemplateLiteral)
    return ["([", ...listOf(node.expressions), '], "" as string)'];
  if (node instanceof ng.TaggedTemplateLiteral)
    return [node.tag, "(__ngAny, ", ...listOf(node.template.expressions), ")"];
  if (node instanceof ng.Conditional) return ["(", node.condition, " ? ", node.trueExp, " : ", node.falseExp, ")"];
  if (node instanceof ng.ParenthesizedExpression) return ["(", node.expression, ")"];
  if (node instanceof ng.NonNullAssert) return [node.expression, "!"];
  if (node instanceof ng.PrefixNot) return ["(!", node.expression, ")"];
  if (node instanceof ng.TypeofExpression) return ["(typeof ", node.expression, ")"];
  if (node instanceof ng.VoidExpression) return ["(void ", node.expression, ")"];
  return node instanceof ng.SpreadElement ? ["...", node.expression] : ["__ngAny"];
}

function writeRead(context: Context, node: ng.PropertyRead | ng.SafePropertyRead, kind: ReferenceKind): void {
  const { name, receiver, nameSpan } = node;
  const isOwn = receiver instanceof ng.ImplicitReceiver || receiver instanceof ng.ThisReceiver;
  const variable = receiver instanceof ng.ImplicitReceiver ? context.variables.get(name) : undefined;
  // The checker would find the member of the class's copy.
  const isCopied = isOwn && context.owner.parent.kind !== SyntaxKind.SourceFile;
  const declaration = isCopied ? memberNamed([context.owner], name) : undefined;
  if (variable !== undefined) write(context, variable);
  else if (declaration) {
    addLink(context, nameSpan.start, { name, kind, declaration, isSpelt: true });
    write(context, `this.${name}`);
  } else if (isName(name)) {
    write(context, receiver, node instanceof ng.SafePropertyRead ? "?." : ".");
    writeWord(context, nameSpan.start, { name, kind, role: "member" });
  }
  // A half-written access has no name.
  else write(context, "(", receiver, " as any)");
}

function writeKeyed(context: Context, node: ng.KeyedRead | ng.SafeKeyedRead, kind: ReferenceKind): void {
  write(context, node.receiver, node instanceof ng.SafeKeyedRead ? "?.[" : "[");
  writeExpression(context, node.key, node.key instanceof ng.LiteralPrimitive ? kind : "read");
  write(context, "]");
}

function writeCall(context: Context, node: ng.Call | ng.SafeCall): void {
  const { receiver, args } = node;
  const isCast =
    receiver instanceof ng.PropertyRead && receiver.name === "$any" && receiver.receiver instanceof ng.ImplicitReceiver;
  if (isCast) write(context, "__ngAny");
  else writeExpression(context, receiver, "call");
  write(context, node instanceof ng.SafeCall ? "?.(" : "(", ...listOf(args), ")");
}

function writeOperation(context: Context, node: ng.Binary): void {
  const isUnary = node instanceof ng.Unary;
  const isWrite = isUnary ? ng.Unary.isUpdateOperation(node.operator) : ng.Binary.isAssignmentOperation(node.operation);
  write(context, "(", isUnary ? node.operator : "");
  writeExpression(context, isUnary ? node.expr : node.left, isWrite ? "write" : "read");
  write(context, ...(isUnary ? [] : [` ${node.operation} `, node.right]), ")");
}

function writeObject(context: Context, { keys, values }: ng.LiteralMap): void {
  write(context, "({");
  for (const [index, key] of keys.entries()) {
    if (key.kind === "spread") write(context, "...");
    else if (!isName(key.key)) write(context, JSON.stringify(key.key));
    else writeWord(context, key.sourceSpan.start + Number(key.quoted), { name: key.key, kind: "write", role: "key" });
    write(context, key.kind === "spread" ? "" : ": ", values[index] ?? "__ngAny", ", ");
  }
  write(context, "})");
}

function writePipe(context: Context, { name, nameSpan: { start }, exp, args }: ng.BindingPipe): void {
  const { block, scope } = context;
  const pipe = scope?.pipes.get(name);
  addSite(context, start, { name, key: `pipe ${name}`, what: "a pipe", claimedBy: claimOf(pipe ? [pipe] : []) });
  if (!pipe && scope?.isComplete) addUnknown(context, start, `No pipe "${name}" is in the scope of this template.`);
  if (pipe?.isOwn) {
    addLink(context, start, { name, kind: "read", declaration: pipe.node, isSpelt: false });
    const declaration = memberNamed(pipe.lineage, "transform");
    const pinned = "Angular calls it for a pipe";
    if (declaration) addLink(context, start, { name: "transform", kind: "call", declaration, isSpelt: true, pinned });
  }
  const type = pipe && typeNameOf(pipe.node, block.tree);
  // Without Angular's packages, a promise is still known.
  const untyped = name === "async" ? "__ngAwaited" : "__ngAny";
  const callee = pipe && type ? `(null! as ${type}${typeArguments(pipe.node, () => "any")}).transform` : untyped;
  write(context, callee, "(", ...listOf([exp, ...args]), ")");
}

function listOf(nodes: readonly ng.AST[]): (string | ng.AST)[] {
  return nodes.flatMap((node, index) => (index > 0 ? [", ", node] : [node]));
}

export function isName(text: string): boolean {
  return /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(text);
}
