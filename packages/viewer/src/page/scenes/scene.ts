import type { Cut, Hazard } from "../../data.ts";
import { groupBy } from "../group-by.ts";
import { type Edge, everyKind, type Kind, type Model } from "../model.ts";
import { distinctNames } from "../paths.ts";
import type { Route } from "../route.ts";

/** One picture: some cards, each for a set of files, and the arrows between them. */
export interface Scene {
  readonly cards: readonly Card[];
  readonly arrows: readonly Arrow[];
  /** The card that the scene is about. Those before it are its importers, and those after it its imports. */
  readonly subject?: Card;
  /** Whether each card leads to the next. */
  readonly isChain?: boolean;
  /** What a loop is drawn for. */
  readonly hazard?: Hazard;
  readonly cut?: Cut | undefined;
  /** What to say in place of an empty picture. */
  readonly empty?: string;
  /** Whether that is because the address names nothing. */
  readonly isMissing?: boolean;
}

export interface Card {
  readonly kind: "folder" | "file";
  /** Its name in the address. */
  readonly id: string;
  readonly label: string;
  /** A folder's ends in `/`, or in `*` for only the files that lie directly in it. */
  readonly path: string;
  readonly files: readonly string[];
  readonly opens: Route;
}

export interface Arrow {
  readonly kind: "arrow";
  readonly from: Card;
  readonly to: Card;
  readonly edges: readonly Edge[];
  /** The strongest of its edges'. */
  readonly load: Kind;
  readonly isCut: boolean;
}

export type Item = Card | Arrow;

export function missing(empty: string): Scene {
  return { cards: [], arrows: [], empty, isMissing: true };
}

export function fileCard(file: string, label: string): Card {
  return { kind: "file", id: file, label, path: file, files: [file], opens: { view: "file", at: file } };
}

/** For files from anywhere, whose names may be the same. */
export function fileCards(files: readonly string[]): Card[] {
  return Array.from(distinctNames(files), ([file, name]) => fileCard(file, name));
}

/** One arrow for each pair of cards that the edges join. Those inside a folder's card are left out. */
export function arrowsOf(model: Model, edges: readonly Edge[], starts: readonly Card[], ends = starts): Arrow[] {
  const placesIn = (cards: readonly Card[]): Map<string, number> =>
    new Map(cards.flatMap(({ files }, place) => files.map((file) => [file, place] as const)));
  const [startOf, endOf] = [placesIn(starts), placesIn(ends)];
  const pairs = groupBy(edges, ({ from, to }) => `${startOf.get(from)} ${endOf.get(to)}`);
  return [...pairs].flatMap(([pair, same]): Arrow[] => {
    const [start, end] = pair.split(" ");
    const [from, to] = [starts[Number(start)], ends[Number(end)]];
    if (!from || !to || (from === to && from.kind === "folder")) return [];
    const load = everyKind.find((strongest) => same.some((one) => one.load === strongest)) as Kind;
    const isCut = from.kind === "file" && to.kind === "file" && same.some((one) => model.cutOf(one));
    return [{ kind: "arrow", from, to, edges: same, load, isCut }];
  });
}
