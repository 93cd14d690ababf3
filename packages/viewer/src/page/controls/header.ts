import { type Child, el } from "../dom.ts";
import type { Model } from "../model.ts";
import { go, hrefOf, type Route } from "../route.ts";
import { count } from "../words.ts";
import { picker } from "./picker.ts";

export function header(model: Model, tabs: HTMLElement, onTheme: () => void): HTMLElement {
  const { title, files, imports } = model.data;
  const paths = [...model.folders.map((folder) => `${folder}/`), ...files];
  const open = (path: string): void =>
    go(path.endsWith("/") ? { view: "folder", at: path.slice(0, -1) } : { view: "file", at: path });
  return el(
    "header",
    {},
    el("h1", {}, title),
    el("span.faint.totals", {}, `${count(files.length, "file")} · ${count(imports.length, "import")}`),
    tabs,
    picker("Search files and folders", paths, open),
    themeButton(onTheme),
  );
}

export function tabsFor(model: Model, { view }: Route): Child[] {
  const tab = (route: Route, isCurrent: boolean, ...children: Child[]): Child =>
    el("a", { href: hrefOf(route), ariaCurrent: isCurrent ? "page" : null }, ...children);
  const cycles = model.data.cycles.length;
  return [
    tab({ view: "folder", at: model.home }, view !== "cycle" && view !== "path", "Explore"),
    tab({ view: "cycle", at: "1" }, view === "cycle", "Cycles", cycles > 0 && el("span.tag.cycle", {}, String(cycles))),
    tab({ view: "path", at: "" }, view === "path", "Path"),
  ];
}

/** The theme follows the system's until the button is used. */
function themeButton(onTheme: () => void): HTMLElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;
  const set = (isDark: boolean): void => {
    dataset.theme = isDark ? "dark" : "light";
    button.textContent = isDark ? "Light" : "Dark";
  };
  const change = (isDark: boolean): void => {
    set(isDark);
    onTheme();
  };
  const button = el("button.plain", { title: "Change the theme", onclick: () => change(dataset.theme !== "dark") });
  system.onchange = () => change(system.matches);
  set(system.matches);
  return button;
}
