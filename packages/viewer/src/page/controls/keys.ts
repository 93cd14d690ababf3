import type { Canvas } from "../drawing/canvas.ts";
import type { Box } from "../drawing/layout.ts";
import { go } from "../route.ts";
import type { Card, Item } from "../scenes/scene.ts";

export const keyHelp = "Arrow keys select · Enter or double click opens · Backspace goes up · / searches";

interface Controlled {
  readonly canvas: Canvas;
  chosen(): Item | undefined;
  select(item: Item | undefined): void;
  goUp(): void;
}

/** The arrow keys reach the cards. What joins those is reached through the rows of the panel. */
export function bindKeys(graph: HTMLElement, { canvas, chosen, select, goUp }: Controlled): void {
  graph.addEventListener("pointerdown", () => graph.focus({ preventScroll: true }));
  graph.onkeydown = (event) => {
    const item = chosen();
    const card = item?.kind === "arrow" ? item.from : item;
    const move = (dx: number, dy: number) => (): void => select(nearestCard(canvas.boxes, card, dx, dy));
    const actions: Record<string, () => void> = {
      ArrowLeft: move(-1, 0),
      ArrowRight: move(1, 0),
      ArrowUp: move(0, -1),
      ArrowDown: move(0, 1),
      Enter: () => card && go(card.opens),
      Backspace: goUp,
      "+": () => canvas.zoom(1.25),
      "=": () => canvas.zoom(1.25),
      "-": () => canvas.zoom(0.8),
      "0": () => canvas.fit(),
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
  document.onkeydown = (event) => {
    if (event.key === "Escape") {
      if (chosen()) select(undefined);
      graph.focus();
    } else if (event.key === "/" && (event.target as Element).role !== "combobox") {
      event.preventDefault();
      document.querySelector<HTMLElement>("header input")?.focus();
    }
  };
}

/** Up and down stay in the column. With no card chosen, any key leads to the first. */
function nearestCard(boxes: ReadonlyMap<Card, Box>, card: Card | undefined, dx: number, dy: number): Card | undefined {
  const here = card && boxes.get(card);
  if (!here) return [...boxes.keys()][0];
  const ahead = [...boxes]
    .map(([other, { x, y }]) => ({ other, x: x - here.x, y: y - here.y }))
    .filter(({ x, y }) => x * dx + y * dy > 0 && (dx !== 0 || x === 0));
  return ahead.sort((a, b) => Math.abs(a.x) - Math.abs(b.x) || Math.abs(a.y) - Math.abs(b.y))[0]?.other ?? card;
}
