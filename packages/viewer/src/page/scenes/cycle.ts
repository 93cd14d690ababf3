import type { Cut } from "../../data.ts";
import type { Edge, Model } from "../model.ts";
import type { Route } from "../route.ts";
import { count } from "../words.ts";
import { arrowsOf, fileCards, missing, type Scene } from "./scene.ts";

export function cycleScene(model: Model, { at }: Route): Scene {
  const { cycles } = model.data;
  if (cycles.length === 0 && at === "1") return { cards: [], arrows: [], empty: "No runtime cycles." };
  const files = cycles[Number(at) - 1];
  if (!files) return missing(`There is no cycle group “${at}”. This page has ${count(cycles.length, "group")}.`);
  const cards = fileCards(files);
  const edges = files.flatMap((file) => model.edgesFrom(file));
  return { cards, arrows: arrowsOf(model, edges, cards) };
}

export function hazardScene(model: Model, { at, line, to }: Route): Scene {
  const hazard = model
    .hazardsIn(at)
    .flat()
    .find((one) => String(one.line) === line && (!to || one.awaited === to));
  if (!hazard) return missing(`There is no hazard at “${at}:${line}”.`);
  return { ...loopScene(model, hazard.loop, model.cutBetween(hazard.cut?.from, hazard.cut?.to)), hazard };
}

export function cutScene(model: Model, { at, to }: Route): Scene {
  const cut = model.cutBetween(at, to);
  return cut ? loopScene(model, cut.loop, cut) : missing(`There is no cut from “${at}” to “${to}”.`);
}

/** Other cuts may lie on the loop too, but one is enough to break it. */
function loopScene(model: Model, loop: readonly string[], cut: Cut | undefined): Scene {
  const cards = fileCards(loop);
  const edges = loop.flatMap((file, place) => stepsBetween(model, file, loop[(place + 1) % loop.length] ?? ""));
  const arrows = arrowsOf(model, [...new Set(edges)], cards).map((arrow) => ({
    ...arrow,
    isCut: arrow.from.path === cut?.from && arrow.to.path === cut.to,
  }));
  return { cards, arrows, isChain: true, cut };
}

/** A hazard's loop can pass through a `require` in a function, which is lazy. */
export function stepsBetween(model: Model, from: string, to: string): Edge[] {
  const edges = model.edgesFrom(from, ["runtime", "lazy"]).filter((edge) => edge.to === to);
  return edges.some(({ load }) => load === "runtime") ? edges.filter(({ load }) => load === "runtime") : edges;
}
