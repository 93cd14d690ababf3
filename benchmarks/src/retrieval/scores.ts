/** A list of files for a text, best first, and the files that are right. */
export interface Answer {
  readonly files: readonly string[];
  readonly labels: readonly string[];
}

/** NDCG@10, where every label is worth the same. */
export function ndcg(answer: Answer): number {
  const gain = (places: Iterable<number>): number =>
    [...places].reduce((sum, place) => sum + (place < 10 ? 1 / Math.log2(place + 2) : 0), 0);
  return gain(placesOf(answer)) / gain(answer.labels.keys());
}

/** 1 when a right file is among the first so many. */
export function within(count: number): (answer: Answer) => number {
  return (answer) => Number([...placesOf(answer)].some((place) => place < count));
}

function placesOf({ files, labels }: Answer): Set<number> {
  const places = labels.map((label) => files.findIndex((file) => `/${file}`.endsWith(`/${label}`)));
  return new Set(places.filter((place) => place >= 0));
}
