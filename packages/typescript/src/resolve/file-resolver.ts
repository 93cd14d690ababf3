import type { Evidence } from "@rie/erasure";
import type { AliasTarget } from "@rie/erasure/internal";
import { directoryOf } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import { SymbolFlags, type Type } from "typescript/async";
import type { Binding, FileSyntax, ImportSyntax, Referent } from "../syntax/file-syntax.ts";
import { Meaning } from "../syntax/walk/scope.ts";
import { type Answer, type Found, foundComponent, inLibrary, notASymbol } from "./found.ts";
import { memo } from "./memo.ts";
import type { Module } from "./modules.ts";
import type { Resolvers } from "./resolvers.ts";

/** A member of these is the same wherever it is read, since no narrowing applies to them. */
const fixedContainer = SymbolFlags.Module | SymbolFlags.Class | SymbolFlags.Enum;

const flagsOfMeaning = new Map<number, SymbolFlags>([
  [Meaning.value, SymbolFlags.Value],
  [Meaning.type, SymbolFlags.Type],
]);

/** Answers what one file's syntax left open. It is also the evidence for that file's erasure. */
export class FileResolver implements Evidence {
  readonly jsx: FileSyntax["jsx"];
  readonly #file: string;
  readonly #syntax: FileSyntax;
  readonly #shared: Resolvers;
  readonly #modules: ReadonlyMap<ImportSyntax, Module>;
  readonly #targets = new Map<Binding, Promise<AliasTarget>>();
  readonly #types = new Map<Node, Promise<readonly Type[]>>();

  constructor(shared: Resolvers, file: string, syntax: FileSyntax, modules: ReadonlyMap<ImportSyntax, Module>) {
    this.#shared = shared;
    this.#file = file;
    this.#syntax = syntax;
    this.#modules = modules;
    this.jsx = syntax.jsx;
  }

  usesOf(node: Node): Binding["uses"] {
    return this.#syntax.bindings.get(node)?.uses ?? [];
  }

  targetOf(node: Node): Promise<AliasTarget> {
    return this.#targetOf(this.#syntax.bindings.get(node) as Binding);
  }

  /** Plain member accesses, which are most, go as one question and cost no promise each. */
  async findAll(referents: readonly Referent[]): Promise<Answer[]> {
    const answers: (Answer | Promise<Answer>)[] = [];
    const plain: { readonly slots: number[]; readonly nodes: Node[] } = { slots: [], nodes: [] };
    for (const referent of referents) {
      if (referent.kind === "location" && !referent.receiver) {
        plain.slots.push(answers.push(undefined) - 1);
        plain.nodes.push(referent.node);
      } else answers.push(this.#find(referent));
    }
    const settle = (slots: Iterable<number>): Promise<unknown> => {
      const waiting: Promise<unknown>[] = [];
      for (const slot of slots) {
        const answer = answers[slot];
        if (answer instanceof Promise) waiting.push(answer.then((settled) => answers.fill(settled, slot, slot + 1)));
      }
      return Promise.all(waiting);
    };
    const askPlain = async (): Promise<unknown> => {
      const findings = await this.#shared.symbols.allAt(plain.nodes);
      plain.slots.forEach((slot, index) => {
        answers[slot] = findings[index];
      });
      return settle(plain.slots);
    };
    await Promise.all([settle(answers.keys()), askPlain()]);
    return answers as Answer[];
  }

  #find(referent: Referent): Answer | Promise<Answer> {
    const { symbols, members } = this.#shared;
    switch (referent.kind) {
      case "symbol":
        return referent.key;
      case "local":
        return notASymbol;
      case "import":
        return this.#imported(referent.binding, referent.meaning, referent.node);
      case "global":
        return this.#global(referent.node, referent.meaning);
      case "location":
        return referent.receiver ? this.#member(referent.node, referent.receiver) : symbols.at(referent.node);
      case "value":
        return symbols.ofValue(referent.node);
      case "destructured":
        return memo(this.#types, referent.pattern, () => members.takenApart(referent.pattern)).then((types) =>
          members.named(types, referent.name),
        );
      case "key":
        return memo(this.#types, referent.literal, () => members.expectedOf(referent.literal)).then((types) =>
          members.named(types, referent.name),
        );
    }
  }

  #targetOf(binding: Binding): Promise<AliasTarget> {
    return memo(this.#targets, binding, () => {
      const { node, from, imported } = binding;
      const identity = from && this.#modules.get(from)?.identity;
      // What `default` and `*` give depends on the importer's module format too.
      const importer =
        imported === "default" || imported === "*"
          ? `${directoryOf(this.#file)} ${this.#file.slice(-3)} ${from?.node.kind}`
          : "";
      const shareable = identity !== undefined && !binding.typeOnly;
      const key = shareable
        ? `${identity}\0${imported}\0${importer}\0${from?.form === "require"}`
        : `${this.#file}\0${node.pos}`;
      return this.#shared.symbols.aliasAt(node, key);
    });
  }

  async #imported(binding: Binding, meaning: number, node: Node | undefined): Promise<Found | undefined> {
    if (this.#isMissingPackage(binding)) return inLibrary;
    // Bundlers find components that the compiler does not, such as one without its extension.
    const target = binding.from && this.#modules.get(binding.from)?.target;
    const component = binding.imported === "default" && foundComponent(target);
    if (component) return component;
    const { symbols } = this.#shared;
    const { symbol } = await this.#targetOf(binding);
    if (!symbol && target?.kind === "source")
      return symbols.at(binding.node, `alias ${this.#file} ${binding.node.pos}`);
    const found = await symbols.describe(symbol);
    // An import of a type does not hide the global value of that name, nor the other way round.
    const wanted = flagsOfMeaning.get(meaning) ?? SymbolFlags.All;
    return found && node && !(found.flags & wanted) ? symbols.at(node) : found;
  }

  async #member(name: Node & { text?: string }, receiver: Binding): Promise<Found | undefined> {
    if (this.#isMissingPackage(receiver)) return inLibrary;
    const { symbol } = await this.#targetOf(receiver);
    const isFixed = symbol && symbol.flags & fixedContainer && !(symbol.flags & SymbolFlags.Variable);
    const position = name.parent.kind === SyntaxKind.QualifiedName ? name.parent.parent.kind : "value";
    return this.#shared.symbols.at(name, isFixed ? `member ${symbol.id} ${position} ${name.text}` : undefined);
  }

  async #global(node: Node & { text: string }, meaning: number): Promise<Found | undefined> {
    const { symbols, view } = this.#shared;
    const isPlain = meaning !== Meaning.any && node.parent.kind !== SyntaxKind.ShorthandPropertyAssignment;
    // In `typeof this.name`, `this` is parsed as a name.
    const isOwn = ["arguments", "module", "exports", "this"].includes(node.text);
    if (isOwn) return inLibrary;
    const anyName = SymbolFlags.Value | SymbolFlags.Type | SymbolFlags.Namespace;
    const found = await (isPlain
      ? symbols.at(node, `global ${meaning} ${node.text}`)
      : symbols.describe(await view.project.checker.resolveName(node.text, anyName, node)));
    // Projects that share a program may each declare the same global.
    const project = (file: string): string | undefined => view.state.files.get(file)?.project;
    const own = found?.addresses.filter(({ file }) => project(file) === project(this.#file));
    return found && own?.length && !found.isAutoImport ? { ...found, addresses: own } : found;
  }

  #isMissingPackage({ from }: Binding): boolean {
    const module = from && this.#modules.get(from);
    return module?.target.kind === "package" && module.identity === undefined;
  }
}
