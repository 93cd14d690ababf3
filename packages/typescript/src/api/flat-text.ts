// Both versions of a library as one file, in which a name means the same declaration wherever it stands.
import { isVariableDeclaration, type Node, NodeFlags } from "typescript/ast";
import type { Parts } from "../syntax/nodes.ts";
import type { Declared } from "./surface.ts";

const stringOrComment = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)|\/\*[\s\S]*?\*\/|\/\/.*/g;

/** As many as a type of a package that is not installed may be given. */
const anyArguments = [..."ABCDEFGHIJ"];

export class FlatText {
  readonly #names = new Map<Declared, string>();
  /** What the file declares: all of the new version, and what only the old one has. */
  readonly #kept: Declared[];

  /** An old declaration takes the name of its `successor`, so that old code is read with the new types around it. */
  constructor(before: readonly Declared[], after: readonly Declared[], successors: ReadonlyMap<Declared, Declared>) {
    this.#kept = [...after, ...before.filter((one) => !successors.has(one))];
    for (const [at, one] of this.#kept.entries())
      this.#names.set(one, `${one.name.replace(/[^\p{L}\p{N}_$]/gu, "_")}$r${at}`);
    for (const [old, now] of successors) this.#names.set(old, this.nameOf(now));
  }

  nameOf(declared: Declared): string {
    return this.#names.get(declared) ?? "unknown";
  }

  whole(): string {
    return this.#kept.map((one) => this.declaration(one, this.nameOf(one), true)).join("\n");
  }

  declaration(declared: Declared, name: string, withMembers: boolean): string {
    const { origin, imported, nodes, members } = declared;
    if (origin !== "own" && imported) {
      const binding = imported.name === "*" ? `* as ${name}` : `{ ${JSON.stringify(imported.name)} as ${name} }`;
      return `import ${binding} from ${JSON.stringify(imported.specifier)};`;
    }
    if (origin !== "own") {
      const [parameters, brand] = [anyArguments.map((one) => `${one} = any`), `${name}: [${anyArguments}]`];
      return `declare class ${name}<${parameters}> { ${brand}; static ${name}: 1 }`;
    }
    const parts = nodes.map((node) => this.#node(declared, node, name));
    const listed = [...members].map(([key, { target }]) => `${this.nameOf(target)} as ${JSON.stringify(key)}`).sort();
    if (withMembers && listed.length > 0) parts.push(`declare namespace ${name} { export { ${listed.join(", ")} } }`);
    return parts.join("\n");
  }

  /** Some of the text of `node`, which is one of a declaration's. */
  slice({ references }: Declared, node: Node, start: number, end: number): string {
    const { text } = node.getSourceFile();
    let [flat, at] = ["", start];
    for (const reference of references.get(node) ?? []) {
      if (reference.start < at || reference.end > end) continue;
      flat += text.slice(at, reference.start) + this.nameOf(reference.target);
      at = reference.end;
    }
    return withoutComments(flat + text.slice(at, end));
  }

  #node(declared: Declared, node: Node, name: string): string {
    const start =
      (node as Parts).name?.end ??
      node.getStart() + (/^.*?\b(?:class|function)\b/s.exec(node.getText())?.[0].length ?? 0);
    return `declare ${keywordsOf(node)} ${name}${this.slice(declared, node, start, node.end).replace(/;?\s*$/, ";")}`;
  }
}

function keywordsOf(node: Node): string {
  if (isVariableDeclaration(node)) return node.parent.flags & NodeFlags.Const ? "const" : "let";
  return /\b(?:(?:abstract\s+)?class|function|interface|type|(?:const\s+)?enum)\b/.exec(node.getText())?.[0] ?? "";
}

function withoutComments(text: string): string {
  return text.replace(stringOrComment, (_, string = "") => string);
}

/** Flat text or a type as people know it, on one line. */
export function readable(text: string): string {
  return withoutComments(text)
    .replace(/\$r\d+(?:\$\d+(?:old|new))?/g, "")
    .replace(/^\s*(?:#private|private (?!constructor)[^\n]*);$/gm, "")
    .replace(/^declare /gm, "")
    .replace(/\s+/g, " ")
    .replace(/[;,]( \}|\s*$)/g, "$1")
    .trim();
}

/** Without what tells the two copies of a changed declaration apart. As `this`, each has the name of its probe. */
export function sideless(text: string): string {
  return text.replace(/(?<=\$r\d+)\$\d+(?:old|new)|(?<=\$probe\d+)_[01]\b/g, "");
}
