import * as ng from "@angular/compiler";
import { SyntaxKind } from "typescript/ast";
import { memberNamed } from "../scope/classes.ts";
import { type Context, withVariables, writeWord } from "./context.ts";
import { typeNameOf } from "./type-names.ts";
import { type WrittenElement, writeElement } from "./write-element.ts";
import { isName, write, writeBinding } from "./write-expression.ts";

/** Writes the nodes of a template, or of one of its blocks. All of them see its references and its `@let`s. */
export function writeView(outer: Context, nodes: readonly ng.TmplAstNode[]): void {
  const context = withVariables(outer, nodes.flatMap(namesDeclaredBy));
  write(context, "{\n");
  for (const node of nodes) writeNode(context, node);
  write(context, "}\n");
}

function namesDeclaredBy(node: ng.TmplAstNode): string[] {
  if (node instanceof ng.TmplAstLetDeclaration) return [node.name];
  if (!(node instanceof ng.TmplAstElement || node instanceof ng.TmplAstTemplate)) return [];
  const inside = node instanceof ng.TmplAstElement ? node.children.flatMap(namesDeclaredBy) : [];
  return [...node.references.map(({ name }) => name), ...inside];
}

function writeNode(context: Context, node: ng.TmplAstNode): void {
  if (node instanceof ng.TmplAstBoundText) writeBinding(context, "(", node.value, ");\n");
  else if (node instanceof ng.TmplAstElement) {
    writeElement(context, node);
    for (const child of node.children) writeNode(context, child);
  } else if (node instanceof ng.TmplAstTemplate) writeTemplate(context, node);
  else if (node instanceof ng.TmplAstLetDeclaration)
    writeBinding(context, `const ${context.variables.get(node.name)} = `, node.value, ";\n");
  else if (node instanceof ng.TmplAstIfBlock) writeBranches(context, node.branches);
  else if (node instanceof ng.TmplAstForLoopBlock) writeLoop(context, node);
  else if (node instanceof ng.TmplAstSwitchBlock) writeSwitch(context, node);
  else if (node instanceof ng.TmplAstDeferredBlock) writeDeferred(context, node);
  else if (node instanceof ng.TmplAstIcu)
    for (const part of [...Object.values(node.vars), ...Object.values(node.placeholders)]) writeNode(context, part);
  else if (node instanceof ng.TmplAstBoundaryBlock) {
    writeView(context, node.children);
    for (const { contextVariables, expression, children } of node.errorBlocks) {
      write(context, "{\n");
      const inner = declare(context, contextVariables, () => "__ngAny");
      if (expression) writeBinding(inner, "(", expression, ");\n");
      writeView(inner, children);
      write(context, "}\n");
    }
  } else if (node instanceof ng.TmplAstContentBlock)
    writeView(
      declare(context, node.variables, () => "__ngAny"),
      node.children,
    );
  else if (node instanceof ng.TmplAstContent) writeView(context, node.children);
}

function writeBranches(context: Context, [branch, ...others]: readonly ng.TmplAstIfBlockBranch[]): void {
  if (!branch) return;
  const value = branch.expression ? writeCondition(context, branch.expression) : "";
  write(context, "{\n");
  writeView(
    declare(context, branch.expressionAlias ? [branch.expressionAlias] : [], () => value || "__ngAny"),
    branch.children,
  );
  write(context, branch.expression ? "} else {\n" : "");
  writeBranches(context, others);
  write(context, "}\n");
}

/** Writes the head of an `if` that narrows both the condition and the variable that it returns, which has its value. */
function writeCondition(context: Context, condition: ng.AST, isRepeat = false): string {
  const value = context.block.variable();
  const repeat = { ...context, isRepeat: true };
  writeBinding(isRepeat ? repeat : context, `const ${value} = `, condition, ";\n");
  write(repeat, "if (", condition, ") ");
  return `(${value} || (null! as never))`;
}

function writeLoop(context: Context, loop: ng.TmplAstForLoopBlock): void {
  const item = context.block.variable();
  writeBinding(context, `for (const ${item} of (`, loop.expression, ")!) {\n");
  const inner = declare(context, [loop.item, ...loop.contextVariables], (one) =>
    one === loop.item ? item : "__ngAny",
  );
  if (loop.trackBy) writeBinding(inner, "(", loop.trackBy, ");\n");
  writeView(inner, loop.children);
  write(context, "}\n");
  if (loop.empty) writeView(context, loop.empty.children);
}

function writeSwitch(context: Context, { expression, groups, exhaustiveCheck }: ng.TmplAstSwitchBlock): void {
  if (exhaustiveCheck?.expression) writeBinding(context, "(", exhaustiveCheck.expression, ");\n");
  writeBinding(context, "switch (", expression, ") {\n");
  for (const { cases, children } of groups) {
    for (const one of cases)
      writeBinding(context, ...(one.expression ? ["case ", one.expression, ": "] : ["default: "]));
    writeView(context, children);
    write(context, "break;\n");
  }
  write(context, "}\n");
}

function writeDeferred(context: Context, block: ng.TmplAstDeferredBlock): void {
  for (const { when } of [block.triggers, block.prefetchTriggers, block.hydrateTriggers])
    if (when) writeBinding(context, "(", when.value, ");\n");
  for (const part of [block, block.placeholder, block.loading, block.error])
    if (part) writeView(context, part.children);
}

/** `ngIf` and `ngFor` are known by their inputs, so that they work while Angular's packages are missing. */
function writeTemplate(context: Context, template: ng.TmplAstTemplate): void {
  const element = writeElement(context, template);
  const [condition, list] = [inputOf(element, "ngIf"), inputOf(element, "ngForOf")];
  let codeOf: (variable: ng.TmplAstVariable) => string | undefined;
  if (condition) {
    const value = writeCondition(context, condition, true);
    write(context, "{\n");
    codeOf = () => value;
  } else if (list) {
    const [items, item] = [context.block.variable(), context.block.variable()];
    write({ ...context, isRepeat: true }, `const ${items} = (`, list, `)!;\nfor (const ${item} of ${items}) {\n`);
    const values = new Map([
      ["$implicit", item],
      ["ngForOf", items],
    ]);
    codeOf = ({ value }) => values.get(value || "$implicit") ?? "__ngAny";
  } else codeOf = writeGuards(context, element);
  writeView(declare(context, template.variables, codeOf), template.children);
  write(context, "}\n");
}

/** Opens a block in which the guards of a template's directives hold. What it returns writes a member of the context. */
function writeGuards(context: Context, element: WrittenElement): (variable: ng.TmplAstVariable) => undefined {
  const value = context.block.variable();
  const guards: (string | ng.AST)[] = [];
  for (const directive of element.directives) {
    const name = typeNameOf(directive.node, context.block.tree);
    const call = (guard: string): string => `(null! as typeof ${name}).${guard}(${element.instanceOf(directive)}, `;
    for (const port of directive.ports) {
      const input = inputOf(element, port.name);
      const guard = `ngTemplateGuard_${port.property}`;
      const member = input && memberNamed(directive.lineage, guard);
      if (member) guards.push(member.kind === SyntaxKind.MethodDeclaration && name ? call(guard) : "(", input, ") && ");
    }
    if (name && memberNamed(directive.lineage, "ngTemplateContextGuard"))
      guards.push(call("ngTemplateContextGuard"), value, ") && ");
  }
  write({ ...context, isRepeat: true }, `const ${value}: any = __ngAny;\nif (`, ...guards, "__ngAny) {\n");
  return ({ value: name, valueSpan, keySpan }) => {
    const isWritten = valueSpan !== undefined && context.source.text.startsWith(name, valueSpan.start.offset);
    const pinned = name && isWritten ? undefined : "the template implies it";
    const word = { name: isName(name) ? name : "$implicit", kind: "read", role: "member", pinned } as const;
    write(context, `${value}.`);
    writeWord(context, (valueSpan ?? keySpan).start.offset, word);
    return undefined;
  };
}

function inputOf({ claims }: WrittenElement, name: string): ng.AST | undefined {
  const input = [...claims.keys()].find((one) => one instanceof ng.TmplAstBoundAttribute && one.name === name);
  return (input as ng.TmplAstBoundAttribute | undefined)?.value;
}

/** `codeOf` returns the code of a variable's value, or writes it. */
function declare(
  context: Context,
  variables: readonly ng.TmplAstVariable[],
  codeOf: (variable: ng.TmplAstVariable) => string | undefined,
): Context {
  const inner = withVariables(
    context,
    variables.map(({ name }) => name),
  );
  for (const variable of variables) {
    write(inner, `const ${inner.variables.get(variable.name)} = `);
    write(inner, codeOf(variable) ?? "", ";\n");
  }
  return inner;
}
