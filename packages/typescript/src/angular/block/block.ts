import type { ReferenceKind } from "@rie/model";
import type { ClassDeclaration, Node, SourceFile } from "typescript/ast";
import type { Parsed } from "../parse-template.ts";
import type { Place } from "../template-text.ts";

/** A name that a template writes. */
export interface Name extends Place {
  readonly name: string;
  readonly kind: ReferenceKind;
  /** The class whose template it is. */
  readonly owner: ClassDeclaration;
  /** Why a rename cannot change it. */
  readonly pinned?: string | undefined;
}

/** A name that only the checker can resolve, with the offset of its copy in the generated code. */
export interface Word extends Name {
  readonly at: number;
  /** A `string` may name a member, as the type that is expected of it decides. */
  readonly role: "member" | "key" | "string";
}

/** A name that Angular's own rules resolve: a selector, a pipe, an input or an output. */
export interface Link extends Name {
  readonly declaration: Node;
  /** Whether it is the declaration's own name, and no alias or selector. */
  readonly isSpelt: boolean;
}

/** A tag, an attribute or a pipe. Angular lets many of them mean nothing, so only a loss of meaning is an error. */
export interface Site extends Place {
  readonly name: string;
  /** The same for the sites that mean the same. */
  readonly key: string;
  readonly claimedBy: "repository" | "library" | undefined;
  readonly what: string;
}

export interface Fault extends Place {
  readonly code: string;
  readonly message: string;
  /** Whether Angular's compiler fails on it too. Another counts only when a change adds it. */
  readonly isCertain: boolean;
}

/** A stretch of the generated code, from `at` on, that was made for one thing in a template. */
export interface Region extends Place {
  readonly at: number;
  readonly length: number;
}

/**
 * The code that stands for the templates of one source, and what was learnt in writing it. The compiler sees it behind
 * the source's own text, whose offsets and nodes so stay as they are. It is only good enough to resolve names.
 */
export class Block {
  readonly file: string;
  readonly tree: SourceFile;
  readonly classes: (Parsed & { readonly node: ClassDeclaration })[] = [];
  readonly words: Word[] = [];
  readonly links: Link[] = [];
  readonly sites: Site[] = [];
  readonly faults: Fault[] = [];
  /** The code of each binding, with whether the build checks its types. */
  readonly bindings: (Region & { readonly isBuilt: boolean })[] = [];
  /** The copies of the classes that cannot be named from the end of the file. */
  readonly copies: Region[] = [];
  text: string;
  #variables = 0;

  constructor(file: string, tree: SourceFile) {
    this.file = file;
    this.tree = tree;
    this.text = `${tree.text}\n;${helpers}`;
  }

  write(code: string): void {
    this.text += code;
  }

  /** A template's variables may have names that are reserved in TypeScript, so none keeps its own. */
  variable(): string {
    return `__ng${++this.#variables}`;
  }

  /** Where something that is declared at an offset of `text` is written. Nothing for what is only generated. */
  placeAt(offset: number): Place | undefined {
    if (offset < this.tree.text.length) return { file: this.file, start: offset };
    const copy = this.copies.find(({ at, length }) => at <= offset && offset < at + length);
    return copy
      ? { file: copy.file, start: copy.start + offset - copy.at }
      : this.words.find(({ at }) => at === offset);
  }
}

/** Of overloads, inference sees the last. So an observable is known by its `forEach`, and an emitter by its `emit`. */
const helpers = `
declare const __ngAny: any;
declare function __ngTake<T>(value: T | null | undefined): void;
declare function __ngEmitted<T = any>(source: { emit(value: T): void }): T;
declare function __ngEmitted<T = any>(source: { forEach(next: (value: T) => void, more: any): any }): T;
declare function __ngEmitted<T = any>(source: { subscribe(next: (value: T) => void): any }): T;
declare function __ngEmitted(source: any): any;
declare function __ngUnwrap<T = any>(signal: { (): T; set(value: any): void }): T;
declare function __ngUnwrap<T>(value: T): T;
declare function __ngAwaited<T = any>(source: PromiseLike<T> | null | undefined): T | null;
declare function __ngAwaited(source: any): any;
`;
