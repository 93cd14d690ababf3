import { addTo, type FunctionTerm, type Sketch, type Term } from "@rie/model";

/** A sketch that can be read from the inside out. */
export class Terms {
  readonly #parents = new Map<Term, Term[]>();
  readonly #byOffset = new Map<number, Term[]>();
  readonly #names = new Map<string, Term[]>();
  readonly #definitions = new Map<string, Term[]>();

  constructor(sketch: Sketch) {
    const all = new Set(sketch);
    for (const term of all) {
      if ("at" in term) addTo(this.#byOffset, term.at, term);
      if (term.kind === "name") addTo(this.#names, term.name, term);
      if (term.kind === "define") addTo(this.#definitions, term.name, term);
      for (const part of partsOf(term)) {
        addTo(this.#parents, part, term);
        all.add(part);
      }
    }
  }

  /** A term can stand in several places, as the value that a pattern takes apart does. */
  parentsOf(term: Term): readonly Term[] {
    return this.#parents.get(term) ?? [];
  }

  at(offset: number): readonly Term[] {
    return this.#byOffset.get(offset) ?? [];
  }

  /** The uses of a name inside a term, or in the whole file. A name that hides it counts too. */
  named(name: string, scope: Term | undefined): Term[] {
    return (this.#names.get(name) ?? []).filter((term) => !scope || this.around(term).includes(scope));
  }

  defines(name: string, scope: Term | undefined): boolean {
    return (this.#definitions.get(name) ?? []).some((term) => !scope || this.around(term).includes(scope));
  }

  /** Innermost first. */
  around(term: Term): Term[] {
    const found: Term[] = [];
    for (let [next] = this.parentsOf(term); next; [next] = this.parentsOf(next)) found.push(next);
    return found;
  }

  functionsAround(term: Term): FunctionTerm[] {
    return this.around(term).filter((one) => one.kind === "function");
  }
}

/** The terms directly inside one, in whichever of its fields, lists and parameters they stand. */
function partsOf(holder: object): Term[] {
  return Object.values(holder).flatMap((part: unknown) => {
    if (typeof part !== "object" || part === null) return [];
    return "kind" in part ? (part as Term) : partsOf(part);
  });
}
