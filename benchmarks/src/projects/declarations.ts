import path from "node:path";
import ts from "@typescript/typescript6";

export interface Declaration {
  readonly file: string;
  readonly name: string;
  /** As RIE names it. */
  readonly symbol: string;
  /** The offset after its name. */
  readonly nameEnd: number;
  /** For a function or a method: the text that makes it throw, and the offset where that goes. */
  readonly throwing?: Insertion;
}

export interface Insertion {
  readonly file: string;
  readonly at: number;
  readonly text: string;
}

/** A file's top-level declarations and their members. RIE is not asked, or what it overlooks would never be tried. */
export function declarationsIn(file: string, text: string): Declaration[] {
  return file.endsWith(".py") ? inPython(file, text) : inScript(file, text);
}

const scripts: Record<string, RegExp> = {
  ".astro": /(?<=^---\n)[\s\S]*?(?=^---$)/m,
  ".svelte": /(?<=<script[^>]*>)[\s\S]*?(?=<\/script>)/,
  ".vue": /(?<=<script[^>]*>)[\s\S]*?(?=<\/script>)/,
};

/** The range of a file's code: all of it, or a component's first script. */
export function codeRange(file: string, text: string): { start: number; end: number } | undefined {
  const found = (scripts[path.extname(file)] ?? /^[\s\S]*/).exec(text);
  return found ? { start: found.index, end: found.index + found[0].length } : undefined;
}

function inScript(file: string, text: string): Declaration[] {
  const { start = 0, end = 0 } = codeRange(file, text) ?? {};
  const source = ts.createSourceFile(file, " ".repeat(start) + text.slice(start, end), ts.ScriptTarget.Latest, true);
  const declared = (node: ts.Node, prefix: string): Declaration[] => {
    if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap((one) => declared(one, prefix));
    const { name } = node as ts.NamedDeclaration;
    if (!name || !ts.isIdentifier(name) || isRequire(node)) return [];
    const symbol = prefix + name.text;
    const body = ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node) ? node.body : undefined;
    // Behind a condition, since unreachable code is typed differently and some runners check types.
    const throwing = body && { file, at: body.getStart() + 1, text: ' if (Date.now()) throw new Error("Seeded.");' };
    const members: readonly ts.Node[] =
      ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node) ? node.members : [];
    return [
      { file, name: name.text, symbol, nameEnd: name.end, ...(throwing && { throwing }) },
      ...members.flatMap((member) => declared(member, `${symbol}.`)),
    ];
  };
  return source.statements.flatMap((statement) => declared(statement, `${file}#`));
}

function isRequire(node: ts.Node): boolean {
  return ts.isVariableDeclaration(node) && /^require\(/.test(node.initializer?.getText() ?? "");
}

/** Enough for the applications' own files, which are indented by four spaces. */
function inPython(file: string, text: string): Declaration[] {
  let owner: string | undefined;
  return [...text.matchAll(/^(( {4})?(?:async )?(def|class) (\w+))[\s\S]*?:\n/gm)].flatMap((found) => {
    const [header, upToName = "", indent = "", keyword, name = ""] = found;
    if (!indent) owner = keyword === "class" ? name : undefined;
    if ((indent && !owner) || name.startsWith("__")) return [];
    const throwing = { file, at: found.index + header.length, text: `${indent}    raise RuntimeError("Seeded.")\n` };
    const symbol = `${file}#${indent ? `${owner}.` : ""}${name}`;
    return { file, name, symbol, nameEnd: found.index + upToName.length, ...(keyword === "def" && { throwing }) };
  });
}
