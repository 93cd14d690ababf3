import { createHash } from "node:crypto";

/** The same shuffle on every machine. Names are ranked by their hash, so one more or less moves no other. */
export function seededOrder(names: readonly string[], seed: string): string[] {
  return names
    .map((name) => ({ name, rank: createHash("sha256").update(`${seed}\0${name}`).digest().readUIntBE(0, 6) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ name }) => name);
}
