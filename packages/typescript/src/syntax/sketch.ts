import {
  type ClassTerm,
  type Definition,
  exportName,
  type Field,
  type FunctionTerm,
  type Sketch,
  type Term,
  unknownTerm,
} from "@rie/model";
import {
  type BinaryExpression,
  type ExportDeclaration,
  type ForOfStatement,
  type ImportDeclaration,
  isExpression,
  type Node,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import { hasFunctionBody, hasModifier, isRequireCall, memberName, type Parts, unwrap } from "./nodes.ts";
import { commonJsExport } from "./walk/declare-assignment.ts";

export function sketchTypeScript(tree: SourceFile): Sketch {
  return statementsIn(tree);
}

function statementsIn(parent: Node): Term[] {
  return childrenOf(parent).flatMap(statementOf);
}

function statementOf(node: Parts): Term[] {
  switch (node.kind) {
    case SyntaxKind.ImportDeclaration:
      return importsOf(node as Node as ImportDeclaration);
    case SyntaxKind.ImportEqualsDeclaration:
      return bind(node.name, imported(childrenOf(node).at(-1)?.expression, "="));
    case SyntaxKind.ExportDeclaration:
      return exportsOf(node as Node as ExportDeclaration);
    case SyntaxKind.ExportAssignment:
      return [
        define(
          exportName("isExportEquals" in node && node.isExportEquals ? "=" : "default"),
          termOf(node.expression),
          node,
        ),
      ];
    case SyntaxKind.FunctionDeclaration:
      return node.body ? declared(node, functionOf(node)) : [];
    case SyntaxKind.ClassDeclaration:
      return declared(node, classOf(node));
    case SyntaxKind.EnumDeclaration: {
      const members = childrenOf(node).filter(({ kind }) => kind === SyntaxKind.EnumMember);
      return declared(node, {
        kind: "record",
        fields: members.map(({ name, initializer }) => [name?.text ?? "", termOf(initializer)]),
      });
    }
    case SyntaxKind.VariableStatement:
    case SyntaxKind.VariableDeclarationList:
    case SyntaxKind.TryStatement:
      return statementsIn(node);
    case SyntaxKind.VariableDeclaration:
      return bind(node.name, node.initializer ? termOf(node.initializer) : { kind: "either", options: [] });
    case SyntaxKind.ExpressionStatement:
      return [termOf(node.expression)];
    case SyntaxKind.ReturnStatement:
      return node.expression ? [{ kind: "return", value: termOf(node.expression) }] : [];
    case SyntaxKind.Block:
      return [{ kind: "block", body: statementsIn(node) }];
    case SyntaxKind.ForOfStatement:
      return [loopOf(node as Node as ForOfStatement)];
    case SyntaxKind.IfStatement:
    case SyntaxKind.SwitchStatement:
    case SyntaxKind.CaseBlock:
    case SyntaxKind.CaseClause:
    case SyntaxKind.DefaultClause:
    case SyntaxKind.CatchClause:
    case SyntaxKind.ForStatement:
    case SyntaxKind.ForInStatement:
    case SyntaxKind.DoStatement:
    case SyntaxKind.LabeledStatement:
    case SyntaxKind.WhileStatement:
      return [{ kind: "branch", body: statementsIn(node) }];
    case SyntaxKind.ThrowStatement:
      return [{ kind: "other", parts: [termOf(node.expression)] }];
    default:
      // The condition of a branch.
      return isExpression(node) ? [termOf(node)] : [];
  }
}

function declared(node: Parts, value: Term): Term[] {
  if (!node.name) return [define(exportName("default"), value, node)];
  const isDefault = hasModifier(node, SyntaxKind.DefaultKeyword);
  return [...bind(node.name, value), ...(isDefault ? [define(exportName("default"), nameOf(node.name), node)] : [])];
}

function loopOf(node: ForOfStatement): Term {
  const at = node.getStart();
  const item = bind(childrenOf(node.initializer)[0]?.name, { kind: "name", name: "the item", at: -1 });
  const body = [...item, ...statementOf(node.statement)];
  return {
    kind: "loop",
    over: termOf(node.expression),
    each: { kind: "function", at, end: node.end, parameters: [{ name: "the item" }], body },
  };
}

function importsOf({ importClause: clause, moduleSpecifier: from }: ImportDeclaration): Term[] {
  const named = clause?.namedBindings;
  const names =
    named?.kind === SyntaxKind.NamespaceImport
      ? bind(named.name, imported(from, "="))
      : (named?.elements ?? []).flatMap(({ name, propertyName }) =>
          bind(name, imported(from, (propertyName ?? name).text)),
        );
  return [...bind(clause?.name, imported(from, "default")), ...names];
}

function exportsOf({ exportClause: clause, moduleSpecifier: from }: ExportDeclaration): Term[] {
  if (!clause) return [{ kind: "wildcard", of: imported(from) }];
  if (clause.kind !== SyntaxKind.NamedExports) return [define(exportName(clause.name.text), imported(from), clause)];
  return clause.elements.map(({ name, propertyName = name }) =>
    define(exportName(name.text), from ? imported(from, propertyName.text) : nameOf(propertyName), name),
  );
}

function imported(from: Parts | undefined, name?: string): Term {
  const isLiteral = from?.kind === SyntaxKind.StringLiteral || from?.kind === SyntaxKind.NoSubstitutionTemplateLiteral;
  return isLiteral ? { kind: "import", specifier: from.text ?? "", name, at: from.getStart() } : unknownTerm;
}

function termOf(written: Parts | undefined): Term {
  const node = unwrap(written);
  switch (node?.kind) {
    case SyntaxKind.StringLiteral:
    case SyntaxKind.NoSubstitutionTemplateLiteral:
    case SyntaxKind.NumericLiteral:
    case SyntaxKind.TemplateHead:
    case SyntaxKind.TemplateMiddle:
    case SyntaxKind.TemplateTail:
      return { kind: "text", value: node.text ?? "" };
    case SyntaxKind.TrueKeyword:
    case SyntaxKind.FalseKeyword:
      return { kind: "text", value: node.getText() };
    case SyntaxKind.RegularExpressionLiteral:
      return { kind: "pattern", source: node.getText().replace(/^\/|\/\w*$/g, "") };
    case SyntaxKind.TemplateExpression:
    case SyntaxKind.TemplateSpan:
      return { kind: "join", parts: childrenOf(node).map(termOf) };
    case SyntaxKind.Identifier:
    case SyntaxKind.ThisKeyword:
    case SyntaxKind.SuperKeyword:
      return nameOf(node);
    case SyntaxKind.PropertyAccessExpression:
      return memberOf(termOf(node.expression), node.name as Parts);
    case SyntaxKind.QualifiedName: {
      const [left, right] = childrenOf(node);
      return memberOf(termOf(left), right as Parts);
    }
    case SyntaxKind.TypeReference:
      return termOf(childrenOf(node)[0]);
    case SyntaxKind.ElementAccessExpression:
      return { kind: "index", of: termOf(node.expression), key: termOf(childrenOf(node).at(-1)), at: node.end - 1 };
    case SyntaxKind.CallExpression:
    case SyntaxKind.NewExpression:
      return callOf(node);
    case SyntaxKind.AwaitExpression:
    case SyntaxKind.VoidExpression:
    case SyntaxKind.ExpressionWithTypeArguments:
    case SyntaxKind.Decorator:
      return termOf(node.expression);
    case SyntaxKind.ArrayLiteralExpression:
      return { kind: "list", items: childrenOf(node).map(termOf) };
    case SyntaxKind.SpreadElement:
      return { kind: "spread", of: termOf(node.expression) };
    case SyntaxKind.ObjectLiteralExpression:
      return { kind: "record", fields: childrenOf(node).map(fieldOf) };
    case SyntaxKind.ArrowFunction:
    case SyntaxKind.FunctionExpression:
      return functionOf(node);
    case SyntaxKind.ClassExpression:
      return classOf(node);
    case SyntaxKind.ConditionalExpression: {
      const [, , yes, , no] = childrenOf(node);
      return { kind: "either", options: [termOf(yes), termOf(no)] };
    }
    case SyntaxKind.BinaryExpression:
      return binaryOf(node as Node as BinaryExpression);
    default:
      return node ? { kind: "other", parts: childrenOf(node).map(termOf) } : unknownTerm;
  }
}

function callOf(node: Parts & { readonly arguments?: readonly Parts[] }): Term {
  const args = [...(node.arguments ?? [])];
  if (node.expression?.kind === SyntaxKind.ImportKeyword) return imported(args[0]);
  const callee = termOf(node.expression);
  const at = callee.kind === "member" ? callee.at : node.getStart();
  return isRequireCall(node) ? imported(args[0], "=") : { kind: "call", callee, args: args.map(termOf), at };
}

function binaryOf(node: BinaryExpression): Term {
  const [left, right] = [termOf(node.left), termOf(node.right)];
  switch (node.operatorToken.kind) {
    case SyntaxKind.PlusToken:
      return { kind: "join", parts: [left, right] };
    case SyntaxKind.PlusEqualsToken:
      return { kind: "assign", target: left, value: { kind: "join", parts: [left, right] } };
    case SyntaxKind.BarBarToken:
    case SyntaxKind.QuestionQuestionToken:
      return { kind: "either", options: [left, right], ordered: true };
    case SyntaxKind.EqualsToken: {
      const exported = commonJsExport(node);
      if (exported === undefined) return { kind: "assign", target: left, value: right };
      return define(exportName(exported === "default" ? "=" : exported), right, node);
    }
    default:
      return { kind: "other", parts: [left, right] };
  }
}

function fieldOf(node: Parts): Field {
  if (!node.name) return [undefined, termOf(node.expression)];
  return [memberName(node.name), hasFunctionBody(node) ? functionOf(node) : termOf(node.initializer ?? node.name)];
}

function functionOf(node: Parts): FunctionTerm {
  const written = childrenOf(node).filter(({ kind }) => kind === SyntaxKind.Parameter);
  const parameters = written.map(({ name, type, initializer }, position) => ({
    name: name?.kind === SyntaxKind.Identifier ? (name.text ?? "") : `parameter ${position}`,
    type: type && termOf(type),
    fallback: initializer && termOf(initializer),
  }));
  const opening = written.flatMap((parameter, position): Term[] => {
    const value: Term = { kind: "name", name: parameters[position]?.name ?? "", at: -1 };
    if (parameter.name?.kind !== SyntaxKind.Identifier) return bind(parameter.name, value);
    if (!parameter.modifiers?.some(({ kind }) => kind !== SyntaxKind.Decorator)) return [];
    return [{ kind: "assign", target: memberOf({ kind: "name", name: "this", at: -1 }, parameter.name), value }];
  });
  const { body } = node;
  return {
    kind: "function",
    name: node.name && memberName(node.name),
    at: (node.name ?? node).getStart(),
    end: node.end,
    receiver: node.kind === SyntaxKind.ArrowFunction ? undefined : "this",
    parameters,
    decorators: decoratorsOf(node),
    body: [
      ...opening,
      ...(body?.kind === SyntaxKind.Block ? statementsIn(body) : [{ kind: "return", value: termOf(body) } as const]),
    ],
  };
}

function classOf(node: Parts): ClassTerm {
  const children = childrenOf(node);
  const members = children.flatMap((member): Definition[] => {
    const name = member.name ? memberName(member.name) : "constructor";
    if (hasFunctionBody(member)) return member.body ? [define(name, functionOf(member), member.name ?? member)] : [];
    if (member.kind !== SyntaxKind.PropertyDeclaration || hasModifier(member, SyntaxKind.AbstractKeyword)) return [];
    return [
      define(
        name,
        member.initializer ? termOf(member.initializer) : { kind: "typed", type: termOf(member.type) },
        member.name ?? member,
      ),
    ];
  });
  const extended = children.find(
    (child) =>
      child.kind === SyntaxKind.HeritageClause && "token" in child && child.token === SyntaxKind.ExtendsKeyword,
  );
  return {
    kind: "class",
    name: node.name?.text ?? "",
    at: (node.name ?? node).getStart(),
    bases: extended ? childrenOf(extended).map(termOf) : [],
    decorators: decoratorsOf(node),
    members,
  };
}

function decoratorsOf({ modifiers = [] }: Parts): Term[] {
  return [...modifiers].filter(({ kind }) => kind === SyntaxKind.Decorator).map(termOf);
}

/** Defines a name, or each name of a pattern. */
function bind(pattern: Parts | undefined, value: Term): Term[] {
  if (!pattern) return [];
  if (pattern.kind === SyntaxKind.Identifier) return [define(pattern.text ?? "", value, pattern)];
  const whole: Term = { kind: "name", name: `pattern ${pattern.pos}`, at: -1 };
  const parts = childrenOf(pattern).flatMap(({ name, propertyName = name, initializer }, position) => {
    if (!propertyName) return [];
    const part: Term =
      pattern.kind === SyntaxKind.ArrayBindingPattern
        ? { kind: "member", of: whole, name: String(position), at: -1 }
        : memberOf(whole, propertyName);
    return bind(name, initializer ? { kind: "either", options: [part, termOf(initializer)], ordered: true } : part);
  });
  return [define(whole.name, value, pattern), ...parts];
}

function define(name: string, value: Term, place: Node): Definition {
  return { kind: "define", name, value, at: place.getStart() };
}

function nameOf(node: Parts): Term {
  return { kind: "name", name: node.text ?? node.getText(), at: node.getStart() };
}

function memberOf(of: Term, name: Parts): Term {
  return { kind: "member", of, name: name.text ?? "", at: name.getStart() };
}

function childrenOf(node: Node): Parts[] {
  const children: Parts[] = [];
  node.forEachChild((child) => void children.push(child));
  return children;
}
