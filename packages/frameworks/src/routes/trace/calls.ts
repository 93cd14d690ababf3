import type { CallTerm, FunctionTerm, SymbolId, Term } from "@rie/model";
import { Router } from "../router.ts";
import type { Call } from "../web-framework.ts";
import { builtInFunction, builtInMethod } from "./built-ins.ts";
import { newFrame, Scope } from "./scope.ts";
import type { Tracer } from "./tracer.ts";
import {
  type ClassValue,
  type FunctionValue,
  holdsRouter,
  nothing,
  oneOf,
  type RecordValue,
  textOf,
  unknown,
  unknownArgument,
  type Value,
  wrappedAmong,
} from "./value.ts";

const deepestCall = 40;

/** Follows the calls that may build routes, and hands those of a library to the frameworks. */
export class Calls {
  /** The functions that other code was seen to call. */
  readonly called = new Set<FunctionTerm>();
  readonly #tracer: Tracer;
  readonly #running = new Set<FunctionTerm>();
  /** Those that have run without adding or giving anything. */
  readonly #barren = new Set<FunctionTerm>();

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  async evaluate(term: CallTerm, scope: Scope): Promise<Value> {
    const tracer = this.#tracer;
    const { callee } = term;
    const isMethod = callee.kind === "member" || callee.kind === "index";
    const owner = await tracer.evaluate(isMethod ? callee.of : callee, scope);
    const args = await tracer.evaluateAll(term.args, scope);
    const { fields: named } = await tracer.record(term.named ?? [], scope);
    const call = { name: "", args, named, place: { file: scope.file, at: term.at } };
    if (!isMethod) return this.#apply(owner, call);
    const name = callee.kind === "member" ? callee.name : textOf(await tracer.evaluate(callee.key, scope));
    const method = { ...call, name };
    const known =
      (owner.kind === "router" ? await owner.framework.method?.(owner, method, tracer) : undefined) ??
      (await builtInMethod(owner, method, tracer));
    if (known) return known;
    if (owner.kind === "class" && name === "as_view") return { kind: "unknown", args, wraps: owner };
    const member = await tracer.members.of(owner, name, call.place);
    const inner = member.kind === "unknown" ? embeddedRouter(owner) : undefined;
    return (
      (await inner?.framework.method?.(inner, method, tracer)) ?? this.#apply(member, { ...call, name: `.${name}` })
    );
  }

  /** Runs a function. Without `args`, its caller is not known. */
  async invoke(target: FunctionValue, args?: readonly Value[], named?: Call["named"]): Promise<Value> {
    const tracer = this.#tracer;
    const { term, self, owner } = target;
    if (this.#running.has(term) || this.#running.size >= deepestCall) return unknown;
    if (args) this.called.add(term);
    this.#running.add(term);
    const scope = new Scope(target.scope.file, target.scope, newFrame());
    if (term.receiver) scope.set(term.receiver, self ?? unknown);
    if (owner && self && term.name === undefined) await this.#bindSuper(owner, self, scope);
    for (const [position, { name, type, fallback }] of term.parameters.entries()) {
      let value = args ? (named?.get(name) ?? args[position] ?? nothing) : unknownArgument;
      if (value.kind === "nothing" && fallback) value = await tracer.evaluate(fallback, scope);
      scope.set(name, value.kind === "unknown" && type ? ((await this.routerOfType(type, scope)) ?? value) : value);
    }
    await tracer.statements.run(term.body, new Scope(scope.file, scope));
    this.#running.delete(term);
    return oneOf(scope.frame.returns);
  }

  async routerOfType(term: Term, scope: Scope): Promise<Router | undefined> {
    const type = await this.#tracer.evaluate(term, scope);
    if (type.kind !== "library") return undefined;
    for (const framework of this.#tracer.reach.frameworks) {
      const role = framework.types?.find(([name]) => name.test(type.name))?.[1];
      if (role) return new Router(framework, role, this.#tracer);
    }
    return undefined;
  }

  async decoratorsOf({ term, scope }: FunctionValue | ClassValue): Promise<Value[]> {
    return this.#tracer.evaluateAll(term.decorators ?? [], scope);
  }

  async decorate(target: FunctionValue): Promise<void> {
    const decorators: Value[] = [];
    for (const term of target.term.decorators ?? []) {
      // `@app.before_request` is a call of the method with the function.
      const owner = term.kind === "member" ? await this.#tracer.evaluate(term.of, target.scope) : undefined;
      if (term.kind === "member" && owner?.kind === "router") {
        const place = { file: target.scope.file, at: term.at };
        await owner.framework.method?.(
          owner,
          { name: term.name, args: [target], named: new Map(), place },
          this.#tracer,
        );
      } else decorators.push(await this.#tracer.evaluate(term, target.scope));
    }
    for (const [position, decorator] of [...decorators.entries()].reverse()) {
      const below = decorators.slice(position + 1).filter(({ kind }) => kind !== "decorator");
      if (decorator.kind === "decorator") await decorator.apply(target, below);
    }
  }

  async #apply(callee: Value, call: Call): Promise<Value> {
    const { args, named, place } = call;
    if (callee.kind === "function") return this.#follow(callee, call);
    if (callee.kind === "class") return this.#construct(callee, call);
    if (callee.kind === "decorator") {
      await callee.apply(args[0] ?? unknown, []);
      return args[0] ?? unknown;
    }
    const own = callee.kind === "library" ? { ...call, name: callee.name } : call;
    const known = (await this.#askFrameworks(own)) ?? builtInFunction(own);
    if (known) return known;
    if (callee.kind === "library") return { kind: "library", name: `${callee.name}()`, args, named, place };
    // A method of an unknown value is mostly a library's, but a function is the repository's own.
    if (call.name === "" && args.some(({ kind }) => kind === "router"))
      this.#tracer.noteGap(place, "hands a router to code that RIE cannot follow");
    return { kind: "unknown", origin: callee.kind === "unknown" ? callee.origin : undefined, name: call.name, args };
  }

  async #askFrameworks(call: Call): Promise<Value | undefined> {
    for (const framework of this.#tracer.reach.frameworks) {
      const value = await framework.call?.(call, this.#tracer);
      if (value) return value;
    }
    return undefined;
  }

  async #follow(callee: FunctionValue, { args, named }: Call): Promise<Value> {
    const tracer = this.#tracer;
    const { term, scope } = callee;
    const isGivenRouter = [callee.self, ...args, ...named.values()].some((value) => holdsRouter(value));
    const isFormula = term.body.length === 1 && term.body[0]?.kind === "return";
    // A closure may hold a router, wherever it is written.
    const isNear = tracer.reach.near.has(scope.file) || scope.parent !== undefined;
    const { additions } = tracer;
    const isFollowed = isGivenRouter || isFormula || (isNear && !this.#barren.has(term));
    const value = isFollowed ? await this.invoke(callee, args, named) : unknown;
    const origin = (): SymbolId | undefined => tracer.symbols.around({ file: scope.file, at: term.at }, term.name);
    if (value.kind === "function" || value.kind === "library") {
      const wraps = wrappedAmong(args);
      return { ...value, ...(wraps && { wraps }), ...(value.kind === "library" && { origin: origin() }) };
    }
    if (value.kind !== "unknown" && value.kind !== "nothing") return value;
    if (isFollowed && tracer.additions === additions && !this.#running.has(term) && args.length === 0)
      this.#barren.add(term);
    return { kind: "unknown", origin: origin(), args };
  }

  async #construct(type: ClassValue, call: Call): Promise<Value> {
    const { members, reach } = this.#tracer;
    const base = (await members.lineOf(type)).find((one) => one.kind === "library");
    const router = base && (await this.#askFrameworks({ ...call, name: base.name }));
    const self: RecordValue | Router =
      router?.kind === "router" ? router : { kind: "record", fields: new Map(), type, isOpen: true };
    const initializer = await members.inClass(type, "constructor", self);
    const matters = reach.near.has(type.scope.file) || call.args.some((value) => holdsRouter(value));
    if (initializer?.kind === "function" && matters) await this.invoke(initializer, call.args, call.named);
    return self;
  }

  async #bindSuper(owner: ClassValue, self: Value, scope: Scope): Promise<void> {
    const { members } = this.#tracer;
    const [, base] = await members.lineOf(owner);
    const inherited = base?.kind === "class" ? await members.inClass(base, "constructor", self) : undefined;
    if (inherited) scope.set("super", inherited);
  }
}

/** A struct has the methods of a field that is named after its type. */
function embeddedRouter(owner: Value): Router | undefined {
  const fields = owner.kind === "record" && owner.type ? [...owner.fields] : [];
  const [, field] = fields.find(([name]) => /^(?:(?:Serve)?Mux|Engine|Router(?:Group)?)$/.test(name)) ?? [];
  return field?.kind === "router" ? field : undefined;
}
