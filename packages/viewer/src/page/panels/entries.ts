import type { Cut, Hazard, SourceLine } from "../../data.ts";
import { type Child, el } from "../dom.ts";
import type { Alike, Edge, Model } from "../model.ts";
import type { Route } from "../route.ts";
import { stepsBetween } from "../scenes/cycle.ts";
import { count } from "../words.ts";
import { anchor, pathText, section } from "./parts.ts";

/** An import or a link, at its line. */
export function edgeEntry(edge: Edge, ...more: Child[]): HTMLElement {
  const { from, line, load } = edge;
  return entry(placeOf(from, line), el(`span.tag.${load}`, {}, load), ...sourceOf(edge), ...more);
}

/** Says of an import that it is a cut, and leads to that. */
export function cutNote(cut: Cut | undefined): Child {
  return cut && el("p", {}, el("span.tag.cycle", {}, "cut"), " ", cut.fix, " ", loopAnchor(cutRoute(cut)));
}

export function targetNote({ to }: Edge): Child {
  return el("p", {}, "→ ", anchor({ view: "file", at: to }, pathText(to)));
}

export function cutEntry(model: Model, cut: Cut): HTMLElement {
  const edges = stepsBetween(model, cut.from, cut.to);
  const hazards = model.hazardsBy(cut).flat().length;
  return entry(
    anchor(cutRoute(cut), cutPlace(model, cut)),
    el("span.tag.cycle", {}, "cut"),
    ...edges.flatMap(sourceOf),
    el("p", {}, cut.fix),
    hazards > 0 && el("p.faint", {}, `It breaks the loop of ${count(hazards, "hazard")}.`),
  );
}

export function hazardSection(model: Model, title: string, hazards: readonly Alike[]): Child {
  const total = hazards.flat().length.toLocaleString("en");
  return section(title, hazards, (alike) => hazardEntry(model, alike), { first: 3, total });
}

export function hazardEntry(model: Model, [hazard, ...others]: Alike): HTMLElement {
  const cut = model.cutBetween(hazard.cut?.from, hazard.cut?.to);
  const route = hazardRoute(hazard);
  return entry(
    anchor(route, pathText(hazard.file, `:${hazard.line}`)),
    el("span.tag.hazard", {}, others.length > 0 ? `${others.length + 1} alike` : "hazard"),
    el("code", {}, hazard.text),
    el("p", {}, hazard.reason),
    el("p", {}, cut && "Cut its loop at ", cut && cutPlace(model, cut), cut && ". ", loopAnchor(route)),
  );
}

export function sourceEntry({ file, line, text }: SourceLine, route?: Route): HTMLElement {
  return entry(placeOf(file, line, route), false, el("code", {}, text));
}

export function hazardRoute({ file, line, awaited }: Hazard): Route {
  return { view: "hazard", at: file, line: String(line), to: awaited };
}

function cutRoute({ from, to }: Cut): Route {
  return { view: "cut", at: from, to };
}

function cutPlace(model: Model, { from, to }: Cut): HTMLElement {
  const lines = stepsBetween(model, from, to).map(({ line }) => line);
  return pathText(from, `:${lines.join(", ")}`);
}

function loopAnchor(route: Route): HTMLElement {
  return el("span.lead", {}, anchor(route, "Show the loop"));
}

function placeOf(file: string, line: number, route: Route = { view: "file", at: file }): HTMLElement {
  return anchor(route, pathText(file, `:${line}`));
}

function sourceOf(edge: Edge): Child[] {
  if (edge.load === "link") return [el("p", {}, edge.reason)];
  return [el("code", {}, edge.statement), edge.names && namesDetails("All that it imports", edge.names)];
}

export function namesDetails(title: string, names: readonly string[]): HTMLElement {
  const summary = el("summary.lead", {}, `${title} (${names.length.toLocaleString("en")})`);
  return el("details", {}, summary, el("code", {}, names.join(", ")));
}

function entry(place: Child, tag: Child, ...rest: Child[]): HTMLElement {
  return el("div.entry", {}, el("div.place", {}, place, tag), ...rest);
}
