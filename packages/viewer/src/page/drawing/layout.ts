import { groupBy } from "../group-by.ts";
import type { Card, Scene } from "../scenes/scene.ts";
import { flowRanks } from "./flow.ts";
import { untangled } from "./untangle.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** A scene opens at no less than this zoom, even if only a part of it is then in view. */
export const readableZoom = 0.8;

type Columns = readonly (readonly Card[])[];

/**
 * Columns, with importers to the left of what they import. The layouts of graph libraries spread a dense graph until no
 * label can be read, so the number of columns is whichever shows the cards largest in the room that there is. A scene
 * that is too large for that keeps to the width, and runs on below.
 */
export function layOut(scene: Scene, sizeOf: (card: Card) => Size, room: Size): Map<Card, Box> {
  const sizes = new Map(scene.cards.map((card) => [card, sizeOf(card)]));
  const isCrowded = scene.cards.length > (scene.subject ? 20 : 40) || room.width < 500;
  const gap = { width: isCrowded ? 48 : 76, height: isCrowded ? 7 : 14 };
  if (scene.isChain) gap.height = 24;
  const widthOf = (column: readonly Card[]): number => Math.max(...column.map((card) => sizes.get(card)?.width ?? 0));
  const heightOf = (column: readonly Card[]): number => sum(column.map((card) => sizes.get(card)?.height ?? 0));
  const acrossOf = (option: Columns): number =>
    room.width / (sum(option.map(widthOf)) + gap.width * (option.length - 1));
  const zoomOf = (option: Columns): number =>
    Math.min(acrossOf(option), ...option.map((one) => room.height / (heightOf(one) + gap.height * one.length)), 1);
  const [first = [scene.cards], ...others] = optionsFor(scene).filter((option) => acrossOf(option) >= readableZoom);
  const best = others.reduce((best, option) => (zoomOf(option) > zoomOf(best) * 1.03 ? option : best), first);
  const columns = scene.subject || scene.isChain ? best : untangled(scene.arrows, best);
  const spare = (room.width - sum(columns.map(widthOf))) / Math.max(1, columns.length - 1);
  const boxes = new Map<Card, Box>();
  let left = 0;
  for (const column of columns) {
    const width = widthOf(column);
    const between = within((room.height - heightOf(column)) / column.length, gap.height, 52);
    let top = -(heightOf(column) + between * (column.length - 1)) / 2;
    for (const card of column) {
      const { height } = sizes.get(card) as Size;
      boxes.set(card, { x: left + width / 2, y: top + height / 2, width, height });
      top += height + between;
    }
    left += width + within(spare, gap.width, 170);
  }
  return boxes;
}

/** The clearest first. Where none fits the width, all cards stand in one column. */
function optionsFor(scene: Scene): Columns[] {
  const { cards, subject, isChain } = scene;
  if (!subject) return isChain ? [] : arrangements(scene);
  // With two columns on a side, an arrow to the outer one would seem to come from the inner one.
  const middle = cards.indexOf(subject);
  return [[cards.slice(0, middle), [subject], cards.slice(middle + 1)].filter(({ length }) => length > 0)];
}

/** A column for each rank, which is the clearest, and then the same order cut into even columns. Unlinked cards come last. */
function arrangements({ cards, arrows }: Scene): Card[][][] {
  const ends = new Set(arrows.flatMap(({ from, to }) => [from, to]));
  const ranks = flowRanks([...ends], arrows);
  const rankOf = (card: Card): number => ranks.get(card) ?? cards.length;
  const order = cards.toSorted((a, b) => rankOf(a) - rankOf(b));
  const even = Array.from({ length: Math.ceil(Math.sqrt(cards.length)) }, (_, n) => {
    const cut = (column: number): number => Math.round((column * order.length) / (n + 1));
    return Array.from({ length: n + 1 }, (_, column) => order.slice(cut(column), cut(column + 1)));
  });
  return [[...groupBy(order, (card) => String(rankOf(card))).values()], ...even.reverse()];
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function within(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
