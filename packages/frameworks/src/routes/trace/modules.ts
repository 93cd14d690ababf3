import {
  baseNameOf,
  exportName,
  type ImportFact,
  isFunctionKind,
  isSourceImport,
  type SymbolId,
  type Term,
} from "@rie/model";
import { type Cell, newFrame, Scope } from "./scope.ts";
import type { Tracer } from "./tracer.ts";
import { library, unknown, type Value } from "./value.ts";

/** Runs each file's top level once, and finds what an import or a symbol stands for. */
export class Modules {
  readonly #tracer: Tracer;
  readonly #scopes = new Map<string, Scope>();
  readonly #definitions = new Map<string, Cell>();

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  async load(file: string): Promise<Scope> {
    const tracer = this.#tracer;
    const known = this.#scopes.get(file);
    if (known) return known;
    const scope = new Scope(file, undefined, newFrame(!tracer.reach.near.has(file)));
    this.#scopes.set(file, scope);
    const { trial } = tracer;
    tracer.trial = undefined;
    await tracer.statements.run(await tracer.facts.sketch(file), scope);
    tracer.trial = trial;
    return scope;
  }

  noteDefinition(file: string, at: number, cell: Cell): void {
    this.#definitions.set(`${at} ${file}`, cell);
  }

  async valueOf(symbol: SymbolId): Promise<Value> {
    await this.load(symbol.file);
    const key = `${this.#tracer.symbols.offsetOf(symbol)} ${symbol.file}`;
    const own = this.#tracer.facts.symbolsIn(symbol.file).get(symbol.key);
    // A static import names a member of a class that nothing has asked for yet.
    if (own?.parent !== undefined && !isFunctionKind(own.kind) && !this.#definitions.has(key))
      await this.valueOf({ file: symbol.file, key: own.parent });
    const value = (await this.#definitions.get(key)?.()) ?? unknown;
    return value.kind === "unknown" || value.kind === "nothing" ? { ...value, kind: "unknown", origin: symbol } : value;
  }

  async imported({ specifier, name, at }: Term & { kind: "import" }, from: string): Promise<Value> {
    const facts = this.#factsOf(specifier, from, at);
    const sources = facts.filter(isSourceImport);
    const last = sources.at(-1);
    if (!last) {
      const isOwn = specifier.startsWith(".") || facts.some(({ target }) => target.kind !== "package");
      const module = specifier.replace(/^node:/, "");
      return isOwn
        ? unknown
        : library(name === undefined || name === "=" || name === "default" ? module : `${module}.${name}`);
    }
    if (name === undefined) return { kind: "module", file: last.target.file };
    const named = sources.find(({ names }) => names.includes(name));
    // Where a package's modules are imported as its names.
    const inner = named
      ? undefined
      : sources.find(({ target }) => baseNameOf(target.file.replace(/(?:\/__init__)?\.py$/, "")) === name);
    return inner
      ? { kind: "module", file: inner.target.file }
      : ((await this.exported((named ?? last).target.file, name)) ?? unknown);
  }

  /** Nothing when the file has no such name. `=` and `default` fall back on the module as a whole. */
  async exported(file: string, name: string, seen = new Set<string>()): Promise<Value | undefined> {
    if (seen.size === seen.add(file).size) return undefined;
    const { cells, wildcards } = await this.load(file);
    const own = cells.get(exportName(name));
    if (own) return own();
    const whole = await cells.get(exportName("="))?.();
    if (name === "=" || name === "default") return whole ?? { kind: "module", file };
    if (whole?.kind === "module") return this.exported(whole.file, name, seen);
    const found = (whole?.kind === "record" ? whole.fields.get(name) : undefined) ?? (await cells.get(name)?.());
    return found ?? this.throughWildcards(wildcards, name, seen);
  }

  async throughWildcards(wildcards: readonly Cell[], name: string, seen?: Set<string>): Promise<Value | undefined> {
    const { frameworks } = this.#tracer.reach;
    let ofFramework: Value | undefined;
    for (const wildcard of wildcards) {
      const from = await wildcard();
      const found = from.kind === "module" ? await this.exported(from.file, name, seen) : undefined;
      if (found) return found;
      if (from.kind === "library" && frameworks.some(({ traced }) => traced?.imports.test(from.name)))
        ofFramework ??= library(`${from.name}.${name}`);
    }
    return ofFramework;
  }

  #factsOf(specifier: string, from: string, at: number): ImportFact[] {
    const { facts } = this.#tracer;
    const line = facts.lines(from).lineAt(at);
    const written = facts.graph.importsOf(from).filter(({ form }) => form !== "use");
    const alike = written.filter((fact) => fact.specifier === specifier);
    const onLine = (alike.length > 0 ? alike : written).filter((fact) => fact.line === line);
    return onLine.length > 0 ? onLine : alike;
  }
}
