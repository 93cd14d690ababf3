import { header, tabsFor } from "./controls/header.ts";
import { bindKeys, keyHelp } from "./controls/keys.ts";
import { breadcrumbs, loadSwitches, routeAbove } from "./controls/toolbar.ts";
import { el, fill } from "./dom.ts";
import { Canvas } from "./drawing/canvas.ts";
import type { Model } from "./model.ts";
import { itemPanel } from "./panels/item.ts";
import { scenePanel } from "./panels/scene.ts";
import { currentRoute, go, type Route } from "./route.ts";
import { cycleScene } from "./scenes/cycle.ts";
import { fileScene } from "./scenes/file.ts";
import { folderScene } from "./scenes/folder.ts";
import { pathScene } from "./scenes/path.ts";
import type { Item, Scene } from "./scenes/scene.ts";
import { count } from "./words.ts";

/** Holds what is on show and what is selected, and keeps the canvas and the panel in step with them. */
export function startApp(model: Model): void {
  const graph = el("div.graph", { id: "graph", tabIndex: 0, role: "application", ariaLabel: `Graph. ${keyHelp}` });
  const [tabs, crumbs] = [el("nav.tabs", { ariaLabel: "Views" }), el("nav.crumbs", { ariaLabel: "Folders" })];
  const [panel, empty] = [el("aside", { id: "panel", tabIndex: -1 }), el("p.empty", { role: "status" })];
  const spoken = el("span.spoken", { role: "status" });
  const allLinks = el("input", { type: "checkbox", onchange: () => select(chosen) });
  const linkCount = el("span");
  const more = el("label", { title: "A selected card always shows all its links" }, allLinks, linkCount);
  const switches = loadSwitches(model, show);
  const key = [el("span.dot.cycle", {}, "cycle"), el("span.dot.hazard", {}, "hazard"), el("span.cut", {}, "cut")];
  const fit = el("button.plain", { title: "0 fits, + and - zoom", onclick: () => canvas.fit() }, "Fit");
  const stage = el(
    "main",
    {},
    el("div.bar", {}, crumbs, switches),
    el("div.stage", {}, graph, empty, spoken),
    el("div.bar.foot", {}, el("span.faint.help", {}, keyHelp), ...key, more, fit),
  );
  let route: Route;
  let scene: Scene;
  let chosen: Item | undefined;
  document.body.append(
    header(model, tabs, () => canvas.restyle()),
    stage,
    panel,
  );
  const canvas = new Canvas(graph, { select, open: ({ opens }) => go(opens) });

  function show(): void {
    route = currentRoute() ?? { view: "folder", at: model.home };
    scene = sceneOf(model, route);
    fill(tabs, tabsFor(model, route));
    fill(crumbs, breadcrumbs(model, route));
    switches.hidden = route.view === "cycle";
    empty.textContent = scene.cards.length === 0 ? (scene.empty ?? "") : "";
    canvas.show(scene, model, route.view !== "cycle");
    more.hidden = canvas.main.size === scene.links.length;
    linkCount.textContent = `Show all ${count(scene.links.length, "link")}, not just ${canvas.main.size}`;
    select(undefined);
  }

  function select(item: Item | undefined): void {
    chosen = item;
    canvas.choose(item, allLinks.checked);
    spoken.textContent = item?.kind === "link" ? `${item.from.label} to ${item.to.label}` : (item?.label ?? "");
    const [focused, context] = [document.activeElement, { model, scene, select }];
    const wasInPanel = panel.contains(focused);
    fill(panel, item ? itemPanel(context, item) : scenePanel(context, route));
    panel.scrollTop = 0;
    // The control that was used may just have been replaced, and the keyboard must not lose its place.
    if (wasInPanel) (document.getElementById(focused?.id ?? "") ?? (item ? panel : graph)).focus();
  }

  bindKeys(graph, { canvas, chosen: () => chosen, select, goUp: () => go(routeAbove(model, route)) });
  addEventListener("hashchange", () => {
    if (!panel.contains(document.activeElement)) graph.focus();
    show();
  });
  addEventListener("resize", () => canvas.fit());
  show();
  graph.focus();
}

function sceneOf(model: Model, { view, at, to = "" }: Route): Scene {
  if (view === "cycle") return cycleScene(model, Number(at) - 1);
  if (view === "path") return pathScene(model, at, to);
  return view === "file" ? fileScene(model, at) : folderScene(model, at, view === "files");
}
