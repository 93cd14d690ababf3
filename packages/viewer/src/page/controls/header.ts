import { type Child, el, fill } from "../dom.ts";
import type { Model } from "../model.ts";
import { go, hrefOf, type Route } from "../route.ts";
import { isAboutCycles } from "../scenes/scene-of.ts";
import { count } from "../words.ts";
import type { Control } from "./control.ts";
import { picker } from "./picker.ts";
import { themeButton } from "./theme.ts";

export function header(model: Model, on: { theme(): void; found(): void }): Control {
  const folders = [...model.folders].filter((folder) => folder !== "").sort();
  const search = picker({
    id: "search",
    label: "Search files and folders",
    paths: [...folders.map((folder) => `${folder}/`), ...model.files],
    keys: ["Enter"],
    pick(path, line) {
      search.input.value = "";
      go(path.endsWith("/") ? { view: "folder", at: path.slice(0, -1) } : { view: "file", at: path, line });
      on.found();
    },
  });
  const tabs = el("nav.tabs", { ariaLabel: "Views" });
  const [title, totals] = [el("h1", {}, model.data.title), el("span.faint.totals", {}, totalsOf(model))];
  return {
    element: el("header", {}, title, totals, tabs, search.element, themeButton(on.theme)),
    update: (route) => fill(tabs, tabsFor(model, route)),
  };
}

function totalsOf({ data: { files, imports, links }, files: all }: Model): string {
  const others = all.size - files.length;
  return [
    others > 0 ? `${count(files.length, "source")} and ${count(others, "linked file")}` : count(files.length, "file"),
    count(imports.length, "import"),
    ...(links.length > 0 ? [count(links.length, "link")] : []),
  ].join(" · ");
}

function tabsFor(model: Model, route: Route): Child[] {
  const tab = (target: Route, isCurrent: boolean, ...children: Child[]): Child =>
    el("a", { href: hrefOf(target), ariaCurrent: isCurrent ? "page" : null }, ...children);
  const { length } = model.data.cycles;
  const [isCycles, isPath] = [isAboutCycles(route), route.view === "path"];
  return [
    tab({ view: "folder", at: model.home }, !isCycles && !isPath, "Explore"),
    tab({ view: "cycle", at: "1" }, isCycles, "Cycles", length > 0 && el("span.tag.cycle", {}, String(length))),
    tab({ view: "path", at: "" }, isPath, "Path"),
  ];
}
