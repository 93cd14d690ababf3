import { some } from "@rie/model";
import { quote } from "../quote.ts";
import type { Attempt } from "./attempt.ts";

const strikes = 3;
const rememberedEdits = 10;

const advice = [
  "Patching has not worked. Read the code again, and rewrite it whole.",
  "Rewriting has not worked either. Split the change into small edits that each pass, and try them with dry_run.",
  "Writes are stopped until reset. Reads and dry runs still work. Tell the user what fails before you reset.",
];

/** Notices an agent that repeats a failing edit. Each trip raises the level, and each clean edit lowers it. */
export class Breaker {
  #level = 0;
  #cause = "";
  /** The errors of each of the last edits. */
  #recent: (readonly string[])[] = [];
  readonly #streaks = new Map<string, number>();

  /** From 0 to 3. */
  get level(): number {
    return this.#level;
  }

  get stopped(): boolean {
    return this.#level === advice.length;
  }

  /** Why it last tripped, and what to do now. */
  get warning(): string | undefined {
    if (this.#level === 0) return undefined;
    return `Circuit breaker, level ${this.#level} of ${advice.length}: ${this.#cause}. ${advice[this.#level - 1]}`;
  }

  /** Returns whether it tripped. */
  record({ outcome, files, symbols, errors }: Attempt): boolean {
    if (outcome === "neutral") return false;
    const places = [...new Set([...files, ...symbols])];
    this.#recent = [...this.#recent, errors].slice(-rememberedEdits);
    if (outcome === "clean") {
      for (const place of places) this.#streaks.delete(place);
      this.#level = Math.max(0, this.#level - 1);
      return false;
    }
    for (const place of places) this.#streaks.set(place, (this.#streaks.get(place) ?? 0) + 1);
    const stuck = places.filter((place) => (this.#streaks.get(place) ?? 0) >= strikes);
    const repeated = errors.find((error) => this.#recent.filter((each) => each.includes(error)).length >= strikes);
    if (repeated === undefined && stuck.length === 0) return false;
    this.#cause =
      repeated === undefined
        ? `${strikes} edits in a row failed on ${some(stuck)}`
        : `the same error came ${strikes} times, ${quote(repeated, 160)}`;
    this.#level++;
    // The new advice gets as many tries as the old way had.
    this.#recent = [];
    this.#streaks.clear();
    return true;
  }
}
