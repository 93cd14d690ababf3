import type { Field, FunctionTerm, Term } from "@rie/model";
import { regexPart, unknownPart } from "../paths.ts";
import type { RouteFacts } from "../route.ts";
import type { Router } from "../router.ts";
import type { WebFramework } from "../web-framework.ts";
import { Calls } from "./calls.ts";
import { Members } from "./members.ts";
import { Modules } from "./modules.ts";
import { type Reach, reachOf } from "./reach.ts";
import { lazily, Scope } from "./scope.ts";
import { Statements } from "./statements.ts";
import { Symbols } from "./symbols.ts";
import {
  type ClassValue,
  type FunctionValue,
  innermost,
  library,
  nothing,
  oneOf,
  type Place,
  type RecordValue,
  text,
  textOf,
  unknown,
  type Value,
} from "./value.ts";

const mostSteps = 2_000_000;
/** A text or a list that doubles at each step would outgrow the memory long before the steps run out. */
const longestValue = 20_000;

/**
 * Follows routers through the sketches of the files that build them, as values, so that a call counts only when it is
 * made on a router. Both sides of a branch are taken. Nothing of the repository is run.
 */
export class Tracer {
  readonly facts: RouteFacts;
  readonly reach: Reach;
  readonly symbols: Symbols;
  readonly modules = new Modules(this);
  readonly statements = new Statements(this);
  readonly members = new Members(this);
  readonly calls = new Calls(this);
  readonly routers: Router[] = [];
  readonly classes: ClassValue[] = [];
  readonly gaps = new Set<string>();
  /** Counts what has been added to routers. */
  additions = 0;
  /** The function that is being run on trial, since nothing was seen to call it. */
  trial: FunctionTerm | undefined;
  readonly #functions = new Map<FunctionTerm, FunctionValue>();
  readonly #handlers = new Set<FunctionTerm>();
  #steps = 0;

  constructor(facts: RouteFacts, frameworks: readonly WebFramework[]) {
    this.facts = facts;
    this.reach = reachOf(facts, frameworks);
    this.symbols = new Symbols(facts);
  }

  async run(): Promise<void> {
    for (const file of this.reach.starts) await this.modules.load(file);
    // A trial can make more functions, which a Map's iterator then meets.
    for (const target of this.#functions.values()) {
      if (!this.#deservesTrial(target)) continue;
      this.trial = target.term;
      const self: Value | undefined = target.owner && {
        kind: "record",
        fields: new Map(),
        type: target.owner,
        isOpen: true,
      };
      await this.calls.invoke(self ? { ...target, self } : target);
    }
    this.trial = undefined;
    for (const framework of this.reach.frameworks) await framework.finish?.(this);
    if (this.#steps > mostSteps) this.gaps.add(`Tracing stopped after ${mostSteps} steps, so routes may be missing.`);
  }

  /** What a trial has added gives way to a real call of the same function, which knows the arguments. */
  stands(trial: FunctionTerm | undefined): boolean {
    return trial === undefined || !this.calls.called.has(trial);
  }

  noteFunction(value: FunctionValue): void {
    if (!this.#functions.has(value.term) || !this.calls.called.has(value.term)) this.#functions.set(value.term, value);
  }

  noteHandler(value: Value): void {
    for (const one of [value, innermost(value)]) if (one.kind === "function") this.#handlers.add(one.term);
  }

  noteGap({ file, at }: Place, what: string): void {
    this.gaps.add(`${file}:${this.facts.lines(file).lineAt(at)} ${what}, so routes may be missing.`);
  }

  async evaluate(term: Term, scope: Scope): Promise<Value> {
    if (++this.#steps > mostSteps) return unknown;
    // Unwinds the stack, which a long chain of calls would overflow.
    if (this.#steps % 200 === 0) await undefined;
    const { file, frame } = scope;
    switch (term.kind) {
      case "text":
        return term;
      case "pattern":
        return text(regexPart(term.source.replaceAll("\\/", "/")));
      case "join":
        return joined(await this.evaluateAll(term.parts, scope));
      case "name":
        return this.#named(term.name, scope, term.at);
      case "member":
        return this.members.of(await this.evaluate(term.of, scope), term.name, { file, at: term.at });
      case "index": {
        const [owner = unknown, key] = await this.evaluateAll([term.of, term.key], scope);
        return textOf(key).includes(unknownPart) ? unknown : this.members.of(owner, textOf(key));
      }
      case "call":
        return this.calls.evaluate(term, scope);
      case "list":
        return { kind: "list", items: await this.evaluateAll(term.items, scope) };
      case "record":
        return {
          ...(await this.record(term.fields, scope)),
          type: term.type && (await this.evaluate(term.type, scope)),
        };
      case "function": {
        const value: FunctionValue = { kind: "function", term, scope };
        this.noteFunction(value);
        return value;
      }
      case "class": {
        const value: ClassValue = { kind: "class", term, scope };
        this.members.declare(value);
        return value;
      }
      case "import":
        return this.modules.imported(term, file);
      case "library":
        return library(term.name);
      case "wildcard":
        scope.wildcards.push(lazily(() => this.evaluate(term.of, scope)));
        return nothing;
      case "typed":
        return (await this.calls.routerOfType(term.type, scope)) ?? unknown;
      case "either": {
        const options = await this.evaluateAll(term.options, scope);
        const present = options.filter((one) => one.kind !== "nothing");
        const isSettled = present.length === 1 || (present[0]?.kind === "text" && present[0].value !== "");
        return term.ordered && isSettled ? (present[0] as Value) : oneOf(options);
      }
      case "define":
        return this.statements.define(term, scope);
      case "assign": {
        const value = await this.evaluate(term.value, scope);
        await this.statements.assign(term.target, value, scope);
        return value;
      }
      case "return":
        frame.returns.push(await this.evaluate(term.value, scope));
        return nothing;
      case "block":
        return this.statements.run(term.body, new Scope(file, scope));
      case "branch": {
        frame.branches++;
        const value = await this.statements.run(term.body, scope);
        frame.branches--;
        return value;
      }
      case "loop":
        return this.#loop(term, scope);
      default:
        await this.evaluateAll(term.kind === "spread" ? [term.of] : term.parts, scope);
        return unknown;
    }
  }

  async evaluateAll(terms: readonly Term[], scope: Scope): Promise<Value[]> {
    const values: Value[] = [];
    for (const term of terms) {
      const value = await this.evaluate(term.kind === "spread" ? term.of : term, scope);
      if (term.kind === "spread" && value.kind === "list") values.push(...value.items);
      else values.push(value);
    }
    return values.length > longestValue ? [unknown] : values;
  }

  async record(written: readonly Field[], scope: Scope): Promise<RecordValue> {
    const fields = new Map<string, Value>();
    let isOpen = false;
    for (const [name, term] of written) {
      const value = await this.evaluate(term, scope);
      if (name !== undefined) fields.set(name, value);
      else if (value.kind === "record") for (const [key, field] of value.fields) fields.set(key, field);
      isOpen ||= name === undefined && (value.kind !== "record" || value.isOpen);
    }
    return { kind: "record", fields, isOpen };
  }

  async #named(name: string, scope: Scope, at: number): Promise<Value> {
    const holder = scope.holderOf(name);
    const bound = await holder?.cells.get(name)?.();
    if (bound && (bound.kind !== "library" || bound.place)) {
      if (holder?.parent || (bound.kind !== "unknown" && bound.kind !== "router")) return bound;
    }
    // Another file may have assigned it, or an import that looks like a library's leads to a source.
    const symbol = this.symbols.meantAt({ file: scope.file, at });
    const meant = symbol && (await this.modules.valueOf(symbol));
    if (meant && !(meant.kind === "unknown" && bound?.kind === "router")) return meant;
    const wildcards = [];
    for (let outer: Scope | undefined = scope; outer; outer = outer.parent) wildcards.push(...outer.wildcards);
    return bound ?? (await this.modules.throughWildcards(wildcards, name)) ?? library(name);
  }

  async #loop({ over, each }: Term & { kind: "loop" }, outer: Scope): Promise<Value> {
    const list = await this.evaluate(over, outer);
    const items = list.kind === "list" ? [...list.items] : [unknown];
    outer.frame.branches++;
    for (const item of items) {
      const scope = new Scope(outer.file, outer);
      scope.set(each.parameters[0]?.name ?? "", item);
      await this.statements.run(each.body, scope);
    }
    outer.frame.branches--;
    return nothing;
  }

  #deservesTrial({ term, scope: { file } }: FunctionValue): boolean {
    const { near, seeds, hasSigns } = this.reach;
    if (this.calls.called.has(term) || this.#handlers.has(term) || term.body.length === 0 || !near.has(file))
      return false;
    if (term.name && this.symbols.around({ file, at: term.at }, term.name)?.modifiers.includes("test")) return false;
    if (hasSigns(this.facts.text(file)?.slice(term.at, term.end) ?? "")) return true;
    return this.symbols
      .filesNamedIn(file, term.at, term.end)
      .some((named) => seeds.has(named) && (named !== file || term.name === "main"));
  }
}

function joined(parts: readonly Value[]): Value {
  if (parts.some(({ kind }) => kind === "list")) {
    const items = parts.flatMap((part) => (part.kind === "list" ? part.items : part));
    return items.length > longestValue ? unknown : { kind: "list", items };
  }
  const whole = parts.map((part) => textOf(part, unknownPart)).join("");
  return text(whole.length > longestValue ? unknownPart : whole);
}
