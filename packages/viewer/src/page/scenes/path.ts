import { shortestChain } from "../chains.ts";
import { everyKind, type Model } from "../model.ts";
import type { Route } from "../route.ts";
import { count } from "../words.ts";
import { arrowsOf, fileCards, type Scene } from "./scene.ts";

export function pathScene(model: Model, { at: from, to = "" }: Route): Scene {
  const say = (empty: string): Scene => ({ cards: [], arrows: [], empty });
  const unknown = [from, to].find((file) => file !== "" && !model.files.has(file));
  if (unknown !== undefined) return say(`There is no file “${unknown}” in this graph. Choose one from the list.`);
  if (from === "" || to === "") return say("Choose two files to see how one comes to import the other.");
  const { steps, reached } = shortestChain((file) => model.edgesFrom(file), from, to);
  if (steps.length === 0) {
    const by = model.kinds.length < everyKind.length ? " by what is ticked" : "";
    return say(`${from} does not reach ${to}${by}. The search covered the ${count(reached, "file")} that it reaches.`);
  }
  const cards = fileCards([from, ...steps.map((step) => step.to)]);
  return { cards, arrows: arrowsOf(model, steps, cards), isChain: true };
}
