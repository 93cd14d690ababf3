import {
  isImportDeclaration,
  isInterfaceDeclaration,
  isTypeAliasDeclaration,
  isTypeNode,
  isVariableStatement,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import { componentName } from "../components/declare-component.ts";
import { givesProps, memberHolders, membersOf, type Role } from "../components/member-syntax.ts";
import { memberName, type Parts } from "../syntax/nodes.ts";

/**
 * A component as a function from its props to its events and slots. What its framework's converter gives is mostly
 * that framework's own machinery, and needs it installed.
 */
export function componentDeclaration(scripts: SourceFile, file: string): string {
  const statements = [...scripts.statements];
  const holders = memberHolders(statements as Parts[]);
  const typesOf = (role: Role): string[] =>
    holders.flatMap(([holder, given]) => {
      if (given !== role) return [];
      if (role === "prop" && isTypeNode(holder)) return holder.getText();
      const named = statements.find((one) => (one as Parts).name?.text === (holder.typeName?.text ?? ""));
      const members = membersOf((named as Parts | undefined)?.type ?? (named as Parts | undefined) ?? holder);
      return `{ ${members.map(role === "prop" ? runtimeProp : (one) => `${keyOf(one)}: unknown`).join("; ")} }`;
    });
  const types = statements.filter((one) => isInterfaceDeclaration(one) || isTypeAliasDeclaration(one));
  const typed =
    file.endsWith(".astro") && types.some(({ name }) => name.text === "Props") ? ["Props"] : typesOf("prop");
  const variables = file.endsWith(".svelte") ? svelteProps(scripts) : [];
  const props = variables.length > 0 ? [...typed, `{ ${variables.join("; ")} }`] : typed;
  const gives = (["event", "slot"] as const).map((role) => `${role}s: ${typesOf(role).join(" & ") || "{}"}`);
  const name = componentName(file).replace(/^(?=\d)/, "_");
  return [
    ...[...statements.filter(isImportDeclaration), ...types].map((one) => one.getText()),
    `export default function ${name}(props: ${props.join(" & ") || "{}"}): { ${gives.join("; ")} };`,
  ].join("\n");
}

function keyOf(member: Parts): string {
  const name = memberName(member.name ?? member);
  return /^[\w$]+$/.test(name) ? name : JSON.stringify(name);
}

/** `size: { type: Number, required: true }`, `size: Number` or `"size"`. */
function runtimeProp(member: Parts): string {
  const options = new Map(membersOf(member.initializer).map(({ name, initializer }) => [name?.text, initializer]));
  const written = (options.get("type") ?? member.initializer)?.getText() ?? "";
  const plain = /^[\w\s,[\]]+$/.test(written) ? written.match(/\w+/g) : undefined;
  const type = /\bas PropType<(.*)>$/s.exec(written)?.[1] ?? plain?.map(typeOfConstructor).join(" | ") ?? "unknown";
  return `${keyOf(member)}${options.get("required")?.kind === SyntaxKind.TrueKeyword ? "" : "?"}: ${type}`;
}

function typeOfConstructor(name: string): string {
  if (name === "Array") return "unknown[]";
  return /^(?:String|Number|Boolean|Object|Symbol)$/.test(name) ? name.toLowerCase() : name;
}

/** `export let size = 1`, and the names in an untyped `let { size } = $props()`. */
function svelteProps({ statements }: SourceFile): string[] {
  return statements.filter(isVariableStatement).flatMap((statement) =>
    statement.declarationList.declarations.flatMap(({ name, type, initializer }) => {
      if (/^export\s+let\b/.test(statement.getText()))
        return `${name.getText()}${initializer ? "?" : ""}: ${type?.getText() ?? "unknown"}`;
      if (type || name.kind !== SyntaxKind.ObjectBindingPattern || !givesProps(initializer as Parts)) return [];
      return name.elements.flatMap(({ dotDotDotToken, propertyName, name: local, initializer: byDefault }) =>
        dotDotDotToken ? [] : `${(propertyName ?? local)?.getText()}${byDefault ? "?" : ""}: unknown`,
      );
    }),
  );
}
