import type { Function as FunctionNode, Node } from "@babel/types";
import type { Place, Value } from "./value.ts";

/** What all files of one evaluation share. */
export interface Run {
  /** The working directory. */
  readonly directory: string;
  /** With none left, everything is unknown, so that no config can stall a reading. */
  stepsLeft: number;
  depth: number;
  /** How many of the branches around the present statement may or may not be taken. */
  doubts: number;
  load(specifier: string, place: Place): Value;
  /** The one place where an expression holds statements. It is handed in, so that their modules form no cycle. */
  functionOf(node: FunctionNode, scope: Scope): Value;
}

/** The names of one block. A name can be given lazily, so that an import which nothing uses is not read. */
export class Scope {
  readonly #names = new Map<string, Value | (() => Value)>();
  readonly #outer: Scope | undefined;
  readonly run: Run;
  readonly file: string;

  constructor(run: Run, file: string, outer?: Scope) {
    this.run = run;
    this.file = file;
    this.#outer = outer;
  }

  inner(): Scope {
    return new Scope(this.run, this.file, this);
  }

  placeOf({ start, end }: Node): Place {
    return { file: this.file, start: start ?? 0, end: end ?? 0 };
  }

  declare(name: string, value: Value | (() => Value)): void {
    this.#names.set(name, value);
  }

  get(name: string): Value | undefined {
    const value = this.#names.get(name);
    return typeof value === "function" ? value() : (value ?? this.#outer?.get(name));
  }

  assign(name: string, value: Value): void {
    if (this.#names.has(name) || !this.#outer) this.#names.set(name, value);
    else this.#outer.assign(name, value);
  }

  /** Runs a branch that may not be taken, so that what it assigns joins the old value. */
  perhaps<T>(branch: () => T): T {
    this.run.doubts++;
    const result = branch();
    this.run.doubts--;
    return result;
  }
}
