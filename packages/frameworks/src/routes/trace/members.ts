import type { Definition } from "@rie/model";
import { lazily, Scope } from "./scope.ts";
import type { Tracer } from "./tracer.ts";
import {
  type ClassValue,
  type FunctionValue,
  type LibraryValue,
  nothing,
  type Place,
  type RecordValue,
  unknown,
  type Value,
} from "./value.ts";

/** Finds the members of values: by what is known of the value, and else by the index's reference. */
export class Members {
  readonly #tracer: Tracer;

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  async of(owner: Value, name: string, place?: Place): Promise<Value> {
    const { symbols, modules } = this.#tracer;
    const own = await this.#own(owner, name);
    if (own && own.kind !== "unknown") return own;
    const type = owner.kind === "record" && owner.type?.kind === "unknown" ? owner.type.origin : undefined;
    const symbol = (type && symbols.methodOf(type, name)) ?? (place && symbols.meantAt(place));
    if (symbol) {
      const value = await modules.valueOf(symbol);
      // What was assigned outranks the field's first value, but not a router that its type tells of.
      if (!own || value.kind === "unknown" || value.kind === "router")
        return value.kind === "function" ? { ...value, self: owner } : value;
    }
    if (owner.kind === "library")
      return { ...owner, name: name === "default" ? owner.name : `${owner.name}.${name}`, origin: undefined };
    return own ?? (owner.kind === "unknown" && owner.origin ? { kind: "unknown", origin: owner.origin } : unknown);
  }

  declare(type: ClassValue): void {
    const tracer = this.#tracer;
    tracer.classes.push(type);
    for (const member of type.term.members) {
      const cell = lazily(() => this.#valueOf(member, type));
      tracer.modules.noteDefinition(type.scope.file, member.at, cell);
      if (member.value.kind === "function" && !member.value.decorators?.length)
        tracer.noteFunction({ kind: "function", term: member.value, scope: type.scope, owner: type });
    }
  }

  /** A class, then its bases in the order of a look-up. */
  async lineOf(type: ClassValue, seen = new Set<unknown>()): Promise<(ClassValue | LibraryValue)[]> {
    if (seen.size === seen.add(type.term).size) return [];
    const line: (ClassValue | LibraryValue)[] = [type];
    for (const term of type.term.bases) {
      const base = await this.#tracer.evaluate(term, type.scope);
      if (base.kind === "class") line.push(...(await this.lineOf(base, seen)));
      else if (base.kind === "library") line.push(base);
    }
    return line;
  }

  /** Its own methods, then those of its bases, overridden or not. */
  async methodsOf(type: ClassValue): Promise<FunctionValue[]> {
    const classes = (await this.lineOf(type)).filter((one) => one.kind === "class");
    return classes.flatMap((owner) =>
      owner.term.members.flatMap(({ value: term }): FunctionValue[] =>
        term.kind === "function" ? [{ kind: "function", term, scope: owner.scope, owner }] : [],
      ),
    );
  }

  async inClass(type: ClassValue, name: string, self: Value = type): Promise<Value | undefined> {
    for (const owner of await this.lineOf(type)) {
      const member = owner.kind === "class" ? owner.term.members.findLast((one) => one.name === name) : undefined;
      if (member && owner.kind === "class") return this.#valueOf(member, owner, self);
    }
    return undefined;
  }

  async #own(owner: Value, name: string): Promise<Value | undefined> {
    switch (owner.kind) {
      case "module":
        return this.#tracer.modules.exported(owner.file, name);
      case "class":
        return this.inClass(owner, name);
      case "list":
        return /^\d+$/.test(name) ? (owner.items[Number(name)] ?? nothing) : undefined;
      case "router":
        return name === "default" || owner.framework.selves?.includes(name) ? owner : undefined;
      case "record":
        return this.#inRecord(owner, name);
      case "nothing":
        return nothing;
      default:
        return undefined;
    }
  }

  async #inRecord(record: RecordValue, name: string): Promise<Value | undefined> {
    const field = record.fields.get(name);
    if (field) return field.kind === "function" && !field.self ? { ...field, self: record } : field;
    if (record.type?.kind !== "class") return record.isOpen || record.type ? undefined : nothing;
    // A field's first value is worked out when it is first read, and may read the field.
    record.fields.set(name, unknown);
    const member = await this.inClass(record.type, name, record);
    if (member) record.fields.set(name, member);
    else record.fields.delete(name);
    return member;
  }

  async #valueOf({ value: term }: Definition, owner: ClassValue, self?: Value): Promise<Value> {
    if (term.kind === "function" && term.receiver !== undefined)
      return { kind: "function", term, scope: owner.scope, owner, ...(self && { self }) };
    const scope = new Scope(owner.scope.file, owner.scope);
    scope.set("this", self ?? owner);
    return this.#tracer.evaluate(term, scope);
  }
}
