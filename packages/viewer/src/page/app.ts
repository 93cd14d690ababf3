import { footer } from "./controls/footer.ts";
import { header } from "./controls/header.ts";
import { bindKeys, keyHelp } from "./controls/keys.ts";
import { pathForm } from "./controls/path-form.ts";
import { routeAbove, toolbar } from "./controls/toolbar.ts";
import { el, fill } from "./dom.ts";
import { Canvas } from "./drawing/canvas.ts";
import { everyKind, type Model } from "./model.ts";
import { panelOf } from "./panels/panel.ts";
import { type Place, placeIn, returnTo } from "./panels/place.ts";
import { currentRoute, go, hrefOf, type Route, unselected } from "./route.ts";
import type { Item, Scene } from "./scenes/scene.ts";
import { isAboutCycles, sceneOf } from "./scenes/scene-of.ts";
import { selectedIn, selecting } from "./scenes/selection.ts";

/** Keeps the frame, the canvas and the panel in step with the address. */
export function startApp(model: Model): void {
  const graph = el("div.graph", { id: "graph", tabIndex: 0, role: "application", ariaLabel: `Graph. ${keyHelp}` });
  const [panel, empty] = [el("aside", { id: "panel", tabIndex: -1 }), el("p.empty", { role: "status" })];
  const [spoken, beyond] = [el("span.spoken", { role: "status" }), el("span.beyond")];
  const top = header(model, { theme: () => canvas.restyle(), found: () => graph.focus({ preventScroll: true }) });
  const [bar, form] = [toolbar(model), pathForm(model)];
  const foot = footer(model, { mainArrows: () => canvas.main.size, fit: () => canvas.fit() });
  const stage = el("div.stage", {}, graph, empty, beyond, spoken);
  document.body.append(top.element, el("main", {}, bar.element, form.element, stage, foot.element), panel);

  const places = new Map<string, Place>();
  let route: Route;
  let scene: Scene;
  let chosen: Item | undefined;
  let shown = { scene: "", panel: "" };
  // Moving from one selection to the next is not worth a step of Back.
  const select = (item: Item | undefined): void => go(selecting(route, item), item && chosen ? "replace" : "push");
  const canvas = new Canvas(graph, {
    select,
    open: ({ opens }) => go(opens),
    move(inView) {
      beyond.hidden = inView === scene.cards.length;
      beyond.textContent = `${inView} of ${scene.cards.length} cards in view. Drag for the rest.`;
    },
  });

  function show(): void {
    const [before, focused] = [shown, document.activeElement];
    const wasInPanel = panel.contains(focused);
    places.set(before.panel, placeIn(panel));
    route = currentRoute(model.home);
    shown = {
      scene: hrefOf({ ...unselected(route), arrows: "" }),
      panel: hrefOf({ ...route, arrows: "", hide: "" }),
    };
    const isReturn = history.state !== null || (shown.scene === before.scene && !route.select);
    if (history.state === null) history.replaceState({ hasBack: before.scene !== "" }, "");
    const hidden = route.hide?.split(",") ?? [];
    model.kinds = isAboutCycles(route) ? ["runtime"] : everyKind.filter((kind) => !hidden.includes(kind));
    if (shown.scene !== before.scene) scene = sceneOf(model, route);
    chosen = selectedIn(scene, route);
    for (const control of [top, bar, form]) control.update(route, scene);
    empty.textContent = scene.cards.length === 0 ? (scene.empty ?? "") : "";
    spoken.textContent =
      chosen?.kind === "arrow" ? `${chosen.from.label} to ${chosen.to.label}` : (chosen?.label ?? "");
    draw(shown.scene !== before.scene);
    fill(panel, panelOf({ model, scene, route }, chosen, routeAbove(model, route, scene)));
    keepFocus(focused, wasInPanel && (chosen || scene.isChain) ? panel : graph);
    // The page must not move between the two taps that open a card.
    const isOnStage = !wasInPanel && shown.scene === before.scene;
    returnTo(panel, isReturn ? places.get(shown.panel) : undefined, isOnStage ? scrollY : 0);
  }

  function draw(isNew: boolean): void {
    if (isNew) canvas.show(scene, model, !isAboutCycles(route));
    canvas.choose(chosen, route.arrows === "all");
    foot.update(route, scene);
  }

  bindKeys(graph, { canvas, chosen: () => chosen, select, goUp: () => go(routeAbove(model, route, scene)) });
  // A browser that follows a link itself may drop the focus before the place is noted.
  document.onclick = (event) => {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    if (!href || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(href);
  };
  history.scrollRestoration = "manual";
  addEventListener("hashchange", show);
  show();
  new ResizeObserver(() => canvas.isResized() && draw(true)).observe(stage);
}

/** The control that was used may just have been replaced or hidden, and the keyboard must not lose its place. */
function keepFocus(focused: Element | null, fallback: HTMLElement): void {
  if (focused?.isConnected && focused !== document.body && !focused.closest("[hidden]")) return;
  const successor = focused?.id && !focused.isConnected ? document.getElementById(focused.id) : null;
  (successor ?? fallback).focus({ preventScroll: true });
}
