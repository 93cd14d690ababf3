import type { Model } from "../model.ts";
import { fileCard, linksOf, type Scene } from "./scene.ts";

/** Only runtime imports make a cycle, so only they are drawn. */
export function cycleScene(model: Model, group: number): Scene {
  const cards = (model.data.cycles[group] ?? []).map((file) => fileCard(file));
  const imports = model.data.imports.filter(({ from, load }) => load === "runtime" && model.cycleOf(from) === group);
  const empty = model.data.cycles.length === 0 ? "No runtime cycles." : "Choose a cycle group.";
  return { cards, links: linksOf(model, cards, imports), empty };
}
