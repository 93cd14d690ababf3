import type { Alias, Entry, ImportGraph, LineMap, Link, Reference, SymbolFact, SymbolId } from "@rie/model";

/** What RIE knows of one tool or framework. It takes facts and gives facts, and never reads the disk. */
export function definePlugin(plugin: Plugin): Plugin {
  return plugin;
}

export interface Plugin {
  readonly name: string;
  /** The packages of which one must be declared or imported. Without them, the plugin is always on. */
  readonly enabledBy?: readonly string[];
  /** Where it finds sources by their paths. The first that fits counts. */
  readonly places?: readonly Place[];
  /** It loads those only to serve them. */
  readonly onlyServes?: boolean;
  /** The decorators that hand it something to call. */
  readonly registers?: RegExp;
  /** It finds those in any file, imported or not. */
  readonly scansClasses?: boolean;
  /** A link whose target is not among the files is dropped. */
  links?(facts: Facts): Iterable<Link>;
  entries?(facts: Facts): Iterable<Entry>;
  readonly container?: Container;
}

export interface Place {
  /** What a file there is, with its article. */
  readonly what: string;
  /** It is tried on a path from the root of a package, and from its `src`. */
  readonly path: RegExp;
  /** By default a file there has a job that ends when it leaves. `optional`: it may be a mere helper. `guess`: it may not be loaded. */
  readonly need?: "optional" | "guess";
  /** What the text of a file with such a job holds. */
  readonly sign?: RegExp;
  /** The top-level names that the framework asks for. */
  readonly names?: RegExp;
  /** It serves the pages of its `folder`, or of the whole `tree` below that. */
  readonly wraps?: "folder" | "tree";
  /** All of the application runs with it, and so does every test. */
  readonly isForAll?: boolean;
}

/** What is known before any source is indexed. */
export interface Files {
  /** Every file that is neither ignored nor secret, source or not. Sorted. */
  readonly files: readonly string[];
  has(file: string): boolean;
  /** Nothing for a file that is not among `files`, or is too large. */
  text(file: string): string | undefined;
  /** The packages that are declared or, once the index knows it, imported. */
  readonly dependencies: ReadonlySet<string>;
  /** The folders that hold a package.json. */
  readonly packageDirectories: readonly string[];
  /** Names a config that cannot be read, with the remedy. The same sentence is shown once. */
  report(problem: string): void;
}

/** One state of the index. References are there only if the question has asked for that stage. */
export interface Facts extends Files {
  readonly graph: ImportGraph;
  readonly aliases: readonly Alias[];
  /** The folders of the published packages without an `exports` map. */
  readonly openPackages: readonly string[];
  /** The source that a file of a build's output comes from. */
  sourceBehind(file: string): string | undefined;
  /** While a change is judged: the old text of a file that it has taken something from. */
  formerText(file: string): string | undefined;
  lines(file: string): LineMap;
  symbolsIn(file: string): ReadonlyMap<string, SymbolFact>;
  referencesFrom(file: string): readonly Reference[];
  referencesTo(symbol: SymbolId): readonly Reference[];
}

export function isEnabled({ enabledBy }: Pick<Plugin, "enabledBy">, dependencies: ReadonlySet<string>): boolean {
  return enabledBy?.some((name) => dependencies.has(name)) ?? true;
}

/** A framework that creates the objects of decorated classes, and calls only some of their members by itself. */
export interface Container {
  readonly decorators: readonly string[];
  readonly hooks: RegExp;
}
