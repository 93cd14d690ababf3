import { type Definition, type Term, unknownTerm } from "@rie/model";
import { child, type Node, namedChildren } from "./tree.ts";

/** A language's rules for a sketch, by the type of a node. A node without a rule is `other`. */
export type Sketcher = Readonly<Record<string, Rule>>;

export type Rule = (node: Node, file: Sketching) => Term | Term[];

/** Applies a language's rules to one file. */
export class Sketching {
  readonly #rules: Sketcher;
  readonly #text: string;

  constructor(rules: Sketcher, text: string) {
    this.#rules = rules;
    this.#text = text;
  }

  terms(node: Node | undefined): Term[] {
    if (!node) return [];
    const rule = Object.hasOwn(this.#rules, node.type) ? this.#rules[node.type] : undefined;
    return rule ? [rule(node, this)].flat() : [{ kind: "other", parts: this.inside(node) }];
  }

  term(node: Node | undefined): Term {
    return this.terms(node)[0] ?? unknownTerm;
  }

  field(node: Node | undefined, name: string): Term {
    return this.term(child(node, name));
  }

  inside(node: Node | undefined): Term[] {
    return namedChildren(node).flatMap((inner) => this.terms(inner));
  }

  text(node: Node | undefined): string {
    return node ? this.#text.slice(node.start, node.end) : "";
  }

  member(of: Term, name: Node | undefined): Term {
    return name ? { kind: "member", of, name: this.text(name), at: name.start } : unknownTerm;
  }

  define(name: Node | undefined, value: Term): Definition {
    return { kind: "define", name: this.text(name), value, at: name?.start ?? -1 };
  }
}

export const name: Rule = (node, file) => ({ kind: "name", name: file.text(node), at: node.start });
export const inside: Rule = (node, file) => file.inside(node);
export const first: Rule = (node, file) => file.term(namedChildren(node)[0]);
export const last: Rule = (node, file) => file.term(namedChildren(node).at(-1));
export const list: Rule = (node, file) => ({ kind: "list", items: file.inside(node) });
export const block: Rule = (node, file) => ({ kind: "block", body: file.inside(node) });
export const branch: Rule = (node, file) => ({ kind: "branch", body: file.inside(node) });
export const returned: Rule = (node, file) => ({ kind: "return", value: file.term(namedChildren(node)[0]) });
export const skipped: Rule = () => [];

/** A literal in double quotes, whose backslashes escape. */
export const quoted: Rule = (node, file) => textTerm(unescaped(file.text(node).replace(/^"+|"+$/g, "")));

export const binary: Rule = (node, file) => ({
  kind: node.children.some(({ type }) => type === "+") ? "join" : "other",
  parts: file.inside(node),
});

export function textTerm(value: string): Term {
  return { kind: "text", value };
}

export function unescaped(text: string): string {
  return text.replace(/\\([\\"'])/g, "$1");
}

export function callTerm(callee: Term, args: readonly Term[], node: Node): Term & { kind: "call" } {
  return { kind: "call", callee, args, at: callee.kind === "member" ? callee.at : node.start };
}

export function loopTerm(node: Node, item: string, over: Term, body: readonly Term[]): Term {
  return {
    kind: "loop",
    over,
    each: { kind: "function", at: node.start, end: node.end, parameters: [{ name: item }], body },
  };
}

/** Binds the last part of an import's dotted name, or its alias. */
export function libraryImport(path: string, node: Node, alias = path.split(".").at(-1) ?? ""): Term {
  if (path.endsWith(".*")) return { kind: "wildcard", of: { kind: "library", name: path.slice(0, -2) } };
  return { kind: "define", name: alias, value: { kind: "library", name: path }, at: node.start };
}
