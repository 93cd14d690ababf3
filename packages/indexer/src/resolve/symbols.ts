import { type AliasTarget, aliasTarget } from "@rie/erasure";
import type { Node } from "typescript/ast";
import {
  type Checker,
  CheckFlags,
  type Symbol as CompilerSymbol,
  isUnionType,
  SymbolFlags,
  type Type,
  TypeFlags,
} from "typescript/async";
import { type Address, type Found, inLibrary } from "./found.ts";
import { memo } from "./memo.ts";
import type { ProgramView } from "./program-view.ts";

interface Question {
  readonly node: Node;
  readonly resolve: (symbol: CompilerSymbol | undefined) => void;
  readonly reject: (error: unknown) => void;
}

const hasMembers = TypeFlags.Object | TypeFlags.Intersection | TypeFlags.Instantiable;

/** Asks one program's checker what names refer to. Questions of the same moment travel together, and none twice. */
export class Symbols {
  readonly #view: ProgramView;
  readonly #checker: Checker;
  readonly #found = new Map<number, Found | Promise<Found | undefined>>();
  readonly #shared = new Map<string, Promise<Found | undefined>>();
  readonly #aliases = new Map<string, Promise<AliasTarget>>();
  readonly #parts = new Map<number, Promise<readonly Type[]>>();
  #questions: Question[] = [];

  constructor(view: ProgramView) {
    this.#view = view;
    this.#checker = view.project.checker;
  }

  /** With `key`, the answer serves every later question under that key. */
  at(node: Node, key?: string): Promise<Found | undefined> {
    const ask = (): Promise<Found | undefined> => this.#symbolAt(node).then((symbol) => this.describe(symbol));
    return key === undefined ? ask() : memo(this.#shared, key, ask);
  }

  aliasAt(node: Node, key: string): Promise<AliasTarget> {
    return memo(this.#aliases, key, async () => aliasTarget(this.#checker, await this.#symbolAt(node)));
  }

  /** The member `name` of a type, or of the members of a union that have one. */
  async memberOf(type: Type | undefined, name: string): Promise<Found | undefined> {
    if (!type || !(type.flags & (hasMembers | TypeFlags.Union))) return undefined;
    return memo(this.#shared, `type ${type.id} ${name}`, async () => {
      const parts = isUnionType(type) ? await memo(this.#parts, type.id, () => type.getTypes()) : [type];
      const members = await Promise.all(
        parts
          .filter(({ flags }) => flags & hasMembers)
          .map(async (part) => this.describe(await this.#checker.getPropertyOfType(part, name))),
      );
      const found = [...new Set(members.filter((member) => member !== undefined))];
      if (found.length <= 1) return found[0];
      const addresses = found.flatMap((member) => member.addresses);
      return {
        addresses,
        external: found.some((member) => member.external),
        alternatives: true,
        flags: SymbolFlags.Property,
      };
    });
  }

  describe(symbol: CompilerSymbol | undefined): Found | Promise<Found | undefined> | undefined {
    if (!symbol) return undefined;
    return memo(this.#found, symbol.id, () =>
      symbol.flags & SymbolFlags.Alias ? this.#follow(symbol) : this.#locate(symbol),
    );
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
    const alternatives = (symbol.checkFlags & (CheckFlags.SyntheticProperty | CheckFlags.SyntheticMethod)) !== 0;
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
