import type { Definition, Term } from "@rie/model";
import { unknownPart } from "../paths.ts";
import { type Cell, lazily, type Scope } from "./scope.ts";
import type { Tracer } from "./tracer.ts";
import { nothing, oneOf, text, textOf, type Value } from "./value.ts";

/** Runs bodies, and keeps their names. */
export class Statements {
  readonly #tracer: Tracer;

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  /** Gives the value of the last term. A `return` ends nothing, since the code after it may run too. */
  async run(body: readonly Term[], scope: Scope): Promise<Value> {
    const ahead = new Map<Term, Cell>();
    for (const term of body) {
      if (term.kind !== "define") continue;
      const isHoisted = !scope.parent || term.value.kind === "function" || term.value.kind === "library";
      if (!isHoisted || (!term.detached && scope.cells.has(term.name))) continue;
      const cell = this.#cellOf(term, scope);
      ahead.set(term, cell);
      if (!term.detached) scope.cells.set(term.name, cell);
    }
    let last = nothing;
    for (const term of body) {
      if (term.kind === "define") last = await this.define(term, scope, ahead.get(term));
      else if (!scope.frame.isLazy || term.kind !== "call") last = await this.#tracer.evaluate(term, scope);
    }
    return last;
  }

  async define(term: Definition, scope: Scope, hoisted?: Cell): Promise<Value> {
    const cell = hoisted ?? this.#cellOf(term, scope);
    const waits = term.value.kind === "import" || term.value.kind === "library" || scope.frame.isLazy;
    const value = waits ? nothing : await cell();
    if (!hoisted && !term.detached) this.#bind(scope, term.name, cell, scope.frame.branches > 0);
    return value;
  }

  async assign(target: Term, value: Value, scope: Scope): Promise<void> {
    const tracer = this.#tracer;
    const isDoubtful = scope.frame.branches > 0;
    if (target.kind === "name") {
      const holder = scope.holderOf(target.name);
      const cell: Cell = async () => value;
      if (holder) this.#bind(holder, target.name, cell, isDoubtful);
      const symbol = holder?.parent ? undefined : tracer.symbols.meantAt({ file: scope.file, at: target.at });
      if (!symbol) return;
      await tracer.modules.load(symbol.file);
      tracer.modules.noteDefinition(
        symbol.file,
        tracer.symbols.offsetOf(symbol) ?? -1,
        holder?.cells.get(target.name) ?? cell,
      );
    } else if (target.kind === "member" || target.kind === "index") {
      const owner = await tracer.evaluate(target.of, scope);
      if (owner.kind !== "record") return;
      const name = target.kind === "member" ? target.name : textOf(await tracer.evaluate(target.key, scope));
      const old = owner.fields.get(name);
      owner.fields.set(name, old && isDoubtful ? merged(old, value) : value);
    }
  }

  #bind(scope: Scope, name: string, cell: Cell, isDoubtful: boolean): void {
    const old = isDoubtful ? scope.cells.get(name) : undefined;
    scope.cells.set(name, old ? lazily(async () => merged(await old(), await cell())) : cell);
  }

  #cellOf({ name, value: term, at }: Definition, scope: Scope): Cell {
    const tracer = this.#tracer;
    const cell = lazily(async () => {
      const value = await tracer.evaluate(term, scope);
      if (value.kind === "function" && term.kind === "function" && !scope.frame.isLazy)
        await tracer.calls.decorate(value);
      if (term.kind !== "call" || (value.kind !== "unknown" && value.kind !== "library")) return value;
      const symbol = tracer.symbols.around({ file: scope.file, at }, name);
      return symbol?.name === name ? { ...value, origin: symbol } : value;
    });
    tracer.modules.noteDefinition(scope.file, at, cell);
    return cell;
  }
}

/** What a name holds after an assignment that may not run. */
function merged(old: Value, value: Value): Value {
  if (old.kind === "nothing") return value.kind === "text" ? text(unknownPart) : value;
  return oneOf(value.kind === "list" ? [old, value] : [value, old]);
}
