import type { ReferenceKind } from "@rie/model";
import { type Expression, headOf, type Member, type Name, type Use } from "./expression.ts";
import type { Declaration, Import, ParsedFile, Range, Scope } from "./parsed-file.ts";
import { assignKeys } from "./symbols.ts";
import type { Tree } from "./tree.ts";

type Details = Partial<Omit<Declaration, "id" | "kind" | "at">>;

const longestSignature = 200;

/** Collects what a reader finds. It knows the scope and the symbol that the reader is in. */
export class FileBuilder {
  readonly file: string;
  readonly text: string;
  /** Parses text that the grammar leaves whole, such as a macro's arguments, as if it stood at `offset`. */
  readonly parse: (text: string, offset: number) => Tree;
  readonly scopes: Scope[] = [{ kind: "module", parent: undefined, owner: undefined }];
  readonly declarations: Declaration[] = [];
  readonly imports: Import[] = [];
  readonly uses: Use[] = [];
  readonly facts: Record<string, readonly string[]> = {};
  doc: Range | undefined;
  scope = 0;
  /** The text with its comments blanked. Where it is set, signatures come from it, and are not cut. */
  code: string | undefined;
  #within: number | undefined;

  constructor(file: string, text: string, parse: FileBuilder["parse"] = noParser) {
    this.file = file;
    this.text = text;
    this.parse = parse;
  }

  /** The declaration whose members are being read. */
  get holder(): Declaration | undefined {
    const scope = this.scopes[this.scope];
    return scope?.kind === "type" ? this.declarations[scope.owner ?? -1] : undefined;
  }

  textOf(range: Range | undefined): string {
    return range ? this.text.slice(range.start, range.end) : "";
  }

  /** Some text on one line, as a signature. */
  line(start: number, end: number): string {
    const { text, code } = this;
    return code === undefined ? asSignature(text.slice(start, end)) : asSignature(code.slice(start, end), code.length);
  }

  /** Binds a name in the current scope. With a `span` and a `signature` it is a symbol. */
  declare(name: Range, kind: Declaration["kind"], details: Details = {}): Declaration {
    const { declarations, scope } = this;
    const declaration = { id: declarations.length, name: this.textOf(name), kind, at: name.start, scope, ...details };
    declarations.push(declaration);
    return declaration;
  }

  /** Records an import, and binds `local` to it. */
  import(entry: Omit<Import, "scope">, local?: Range, details: Details = {}): Import {
    const added = { ...entry, scope: this.scope };
    if (local) this.declare(local, "import", { ...details, entry: this.imports.length });
    this.imports.push(added);
    return added;
  }

  /** Reads in a new scope, which is the inside of `owner`. */
  inScope<T>(kind: Scope["kind"], owner: Declaration | undefined, read: () => T): T {
    const outer = this.scope;
    this.scope = this.scopes.push({ kind, parent: outer, owner: owner?.id }) - 1;
    if (owner) owner.inner = this.scope;
    const result = this.within(owner, read);
    this.scope = outer;
    return result;
  }

  /** Reads code that belongs to a symbol without being in its scope, such as a decorator or an initialiser. */
  within<T>(symbol: Declaration | undefined, read: () => T): T {
    const outer = this.#within;
    if (symbol?.span) this.#within = symbol.id;
    const result = read();
    this.#within = outer;
    return result;
  }

  name(node: Range, role: ReferenceKind = "read"): Name {
    const { scope } = this;
    const use: Name = { kind: "name", name: this.textOf(node), at: node.start, scope, within: this.#within, role };
    this.uses.push(use);
    return use;
  }

  /** A name that leads to a declaration without being a use of it. */
  pointer({ name, at, scope }: Declaration): Name {
    return { kind: "name", name, at, scope, within: undefined, role: "type" };
  }

  member(of: Expression, node: Range, role: ReferenceKind = "read"): Member {
    const { scope } = this;
    const name = this.textOf(node);
    const use: Member = { kind: "member", of, name, at: node.start, scope, within: this.#within, role };
    const receiver = headOf(of);
    if (receiver) receiver.detail = "receiver";
    if (of.kind === "super") use.detail = "on-super";
    this.uses.push(use);
    return use;
  }

  /** A call of a class becomes `new` when it is resolved. */
  call(callee: Expression, args: readonly Expression[]): Expression {
    const head = headOf(callee);
    if (head) {
      head.role = "call";
      head.args = args;
    }
    return { kind: "call", callee, args };
  }

  /** Reads code whose uses may be sound whatever they seem to mean, if `isUnsure`. */
  unsure<T>(isUnsure: boolean, read: () => T): T {
    const first = this.uses.length;
    const result = read();
    if (isUnsure) for (const use of this.uses.slice(first)) use.isUnsure = true;
    return result;
  }

  /** Marks a type as one that is extended or implemented. */
  base(type: Expression, role: "extends" | "implements"): Expression {
    const head = headOf(type);
    if (head) head.role = role;
    return type;
  }

  finish({ comments, errors }: Omit<Tree, "root">): ParsedFile {
    const { file, scopes, declarations, imports, facts, doc, uses } = this;
    assignKeys(declarations, scopes);
    return { outline: { file, scopes, declarations, imports, facts, doc }, uses, comments, errors };
  }
}

function noParser(): never {
  throw new Error("A query's captures come without a parser.");
}

export function asSignature(text: string, longest = longestSignature): string {
  const line = text
    .slice(0, 10 * longest)
    .replace(/([([])\s*\n\s*|,?\s*\n\s*(?=[)\]])/g, "$1")
    .replace(/\s+/g, " ")
    .replace(/\s*[{=:;]?\s*$/, "")
    .trim();
  return line.length > longest ? `${line.slice(0, longest - 1)}…` : line;
}
