import type { ExportNamedDeclaration, Function as FunctionNode, ImportDeclaration, Node } from "@babel/types";
import { evaluateExpression, keyOf } from "./expressions.ts";
import { memberOf, setMember, spreadInto, truthOf } from "./operations.ts";
import type { Scope } from "./scope.ts";
import { constantAt, eitherAt, itemsOf, objectAt, optionsOf, stringAt, unknownAt, type Value } from "./value.ts";

/** Adds what they may return to `returned`, and tells whether they surely end the function. */
export function runStatements(statements: readonly Node[], scope: Scope, returned: Value[]): boolean {
  for (const statement of statements) {
    const declared = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (declared?.type === "FunctionDeclaration" && declared.id)
      scope.declare(declared.id.name, functionOf(declared, scope));
    if (statement.type === "ImportDeclaration") declareImports(statement, scope);
  }
  return statements.some((statement) => runStatement(statement, scope, returned));
}

function runStatement(node: Node, scope: Scope, returned: Value[]): boolean {
  const evaluate = (expression: Node): Value => evaluateExpression(expression, scope);
  const run = (part: Node | null | undefined): boolean => (part ? runStatement(part, scope, returned) : false);
  const place = scope.placeOf(node);
  switch (node.type) {
    case "VariableDeclaration":
      for (const { id, init } of node.declarations)
        bind(id, init ? evaluate(init) : constantAt(place, undefined), scope);
      return false;
    case "ExpressionStatement":
      evaluate(node.expression);
      return false;
    case "ReturnStatement":
      returned.push(node.argument ? evaluate(node.argument) : constantAt(place, undefined));
      return true;
    case "ThrowStatement":
      return true;
    case "BlockStatement":
      return runStatements(node.body, scope.inner(), returned);
    case "IfStatement": {
      const truth = truthOf(evaluate(node.test));
      if (truth !== undefined) return run(truth ? node.consequent : node.alternate);
      return scope.perhaps(() => [run(node.consequent), run(node.alternate)].every(Boolean));
    }
    case "TryStatement":
      return scope.perhaps(() => [run(node.block), run(node.handler?.body)].every(Boolean));
    case "SwitchStatement":
      for (const { consequent } of node.cases) scope.perhaps(() => runStatements(consequent, scope.inner(), returned));
      return false;
    case "ForOfStatement":
    case "ForInStatement":
      for (const item of turnsOf(evaluate(node.right), node.type === "ForInStatement")) {
        const inner = scope.inner();
        bind(
          node.left.type === "VariableDeclaration" ? (node.left.declarations[0]?.id ?? node) : node.left,
          item,
          inner,
        );
        if (scope.run.stepsLeft-- > 0) scope.perhaps(() => runStatement(node.body, inner, returned));
      }
      return false;
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      // A counter is not declared, so all that depends on it is unknown.
      scope.perhaps(() => run(node.body));
      return false;
    case "ExportDefaultDeclaration":
      addExport(scope, "default", evaluate(node.declaration));
      return false;
    case "TSExportAssignment":
      addExport(scope, "default", evaluate(node.expression));
      return false;
    case "ExportNamedDeclaration":
      run(node.declaration);
      exportNames(node, scope);
      return false;
    case "ExportAllDeclaration": {
      const exports = scope.get("exports");
      if (exports?.kind === "object") spreadInto(exports, scope.run.load(node.source.value, place));
      return false;
    }
    default:
      return false;
  }
}

function turnsOf(list: Value, byKey: boolean): Value[] {
  return optionsOf(list).flatMap((option) => {
    if (byKey && option.kind === "object")
      return [...[...option.properties.keys()].map((key) => stringAt(option, key)), ...option.hidden];
    return !byKey && option.kind === "array" ? option.items : [unknownAt(option)];
  });
}

export function functionOf(node: FunctionNode, scope: Scope): Value {
  const place = scope.placeOf(node);
  const call = (args: readonly Value[]): Value => {
    const inner = scope.inner();
    node.params.forEach((parameter, index) => {
      if (parameter.type !== "RestElement") bind(parameter, args[index] ?? constantAt(place, undefined), inner);
      else bind(parameter.argument, { ...place, kind: "array", items: args.slice(index) }, inner);
    });
    if (node.body.type !== "BlockStatement") return evaluateExpression(node.body, inner);
    const returned: Value[] = [];
    if (!runStatements(node.body.body, inner, returned)) returned.push(constantAt(place, undefined));
    return eitherAt(place, returned);
  };
  return { ...place, kind: "function", call };
}

function bind(pattern: Node, value: Value, scope: Scope): void {
  const place = scope.placeOf(pattern);
  if (pattern.type === "Identifier") scope.declare(pattern.name, value);
  else if (pattern.type === "RestElement") bind(pattern.argument, unknownAt(place), scope);
  else if (pattern.type === "AssignmentPattern") {
    const given = itemsOf(value).length > 0 || value.kind === "array";
    bind(pattern.left, given ? value : evaluateExpression(pattern.right, scope), scope);
  } else if (pattern.type === "ArrayPattern") {
    for (const [index, item] of pattern.elements.entries())
      if (item) bind(item, memberOf(value, String(index), place), scope);
  } else if (pattern.type === "ObjectPattern") {
    const rest = objectAt(place);
    spreadInto(rest, value);
    for (const property of pattern.properties) {
      if (property.type === "RestElement") bind(property.argument, rest, scope);
      else {
        const key = keyOf(property.key, property.computed, scope);
        bind(property.value, memberOf(value, key, place), scope);
        if (key !== undefined) rest.properties.delete(key);
      }
    }
  }
}

function declareImports(node: ImportDeclaration, scope: Scope): void {
  for (const specifier of node.specifiers) {
    const place = scope.placeOf(specifier);
    scope.declare(specifier.local.name, () => {
      const module = scope.run.load(node.source.value, place);
      if (specifier.type === "ImportNamespaceSpecifier") return module;
      return imported(
        module,
        specifier.type === "ImportSpecifier" ? keyOf(specifier.imported, false, scope) : "default",
      );
    });
  }
}

/** CommonJS and JSON are their own default export. */
function imported(module: Value, name: string | undefined): Value {
  const isWhole = name === "default" && !(module.kind === "object" && module.properties.has(name));
  return isWhole ? module : memberOf(module, name, module);
}

function exportNames(node: ExportNamedDeclaration, scope: Scope): void {
  const { declaration, source, specifiers } = node;
  const place = scope.placeOf(node);
  const declared = declaration?.type === "VariableDeclaration" ? declaration.declarations : [declaration];
  for (const part of declared) {
    if (part && "id" in part && part.id?.type === "Identifier")
      addExport(scope, part.id.name, scope.get(part.id.name) ?? unknownAt(place));
  }
  for (const specifier of specifiers) {
    if (specifier.type !== "ExportSpecifier") continue;
    const { name } = specifier.local;
    const value = source ? imported(scope.run.load(source.value, place), name) : scope.get(name);
    addExport(scope, keyOf(specifier.exported, false, scope), value ?? unknownAt(place));
  }
}

function addExport(scope: Scope, name: string | undefined, value: Value): void {
  const exports = scope.get("exports");
  if (exports) setMember(exports, name, value, false);
}
