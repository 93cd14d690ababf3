// Why a move would change what the code does, where a type check would not tell.
import { directoryOf, isComponentFile, isDeclarationFile, isJsFile, isTsFile } from "@rie/model";
import { NodeFlags, SyntaxKind } from "typescript/ast";
import { componentOf } from "../../components/scripts-tree.ts";
import { readsAtLoad } from "../../load-order/lowering/load-effects.ts";
import { findIn, hasFunctionBody, type Parts, unwrap } from "../../syntax/nodes.ts";
import { type Declaration, type Module, writtenStatements } from "./module.ts";
import type { Selection } from "./selection.ts";
import { stateFault } from "./state.ts";

/** As a clause that follows "cannot move, because". */
export function faultOf(source: Module, target: Module, isNew: boolean, selection: Selection): string | undefined {
  return (
    kindFault(source, target, isNew, selection) ??
    placeFault(source, target, selection) ??
    stateFault(source, selection) ??
    componentFault(source, target, selection)
  );
}

const jsxKinds = [SyntaxKind.JsxElement, SyntaxKind.JsxSelfClosingElement, SyntaxKind.JsxFragment];

export function hasJsx({ moved }: Selection): boolean {
  return moved.some(({ node }) => findIn(node, ({ kind }) => jsxKinds.includes(kind)));
}

export function directivesOf({ tree }: Module): Parts[] {
  const statements = writtenStatements(tree);
  const end = statements.findIndex(
    ({ kind, expression }) => kind !== SyntaxKind.ExpressionStatement || expression?.kind !== SyntaxKind.StringLiteral,
  );
  return statements.slice(0, end < 0 ? undefined : end);
}

/** Which side of a web application its code runs on, if it says. */
export function sideOf(module: Module): string | undefined {
  return directivesOf(module)
    .map(({ expression }) => expression?.text ?? "")
    .find((text) => /^use (?:client|server)$/.test(text));
}

function kindFault(source: Module, target: Module, isNew: boolean, selection: Selection): string | undefined {
  const [from, to] = [source.file, target.file];
  const isScript = ({ tree, file, isCommonJs, syntax }: Module): boolean =>
    !tree.externalModuleIndicator &&
    !isComponentFile(file) &&
    !(isCommonJs && (syntax.imports.length > 0 || /\bexports\b/.test(tree.text) || file.endsWith(".cjs")));
  const hasValues = selection.moved.some(({ isType }) => !isType);
  const isBlank = isNew || writtenStatements(target.tree).length === 0;
  if (isScript(source) || (!isBlank && isScript(target)))
    return `${isScript(source) ? from : to} is a script, whose names are global. Make it a module first`;
  if (isTsFile(from) && isJsFile(to)) return `${to} cannot hold TypeScript. Name a TypeScript file`;
  if (isDeclarationFile(to) && !isDeclarationFile(from) && hasValues) return `${to} can hold only types`;
  if (
    isBlank
      ? /\.(?:cjs|mjs|[cm]?tsx?)$/.test(to) && source.isCommonJs !== to.endsWith(".cjs")
      : source.isCommonJs !== target.isCommonJs
  )
    return `only one of ${from} and ${to} is CommonJS. Name a file of the same kind`;
  if (hasJsx(selection) && /\.[cm]?ts$/.test(to)) return `it has JSX, which ${to} cannot hold. Name a .tsx file`;
  if (!isNew && hasValues && sideOf(source) !== sideOf(target))
    return `only one of ${from} and ${to} says "${sideOf(source) ?? sideOf(target)}". Name a new file`;
  return undefined;
}

function placeFault(source: Module, target: Module, { moved, inside }: Selection): string | undefined {
  const code = moved
    .map(({ node }) => node.getText())
    .join("\n")
    .replace(/^[ \t]*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm, "");
  const ofFile = /\b(?:__filename|import\.meta\.(?:filename|main|hot)|require\.main)\b/;
  // The path in `new URL("./a", import.meta.url)` is mended.
  const ofFolder = /\b(?:__dirname|import\.meta\.dirname|(?<!\bURL\(\s*["'][^"']*["'],\s*)import\.meta\.url)\b/;
  const [word] =
    ofFile.exec(code) ??
    (directoryOf(source.file) === directoryOf(target.file) ? undefined : ofFolder.exec(code)) ??
    [];
  if (word) return `it uses ${word}, which would mean another place. Pass that in first`;
  const own = inside.find(
    ({ name, isGlobal, at, holder }) => isGlobal && /^(?:exports|module)$/.test(name) && at !== holder?.node.getStart(),
  );
  if (own && source.isCommonJs) return `it uses its file's own ${own.name}. Have it use local names first`;
  const hidden = inside.find(
    ({ name, isGlobal, kind }) =>
      !isGlobal && kind !== "type" && !source.declaring.has(name) && !source.imports.has(name),
  );
  return hidden && `it uses ${hidden.name}, which is declared inside a block. Declare that at the top first`;
}

function componentFault({ tree, file }: Module, target: Module, { moved, inside }: Selection): string | undefined {
  const mapping = componentOf(tree)?.mapping;
  const isRuneFile = (name: string): boolean => /\.svelte\.[jt]s$/.test(name);
  if (!mapping && !isRuneFile(file)) return undefined;
  const compiled = inside.find(
    ({ name, isGlobal, kind }) =>
      isGlobal &&
      kind !== "type" &&
      /^(?:\$.+|define[A-Z]\w+|withDefaults|Astro)$/.test(name) &&
      !(isRuneFile(target.file) && /^\$(?:state|derived|effect)$/.test(name)),
  );
  if (compiled) return `it uses ${compiled.name}, which ${target.file} does not have`;
  const state = moved.find((one) => mapping?.scriptAt(one.node.getStart())?.runs === "instance" && !isConstant(one));
  return (
    state && `each instance of ${file} has its own ${state.names[0]}, which all would then share. Pass that in first`
  );
}

/** Whether it is the same each time that it is made, and stays so. */
function isConstant({ node, statement }: Declaration): boolean {
  if (statement.kind !== SyntaxKind.VariableStatement) return true;
  const list = (statement as Parts & { declarationList: Parts & { declarations: Parts[] } }).declarationList;
  const { initializer } = node === statement ? (list.declarations[0] as Parts) : node;
  const value = unwrap(initializer);
  if (!value || !(list.flags & NodeFlags.Const) || readsAtLoad(value)) return false;
  const isMutable = /^(?:[[{]|new\b)/.test(value.getText()) && !/\bas const\b/.test(initializer?.getText() ?? "");
  return hasFunctionBody(value) || !isMutable;
}
