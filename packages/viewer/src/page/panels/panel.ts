import { type Child, el } from "../dom.ts";
import { go, type Route, unselected } from "../route.ts";
import type { Item } from "../scenes/scene.ts";
import { selecting } from "../scenes/selection.ts";
import { count } from "../words.ts";
import { arrowPanel, cardPanel, summaryOf } from "./card.ts";
import { cutPanel, cyclePanel, cycleSection, hazardPanel } from "./cycle.ts";
import { cutNote, edgeEntry } from "./entries.ts";
import { anchor, type Context, kindsNote, notesSection, pathText, row, section } from "./parts.ts";

/** `above` is where its Back leads when the page was opened right here. */
export function panelOf(context: Context, item: Item | undefined, above: Route): Child[] {
  const { route, scene } = context;
  const back = (fallback: Route): Child =>
    el("button.more", { onclick: () => (history.state?.hasBack ? history.back() : go(fallback)) }, "← Back");
  if (item)
    return [back(unselected(route)), ...(item.kind === "arrow" ? arrowPanel(context, item) : cardPanel(context, item))];
  const isStep = scene.hazard || scene.cut || route.importers || route.imports;
  const selection = [route.select, route.toward, route.only].filter(Boolean).join(" → ");
  return [
    isStep ? back(above) : false,
    selection !== "" && el("p.notice", {}, `The selection “${selection}” is not in this picture.`),
    ...scenePanel(context),
  ];
}

function scenePanel(context: Context): Child[] {
  const { model, scene, route } = context;
  if (scene.isMissing) {
    const start = anchor({ view: "folder", at: model.home }, "Go to the start");
    return [el("h2", {}, "Not found"), el("p", {}, scene.empty), el("p.lead", {}, start)];
  }
  if (scene.hazard) return hazardPanel(context, scene.hazard);
  if (scene.cut) return cutPanel(context, scene.cut);
  if (scene.subject) return cardPanel(context, scene.subject);
  if (route.view === "cycle") return cyclePanel(context);
  return route.view === "path" ? pathPanel(context) : folderPanel(context);
}

function folderPanel({ model, scene, route }: Context): Child[] {
  const files = scene.cards.flatMap((card) => card.files);
  const cards = scene.cards.toSorted((a, b) => b.files.length - a.files.length);
  const licences = document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent ?? "";
  const path = `${route.at && `${route.at}/`}${route.view === "files" ? "*" : ""}`;
  return [
    el("h2", {}, path === "" ? model.data.title : pathText(path)),
    el("p.faint", {}, summaryOf(model, files)),
    kindsNote(model),
    cycleSection(model, files),
    section(
      "Contents",
      cards,
      (card) => row(card.label, card.kind === "file" ? "" : count(card.files.length, "file"), selecting(route, card)),
      { total: count(files.length, "file") },
    ),
    notesSection(model.data.notes),
    el("details.faint.licences", {}, el("summary", {}, "Licences"), el("pre", {}, licences)),
  ];
}

/** Without a path, the reader must know what the search could not see. */
function pathPanel({ model, scene, route }: Context): Child[] {
  const steps = scene.arrows.flatMap(({ edges }) => edges);
  const isNo = steps.length === 0 && model.files.has(route.at) && model.files.has(route.to ?? "");
  return [
    el("h2", {}, "Path between two files"),
    kindsNote(model),
    section("Steps", steps, (edge) => edgeEntry(edge, cutNote(model.cutOf(edge))), { first: 40 }),
    isNo && notesSection(model.data.notes),
  ];
}
