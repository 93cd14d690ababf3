import type { Index } from "@rie/indexer";
import type { CallTerm, Definition, FunctionTerm, Reference, SymbolFact, Term } from "@rie/model";
import { declarationsOfMember, implementationsOfMember, ownerOf } from "../../symbols/hierarchy.ts";
import { registeringDecorators } from "../registered.ts";
import { offsetOf } from "../text-around.ts";
import type { Exposure } from "./exposure.ts";
import type { Terms } from "./terms.ts";

export interface Surroundings {
  readonly index: Index;
  readonly loaded: ReadonlySet<string>;
  isUsedUnseen(symbol: SymbolFact): boolean;
  termsOf(file: string): Promise<Terms>;
  of(type: SymbolFact): Promise<Exposure>;
}

interface Place {
  readonly file: string;
  readonly terms: Terms;
}

/** An object that goes further than this is taken to go anywhere. */
const mostSteps = 2000;
const storing = /^(?:push|unshift|add|set|append|put)$/;
const measuring = /^(?:length|size|has|includes|indexOf|delete|clear)$/;

/**
 * Follows the objects of one class from where they are made, to see whether they stay in the repository's own code.
 * It does not tell an object from what holds or returns it, so it may follow too much, and never too little.
 */
export class Flow {
  readonly #around: Surroundings;
  readonly #members: ReadonlySet<string>;
  /** The terms whose value may be such an object, hold one or give one. */
  readonly #reached = new Map<Term, Place>();
  readonly #holders = new Set<SymbolFact>();
  #exposure: Exposure = "closed";

  /** To take one of the class's `members` is an ordinary use, at which a way ends. */
  constructor(around: Surroundings, members: ReadonlySet<string>) {
    this.#around = around;
    this.#members = members;
  }

  async fromUse(use: Reference): Promise<void> {
    const place = await this.#placeOf(use.file);
    const found = place.terms.at(offsetOf(this.#around.index, use));
    const named = found.filter(({ kind }) => kind === "name" || kind === "member");
    for (const term of named) this.#reached.set(term, place);
    // A template is in no sketch.
    if (named.length === 0 && use.detail !== "receiver" && use.kind !== "write") this.#hand();
  }

  /** Starts from `this` in a class's own code. */
  async fromReceiverOf(type: SymbolFact): Promise<void> {
    const place = await this.#placeOf(type.file);
    const declared = place.terms
      .at(offsetOf(this.#around.index, type))
      .map((term) => (term.kind === "define" ? term.value : term));
    const body = declared.find((term) => term.kind === "class");
    if (!body) this.#exposure = "open";
    const receivers = body?.members.flatMap(({ value }) => (value.kind === "function" && value.receiver) || []);
    for (const name of new Set(["this", ...(receivers ?? [])])) if (body) this.#fromName(place, name, body);
  }

  async follow(): Promise<Exposure> {
    for (const [term, place] of this.#reached) {
      if (this.#exposure === "open" || this.#reached.size > mostSteps) return "open";
      for (const parent of place.terms.parentsOf(term)) await this.#step(place, term, parent);
    }
    return this.#exposure;
  }

  async #step(place: Place, term: Term, parent: Term): Promise<void> {
    const reach = (next: Term | undefined): void => void (next && this.#reached.set(next, place));
    switch (parent.kind) {
      case "member":
        return this.#members.has(parent.name) || measuring.test(parent.name) ? undefined : reach(parent);
      case "index":
        if (parent.of === term && parent.key.kind !== "text") this.#exposure = "open";
        return reach(parent);
      case "define":
        return this.#intoDefinition(place, parent);
      case "assign":
        return parent.value === term ? this.#into(place, parent.target) : undefined;
      case "return":
        return reach(place.terms.functionsAround(parent)[0]);
      case "call":
        if (parent.callee !== term) return this.#intoCall(place, parent, parent.args.indexOf(term));
        // `carts.map((cart) => …)` hands on what the list holds.
        for (const argument of parent.args) if (argument.kind === "function") this.#intoParameters(place, argument);
        return reach(parent);
      case "loop":
        return parent.over === term ? this.#intoParameters(place, parent.each) : undefined;
      case "function":
        for (const { name, fallback } of parent.parameters) if (fallback === term) this.#fromName(place, name, parent);
        return;
      case "block":
      case "branch":
      case "class":
      case "typed":
        return;
      default:
        return reach(parent);
    }
  }

  async #intoDefinition(place: Place, definition: Definition): Promise<void> {
    const symbol = this.#symbolAt(place.file, definition.at);
    if (symbol) return this.#intoSymbol(symbol);
    const [scope] = place.terms.functionsAround(definition);
    // A name that is exported under another has been followed by its references.
    if (scope || definition.value.kind !== "name") this.#fromName(place, definition.name, scope);
    if (!scope && definition.value.kind !== "name") this.#hand();
  }

  /** For what is assigned to, or added to. */
  async #into(place: Place, target: Term): Promise<void> {
    if (target.kind === "index") return this.#into(place, target.of);
    if (target.kind !== "name" && target.kind !== "member") return this.#hand();
    const symbol = this.#symbolAt(place.file, target.at);
    const isOwn = symbol && (symbol.parent === undefined || ownerOf(this.#around.index, symbol)?.kind === "class");
    if (isOwn) return this.#intoSymbol(symbol);
    if (target.kind === "member") return this.#into(place, target.of);
    const scopes = place.terms.functionsAround(target);
    const uses = place.terms.named(target.name, scopes.at(-1));
    for (const use of uses) this.#reached.set(use, place);
    // What a parameter or a global is given, its other users see.
    const isLocal = place.terms.defines(target.name, scopes.at(-1));
    if (!isLocal) this.#hand();
  }

  async #intoSymbol(symbol: SymbolFact): Promise<void> {
    if (this.#holders.has(symbol)) return;
    this.#holders.add(symbol);
    const { index, loaded, isUsedUnseen } = this.#around;
    const owner = ownerOf(index, symbol);
    if (isUsedUnseen(symbol) || registeringDecorators(symbol).length > 0) this.#hand();
    if (owner?.kind === "class" && symbol.visibility !== "private" && this.#exposure === "closed")
      if ((await this.#around.of(owner)) !== "closed") this.#hand();
    for (const use of [symbol, ...declarationsOfMember(index, symbol)].flatMap((one) => index.referencesTo(one)))
      if (loaded.has(use.file) && !["import", "export", "type"].includes(use.kind)) await this.fromUse(use);
  }

  async #intoCall(place: Place, { callee }: CallTerm, position: number): Promise<void> {
    const { index } = this.#around;
    const called = "at" in callee ? this.#symbolAt(place.file, callee.at) : undefined;
    if (!called && callee.kind === "member" && storing.test(callee.name)) return this.#into(place, callee.of);
    const run = called?.kind === "class" ? index.membersOf(called).find(({ kind }) => kind === "constructor") : called;
    if (!run || position < 0 || implementationsOfMember(index, run).length > 0) return this.#hand();
    const home = await this.#placeOf(run.file);
    const declared = home.terms.at(offsetOf(index, run)).map((term) => (term.kind === "define" ? term.value : term));
    const body = declared.find((term) => term.kind === "function");
    const parameter = body?.parameters[position];
    if (parameter) this.#fromName(home, parameter.name, body);
    else this.#hand();
  }

  #intoParameters(place: Place, body: FunctionTerm): void {
    for (const { name } of body.parameters) this.#fromName(place, name, body);
  }

  #fromName(place: Place, name: string, scope: Term | undefined): void {
    for (const term of place.terms.named(name, scope)) this.#reached.set(term, place);
  }

  /** The symbol that is declared at an offset, or else the only one that is used there. */
  #symbolAt(file: string, at: number): SymbolFact | undefined {
    if (at < 0) return undefined;
    const { index } = this.#around;
    const lines = index.lines(file);
    const line = lines.lineAt(at);
    const isThere = (one: { line: number; column: number }): boolean =>
      one.line === line && one.column === at - lines.startOf(line) + 1;
    const uses = index.referencesFrom(file).filter((use) => isThere(use) && use.detail !== "constructor");
    const target = uses.length === 1 && uses[0]?.kind !== "export" ? uses[0]?.target : undefined;
    return [...index.symbolsIn(file).values()].find(isThere) ?? (target && index.symbol(target));
  }

  async #placeOf(file: string): Promise<Place> {
    return { file, terms: await this.#around.termsOf(file) };
  }

  #hand(): void {
    if (this.#exposure === "closed") this.#exposure = "handed";
  }
}
