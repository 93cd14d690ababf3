import { groupBy } from "../group-by.ts";
import type { Card, Scene } from "../scenes/scene.ts";
import type { Size } from "./layout.ts";

export const font = getComputedStyle(document.body).fontFamily;
export const fontSize = 13;

const widestInCrowd = 230;
const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** A name that is too wide for the room, or for a crowded scene, loses its middle, unless it would then read as another. */
export function labelsOf({ cards, isChain }: Scene, room: number): Map<Card, string> {
  const widest = cards.length <= 8 || isChain ? room : Math.min(room, widestInCrowd);
  const textOf = ({ kind, files }: Card, name: string): string =>
    kind === "folder" ? `${name}   ${files.length.toLocaleString("en")}` : name;
  const fits = (card: Card, name: string): boolean => sizeOf(card, textOf(card, name)).width <= widest;
  if (isChain && cards.every((card) => fits(card, card.path))) return new Map(cards.map((card) => [card, card.path]));
  const shortened = cards.map((card) => {
    const letters = [...card.label];
    let name = card.label;
    for (let kept = Math.min(50, letters.length >> 1); kept > 3 && !fits(card, name); kept--)
      name = `${letters.slice(0, kept).join("")}…${letters.slice(1 - kept).join("")}`;
    return { card, name };
  });
  const namesakes = groupBy(shortened, ({ name }) => name);
  return new Map(
    shortened.map(({ card, name }) => {
      const isClear = namesakes.get(name)?.every((other) => other.card.label === card.label);
      return [card, textOf(card, isClear ? name : card.label)];
    }),
  );
}

/** A folder's height shows how many files it holds. */
export function sizeOf({ kind, files }: Card, label: string): Size {
  ruler.font = `${kind === "folder" ? 600 : 400} ${fontSize}px ${font}`;
  const height = kind === "folder" ? Math.min(84, 28 + 2 * Math.sqrt(files.length)) : 26;
  return { width: Math.ceil(ruler.measureText(label).width) + 34, height };
}
