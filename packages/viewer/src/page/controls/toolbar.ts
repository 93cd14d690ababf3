import { type Child, el, fill } from "../dom.ts";
import { everyKind, type Kind, type Model } from "../model.ts";
import { anchor } from "../panels/parts.ts";
import { folderOf, isIn } from "../paths.ts";
import { currentRoute, go, type Route } from "../route.ts";
import type { Scene } from "../scenes/scene.ts";
import { isAboutCycles } from "../scenes/scene-of.ts";
import type { Control } from "./control.ts";

const meanings: Record<Kind, string> = {
  runtime: "Runs when the file loads",
  lazy: "Runs when some code asks for it",
  erased: "Only types: the compiler drops it",
  link: "Loaded without an import, as by a path in a config",
};

/** The breadcrumbs, and the key to the arrows, in which each kind can be switched off. */
export function toolbar(model: Model): Control {
  const onchange = (): void => {
    const hide = boxes.flatMap(({ checked, name }) => (checked ? [] : name)).join();
    go({ ...currentRoute(model.home), hide }, "replace");
  };
  const kinds = everyKind.filter((kind) => kind !== "link" || model.data.links.length > 0);
  const boxes = kinds.map((name) => el("input", { type: "checkbox", name, onchange }));
  const labels = kinds.map((kind, place) =>
    el("label", { title: meanings[kind] }, boxes[place], el(`span.stroke.${kind}`), kind),
  );
  const switches = el("fieldset", { ariaLabel: "Kinds of arrow" }, ...labels);
  const crumbs = el("nav.crumbs", { ariaLabel: "Where you are" });
  return {
    element: el("div.bar", {}, crumbs, switches),
    update(route, scene) {
      fill(crumbs, breadcrumbs(model, route, scene));
      switches.hidden = isAboutCycles(route) || route.view === "unknown";
      for (const box of boxes) box.checked = model.kinds.includes(box.name as Kind);
    },
  };
}

function breadcrumbs(model: Model, route: Route, scene: Scene): Child[] {
  const trail = trailOf(model, route, scene);
  return trail.flatMap(([name, target], depth) =>
    depth === trail.length - 1
      ? [el("strong", {}, name)]
      : [anchor(target, name), el("span.faint", { ariaHidden: "true" }, "/")],
  );
}

type Crumb = readonly [name: string, target: Route];

function trailOf(model: Model, route: Route, scene: Scene): Crumb[] {
  const { view, at, importers, imports } = route;
  const root: Crumb = [model.data.title, { view: "folder", at: "" }];
  if (scene.isMissing) return [root, ["Not found", route]];
  if (view === "path") return [["Shortest path", route]];
  if (view === "cycle") return [[model.data.cycles.length > 0 ? `Cycle group ${at}` : "Cycles", route]];
  if (isAboutCycles(route)) {
    const above = routeAbove(model, route, scene);
    const isInGroup = model.cycleOf(scene.cards[0]?.path ?? "") !== undefined;
    return [
      [isInGroup ? `Cycle group ${above.at}` : "Cycles", above],
      [`The loop of a ${view}`, route],
    ];
  }
  const parts = at === "" ? [] : at.split("/");
  const steps = parts.map((name, depth): Crumb => {
    const path = parts.slice(0, depth + 1).join("/");
    return [name, { view: view === "file" && path === at ? "file" : "folder", at: path }];
  });
  const ends = [
    view === "files" && "files",
    importers && `importers in ${importers}`,
    imports && `imports in ${imports}`,
  ];
  return [root, ...steps, ...ends.flatMap((name): Crumb[] => (name ? [[name, route]] : []))];
}

export function routeAbove(model: Model, { view, at, importers, imports }: Route, scene: Scene): Route {
  if (scene.isMissing || view === "cycle" || view === "path") return { view: "folder", at: model.home };
  if (view === "hazard" || view === "cut")
    return { view: "cycle", at: String((model.cycleOf(scene.cards[0]?.path ?? "") ?? 0) + 1) };
  if (view === "file") return importers || imports ? { view, at } : { view: "folder", at: folderOf(at) };
  if (view === "files") return { view: "folder", at };
  const sizeOf = (folder: string): number => [...model.files].filter((file) => isIn(file, folder)).length;
  // A folder that holds nothing else would show one card.
  for (let above = at; above !== ""; ) {
    above = folderOf(above);
    if (sizeOf(above) > sizeOf(at)) return { view: "folder", at: above };
  }
  return { view: "folder", at };
}
