import { createHash } from "node:crypto";

/** The same shuffle on every machine. Items are ranked by a hash, so one more or less moves no other. */
export function shuffled<T>(items: Iterable<T>, seed: string, nameOf: (item: T) => string = String): T[] {
  const ranked = [...items].map((item) => ({ item, rank: rankOf(`${seed}\0${nameOf(item)}`) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

function rankOf(text: string): number {
  return createHash("sha256").update(text).digest().readUIntBE(0, 6);
}

/** Takes no more than it needs, since making an item can cost a type check. */
export function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  if (count > 0) for (const item of items) if (taken.push(item) === count) break;
  return taken;
}

/** As many of one kind as of the other, give or take one, so that a guess gains nothing. A kind alone takes all places. */
export function halves<T>(yes: Iterable<T>, no: Iterable<T>, count: number): T[] {
  const [ofYes, ofNo] = [take(yes, count), take(no, count)];
  if (ofYes.length === 0 || ofNo.length === 0) return [...ofYes, ...ofNo];
  const kept = Math.min(ofYes.length, ofNo.length + 1, Math.ceil(count / 2));
  return [...ofYes.slice(0, kept), ...ofNo.slice(0, Math.min(kept + 1, count - kept))];
}
