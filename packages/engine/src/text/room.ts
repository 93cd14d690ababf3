import { printable } from "./printable.ts";

/** What is left of a budget for an answer that these notes will follow. */
export function roomBeside(notes: Iterable<string>, budget: number): number {
  return [...notes].reduce((left, note) => left - `\nNote: ${printable(note)}`.length, budget - 1);
}
