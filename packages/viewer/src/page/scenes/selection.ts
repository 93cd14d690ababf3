import { type Route, unselected } from "../route.ts";
import type { Item, Scene } from "./scene.ts";

/** The item that the address selects, if the scene has it. */
export function selectedIn({ cards, arrows }: Scene, { select, toward, only }: Route): Item | undefined {
  if (!toward) return cards.find(({ id }) => id === select);
  const arrow = arrows.find(({ from, to }) => from.id === select && to.id === toward);
  return !only || arrow?.edges.some(({ from, to }) => from === only || to === only) ? arrow : undefined;
}

export function selecting(route: Route, item: Item | undefined, only = ""): Route {
  if (item?.kind === "arrow") return { ...route, select: item.from.id, toward: item.to.id, only };
  return { ...unselected(route), select: item?.id ?? "" };
}
