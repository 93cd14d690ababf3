import { printable } from "../../text/printable.ts";

/** A standing note describes the repository, not one answer. An agent gets it once, and again where it bears. */
export interface Standing {
  /** Those of an answer's notes that stand. */
  readonly notes: readonly string[];
  /** What takes their place once they are known: the part that this answer could be the worse for. */
  readonly bearing: readonly string[];
}

/** The standing notes that one agent has seen. */
export class ToldNotes {
  readonly #told = new Set<string>();

  shorten(notes: readonly string[], standing: Standing): string[] {
    const rest = notes.filter((note) => !(standing.notes.includes(note) && this.#told.has(note)));
    const wasLeftOut = rest.length < notes.length;
    return wasLeftOut ? [...new Set([...rest, ...standing.bearing])] : rest;
  }

  /** A note that the output limit cut from the text has not been told. */
  record({ notes }: Standing, text: string): void {
    for (const note of notes) if (text.includes(printable(note))) this.#told.add(note);
  }

  clear(): void {
    this.#told.clear();
  }
}
