import { type AliasTarget, aliasTarget } from "@rie/erasure";
import type { Node } from "typescript/ast";
import { type Checker, CheckFlags, type Symbol as CompilerSymbol, isUnionType, SymbolFlags } from "typescript/async";
import { type Address, type Found, inLibrary } from "./found.ts";
import { memo } from "./memo.ts";
import type { ProgramView } from "./program-view.ts";

interface Question {
  readonly node: Node;
  readonly resolve: (symbol: CompilerSymbol | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** Asks one program's checker what names refer to. Questions of the same moment travel together, and none twice. */
export class Symbols {
  readonly #view: ProgramView;
  readonly #checker: Checker;
  readonly #found = new Map<number, Found | Promise<Found | undefined>>();
  readonly #shared = new Map<string, Promise<Found | undefined>>();
  readonly #aliases = new Map<string, Promise<AliasTarget>>();
  readonly #settled = new Map<Found, Promise<Found>>();
  #questions: Question[] = [];

  constructor(view: ProgramView) {
    this.#view = view;
    this.#checker = view.project.checker;
  }

  /** With `key`, the answer serves every later question under that key. */
  at(node: Node, key?: string): Promise<Found | undefined> {
    const ask = (): Promise<Found | undefined> =>
      this.#symbolAt(node).then((symbol) => {
        const found = this.describe(symbol);
        return found && "alternatives" in found && found.alternatives
          ? memo(this.#settled, found, () => this.#settle(found, node))
          : found;
      });
    return key === undefined ? ask() : memo(this.#shared, key, ask);
  }

  aliasAt(node: Node, key: string): Promise<AliasTarget> {
    return memo(this.#aliases, key, async () => aliasTarget(this.#checker, await this.#symbolAt(node)));
  }

  describe(symbol: CompilerSymbol | undefined): Found | Promise<Found | undefined> | undefined {
    if (!symbol) return undefined;
    return memo(this.#found, symbol.id, () =>
      symbol.flags & SymbolFlags.Alias ? this.#follow(symbol) : this.#locate(symbol),
    );
  }

  /** The checker marks the members of unions and of intersections alike. Only a union's are alternatives. */
  async #settle(found: Found, name: Node): Promise<Found> {
    const receiver = (name.parent as Node & { expression?: Node }).expression;
    if (!receiver) return found;
    const type = await this.#checker.getApparentType(
      await this.#checker.getNonNullableType(await this.#checker.getTypeAtLocation(receiver)),
    );
    return { ...found, alternatives: isUnionType(type) };
  }

  async #follow(alias: CompilerSymbol): Promise<Found | undefined> {
    const target = await this.#checker.getAliasedSymbol(alias);
    return (await this.#checker.isUnknownSymbol(target)) ? undefined : this.#locate(target);
  }

  #locate(symbol: CompilerSymbol): Found {
    const addresses: Address[] = [];
    for (const { path, index } of symbol.declarations) {
      const file = this.#view.sourceAt(path);
      if (file !== undefined) addresses.push({ file, index });
    }
    if (addresses.length === 0) return { ...inLibrary, flags: symbol.flags };
    const isSynthetic = (symbol.checkFlags & (CheckFlags.SyntheticProperty | CheckFlags.SyntheticMethod)) !== 0;
    const alternatives = isSynthetic && symbol.declarations.length > 1;
    return { addresses, external: addresses.length < symbol.declarations.length, alternatives, flags: symbol.flags };
  }

  #symbolAt(node: Node): Promise<CompilerSymbol | undefined> {
    if (this.#questions.length === 0) queueMicrotask(() => this.#send());
    return new Promise((resolve, reject) => this.#questions.push({ node, resolve, reject }));
  }

  #send(): void {
    const questions = this.#questions;
    this.#questions = [];
    this.#checker.getSymbolAtLocation(questions.map(({ node }) => node)).then(
      (symbols) => {
        for (const [index, question] of questions.entries()) question.resolve(symbols[index]);
      },
      (error: unknown) => {
        for (const question of questions) question.reject(error);
      },
    );
  }
}
