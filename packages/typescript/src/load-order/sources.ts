import { type ImportFact, type ImportGraph, isCompilerSource } from "@rie/model";
import { memo } from "../resolve/memo.ts";
import type { EmittedModule } from "./emitted-module.ts";
import type { Imported, Request } from "./lowering/module-links.ts";

/** The re-exports that a name passes on its way from a module to where it is declared. */
export interface Route {
  readonly hops: readonly { readonly file: string; readonly request: Request; readonly star: boolean }[];
  readonly file: string;
  /** As `file` exports it, or `*` or `=` for the whole of it. */
  readonly name: string;
  /** Absent when no declaration of `file` tells what the name is. */
  readonly local?: string;
  readonly copies?: Imported | undefined;
}

/** The files that an analysis has asked for. Parsing takes a round trip, so only those are parsed. */
export class Sources {
  readonly graph: ImportGraph;
  readonly textOf: (file: string) => string;
  readonly #read: (file: string, text: string) => Promise<EmittedModule>;
  readonly #modules = new Map<string, EmittedModule>();
  readonly #wanted = new Set<string>();
  readonly #facts = new WeakMap<Request, ImportFact[]>();

  constructor(
    graph: ImportGraph,
    textOf: (file: string) => string,
    read: (file: string, text: string) => Promise<EmittedModule>,
  ) {
    this.graph = graph;
    this.textOf = textOf;
    this.#read = read;
  }

  /** Nothing for another language, and for a file that is not parsed yet. */
  get(file: string): EmittedModule | undefined {
    const module = this.#modules.get(file);
    if (!module && isCompilerSource(file) && this.graph.has(file)) this.#wanted.add(file);
    return module;
  }

  /** Repeats `work` until it has had every file that it asks for. */
  async settle<T>(files: readonly string[], work: () => T): Promise<T> {
    for (const file of files) this.get(file);
    for (;;) {
      // What a barrel hands on is likely to be asked for next.
      for (const file of this.#wanted)
        for (const { form, load, target } of this.graph.importsOf(file))
          if (form === "export-star" && load === "runtime" && target.kind === "source") this.get(target.file);
      const read = async (file: string): Promise<unknown> =>
        this.#modules.set(file, await this.#read(file, this.textOf(file)));
      await Promise.all([...this.#wanted].map(read));
      this.#wanted.clear();
      const result = work();
      if (this.#wanted.size === 0) return result;
    }
  }

  /** What survives emit of a request. There are several only when one line asks for a module twice. */
  factsOf(file: string, request: Request): readonly ImportFact[] {
    return memo(this.#facts, request, () =>
      this.graph
        .importsOf(file)
        .filter(({ line, specifier }) => line === request.line && specifier === request.specifier)
        .filter(({ load, form }) => load === "runtime" || form === "require"),
    );
  }

  targetOf(file: string, request: Request): string | undefined {
    const target = this.factsOf(file, request)[0]?.target;
    return target?.kind === "source" ? target.file : undefined;
  }

  /** Nothing when the name is no value of the module, or comes from a package. */
  route(file: string, name: string, seen = new Set<string>()): Route | undefined {
    if (seen.has(`${name} ${file}`)) return undefined;
    seen.add(`${name} ${file}`);
    const links = this.get(file)?.links;
    if (name === "*" || name === "=" || links?.assignsExports) return { hops: [], file, name };
    const onward = (request: Request, imported: string, star: boolean): Route | undefined => {
      const target = this.targetOf(file, request);
      const rest = target === undefined ? undefined : this.route(target, imported, seen);
      return rest && { ...rest, hops: [{ file, request, star }, ...rest.hops] };
    };
    const entry = links?.exports.get(name);
    if (entry)
      return "local" in entry ? { hops: [], file, name, ...entry } : onward(entry.request, entry.imported, false);
    const routes =
      name === "default" ? [] : (links?.stars ?? []).flatMap((request) => onward(request, name, true) ?? []);
    // A module that assigns its exports may have any name, so one that declares it goes first.
    return routes.find(({ local, name }) => local !== undefined || name === "*") ?? routes[0];
  }

  /** The names that a module's syntax says it exports. */
  namesOf(file: string): string[] {
    const names = new Set<string>();
    const files = new Set([file]);
    for (const next of files) {
      const links = this.get(next)?.links;
      for (const name of links?.exports.keys() ?? []) if (next === file || name !== "default") names.add(name);
      for (const request of links?.stars ?? []) files.add(this.targetOf(next, request) ?? file);
    }
    return [...names];
  }
}
