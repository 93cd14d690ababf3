// What Vue makes of a component's scripts, and its converter does not.

import type { Node, ObjectLiteralExpression, SourceFile } from "@typescript/typescript6";
import type { IR } from "@vue/language-core";
import type { Conversion, Range } from "../conversion.ts";
import { typescript6 as ts } from "./typescript6.ts";

/** Where the Options API names a member: after `this`, as a key of `watch`, or as a watcher's handler. */
export function optionNames({ script }: IR): Range[] {
  const tree = script?.ast as unknown as SourceFile | undefined;
  const ranges: Range[] = [];
  const add = (name: Node): void => {
    const start = (script?.startTagEnd ?? 0) + name.getStart(tree) + Number(ts.isStringLiteralLike(name));
    const [word] = /^[\w$]+/.exec((name as Node & { text?: string }).text ?? "") ?? [];
    if (word) ranges.push({ start, end: start + word.length });
  };
  const addWatchers = ({ properties }: ObjectLiteralExpression): void => {
    for (const watcher of properties) {
      if (watcher.name) add(watcher.name);
      if (!ts.isPropertyAssignment(watcher)) continue;
      const { initializer: value } = watcher;
      const handler = ts.isObjectLiteralExpression(value) ? optionIn(value, "handler") : value;
      if (handler && ts.isStringLiteralLike(handler)) add(handler);
    }
  };
  const visit = (node: Node): void => {
    if (ts.isClassLike(node)) return;
    if (ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword) add(node.name);
    const watchers = ts.isObjectLiteralExpression(node) ? optionIn(node, "watch") : undefined;
    if (watchers && ts.isObjectLiteralExpression(watchers)) addWatchers(watchers);
    const isWatch = ts.isCallExpression(node) && node.expression.getText(tree) === "this.$watch";
    if (isWatch && node.arguments[0] && ts.isStringLiteralLike(node.arguments[0])) add(node.arguments[0]);
    ts.forEachChild(node, visit);
  };
  const options = tree?.statements.find(ts.isExportAssignment);
  if (options) visit(options);
  return ranges;
}

/** Vue's compiler refuses these, and its type checker lets them pass. */
export function setupExports({ scriptSetup }: IR): Conversion["syntaxErrors"] {
  const tree = scriptSetup?.ast as unknown as SourceFile | undefined;
  return (tree?.statements ?? []).flatMap((statement) => {
    const isValue =
      ts.isVariableStatement(statement) || ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement);
    const kinds = isValue ? (statement.modifiers ?? []).map(({ kind }) => kind) : [];
    if (!kinds.includes(ts.SyntaxKind.ExportKeyword) || kinds.includes(ts.SyntaxKind.DeclareKeyword)) return [];
    const start = (scriptSetup?.startTagEnd ?? 0) + statement.getStart(tree);
    return { start, end: start, message: "<script setup> cannot export a value. Move it to a plain <script>." };
  });
}

function optionIn({ properties }: ObjectLiteralExpression, key: string): Node | undefined {
  return properties.filter(ts.isPropertyAssignment).find(({ name }) => "text" in name && name.text === key)
    ?.initializer;
}
