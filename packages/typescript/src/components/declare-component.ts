import path from "node:path";
import type { SymbolFact } from "@rie/model";
import { type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import {
  bindingRoot,
  hasFunctionBody,
  isAssignment,
  isFunctionValue,
  memberName,
  type Parts,
} from "../syntax/nodes.ts";
import type { SymbolDraft, SymbolTable } from "../syntax/walk/symbol-table.ts";
import type { Mapping } from "./mapping.ts";
import { calleeOf, givesProps, memberHolders, membersOf, type Role, watchersIn } from "./member-syntax.ts";
import type { Component } from "./scripts-tree.ts";

/** Makes a declaration a member of the component, whether or not it was a symbol. */
type Adopt = (node: Parts, name: string, role: Role) => void;

/**
 * Adds the component to the symbols of its scripts, with its props, events and slots as members. Returns the variables
 * that only take a prop out of its object, each with that prop.
 */
export function declareComponent(
  table: SymbolTable,
  tree: SourceFile,
  { path, mapping }: Component,
): Map<Node, SymbolDraft> {
  const statements = [...tree.statements] as Parts[];
  if (path.endsWith(".svelte")) declareReactive(table, statements);
  const options = statements.find(({ kind }) => kind === SyntaxKind.ExportAssignment);
  const component =
    (options && table.declarations.get(options)) ?? table.declare(tree.endOfFileToken, "", "component", undefined);
  const own = [...new Set(table.declarations.values())];
  for (const symbol of own)
    Object.assign(symbol, { exportedAs: symbol.exportedAs.filter((name) => name !== "default") });
  Object.assign(component, { name: componentName(path), kind: "component", exportedAs: ["default"] });

  const adopt: Adopt = (node, name, role) => {
    const kind = hasFunctionBody(node) || isFunctionValue(node.initializer) ? "method" : "property";
    const symbol = table.declarations.get(node) ?? table.declare(node, name, kind, component);
    Object.assign(symbol, {
      parent: component,
      role,
      exportedAs: [],
      kind: symbol.kind === "accessor" ? "accessor" : kind,
    });
  };
  // The members of a named type stay with it.
  const giveRole = (type: string | undefined, role: Role): void => {
    for (const member of own)
      if (member.parent && !member.parent.parent && member.parent.name === type) member.role = role;
  };
  for (const [holder, role] of memberHolders(statements)) {
    const type = own.find(({ name, parent }) => !parent && name === holder.typeName?.text)?.nodes[0];
    const events = membersOf(type?.type ?? type).filter(({ kind }) => kind === SyntaxKind.StringLiteral);
    giveRole(holder.typeName?.text, role);
    for (const member of [...membersOf(holder), ...events]) adopt(member, memberName(member.name ?? member), role);
  }
  for (const watcher of watchersIn(options)) {
    const symbol = table.declarations.get(watcher);
    if (symbol) Object.assign(symbol, { name: `watch:${symbol.name}` });
  }
  if (path.endsWith(".astro")) giveRole("Props", "prop");
  if (path.endsWith(".svelte")) adoptExports(own, mapping, adopt);
  return takeOutProps(table, adopt);
}

/** As its tag spells it: `MyRow` for `my-row.vue`, and `Page` for `+page.svelte`. */
export function componentName(file: string): string {
  const words = path.posix.basename(file, path.extname(file)).match(/[\p{L}\p{N}]+/gu) ?? ["Component"];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

/** The component spans its whole file, and comes first. */
export function withComponentFirst(
  symbols: readonly SymbolFact[],
  { mapping: { text, lines } }: Component,
): SymbolFact[] {
  const last = lines.lineAt(Math.max(text.trimEnd().length - 1, 0));
  const whole = (symbol: SymbolFact): SymbolFact => ({
    ...symbol,
    line: 1,
    column: 1,
    spans: [[1, last]],
    signature: `component ${symbol.name}`,
  });
  return [
    ...symbols.filter(({ kind }) => kind === "component").map(whole),
    ...symbols.filter(({ kind }) => kind !== "component"),
  ];
}

/** What Svelte's instance script exports belongs to the component. */
function adoptExports(symbols: readonly SymbolDraft[], mapping: Mapping, adopt: Adopt): void {
  for (const {
    nodes: [node],
    name,
    exportedAs,
    kind,
  } of symbols) {
    if (
      !node ||
      kind === "interface" ||
      kind === "type" ||
      kind === "component" ||
      mapping.scriptAt(node.end - 1)?.runs !== "instance"
    )
      continue;
    if (exportedAs.includes(name)) adopt(node, name, kind === "variable" ? "prop" : undefined);
    else exportedAs.length = 0;
  }
}

/** In `let { a } = $props()`, the variable is the prop: it stands for its declaration, or is the only one. */
function takeOutProps(table: SymbolTable, adopt: Adopt): Map<Node, SymbolDraft> {
  const props = [...table.declarations.values()].filter(({ role }) => role === "prop");
  const aliases = new Map<Node, SymbolDraft>();
  for (const [node, { name }] of [...table.declarations] as [Parts & { dotDotDotToken?: Node }, SymbolDraft][]) {
    // A default is no symbol beside its prop.
    const defaulted = calleeOf(node.parent?.parent) === "withDefaults" && props.find((one) => one.name === name);
    if (defaulted) aliases.set(node, defaulted);
    const root = bindingRoot(node);
    if (
      node === root ||
      node.parent !== root.name ||
      node.propertyName ||
      node.dotDotDotToken ||
      !givesProps(root.initializer)
    )
      continue;
    const prop = props.find((one) => one.name === name);
    if (prop) aliases.set(node, prop);
    else if (!root.type && calleeOf(root.initializer) === "$props") adopt(node, name, "prop");
  }
  for (const [node, prop] of aliases) table.replace(node, prop);
  return aliases;
}

/** Svelte's `$: a = …` declares `a`, unless the script does. */
function declareReactive(table: SymbolTable, statements: readonly Parts[]): void {
  const names = new Set([...table.declarations.values()].flatMap(({ name, parent }) => (parent ? [] : name)));
  for (const { kind, statement } of statements as readonly (Parts & { statement?: Parts })[]) {
    const value = kind === SyntaxKind.LabeledStatement ? statement?.expression : undefined;
    const name = value && isAssignment(value) && value.left.kind === SyntaxKind.Identifier ? value.left.getText() : "$";
    if (!name.startsWith("$") && !names.has(name) && names.add(name))
      table.declare(value as Parts, name, "variable", undefined);
  }
}
