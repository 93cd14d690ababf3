import type { Hazard, Import } from "../../data.ts";
import { type Child, el } from "../dom.ts";
import type { Model } from "../model.ts";
import { hrefOf } from "../route.ts";
import type { Item, Scene } from "../scenes/scene.ts";

/** What every panel is made from. */
export interface Context {
  readonly model: Model;
  readonly scene: Scene;
  select(item: Item | undefined): void;
}

/** A titled list that shows `first` items, and more on request. Nothing, when it is empty. */
export function section<T>(title: string, items: readonly T[], render: (item: T) => Child, first = 40): Child {
  if (items.length === 0) return false;
  const list = el("ul");
  const extend = (size: number): void => {
    const shown = list.children.length;
    list.append(...items.slice(shown, shown + size).map((item) => el("li", {}, render(item))));
    more.hidden = list.children.length === items.length;
    more.textContent = `${(items.length - list.children.length).toLocaleString("en")} more`;
    if (shown > 0) list.children[shown]?.querySelector<HTMLElement>("a, button")?.focus();
  };
  const more = el("button.more", { onclick: () => extend(200) });
  extend(first);
  return el("section", {}, el("h3", {}, title, el("span.faint", {}, items.length.toLocaleString("en"))), list, more);
}

export function row(label: Child, figure: string, action: string | (() => void)): HTMLElement {
  const children = [el("span.name", {}, label), el("span.faint", {}, figure)];
  return typeof action === "string"
    ? el("a.row", { href: action }, ...children)
    : el("button.row", { onclick: action }, ...children);
}

/** The folder recedes, so that the name stands out. */
export function pathText(path: string, suffix = ""): HTMLElement {
  const split = path.lastIndexOf("/", path.length - 2) + 1;
  return el("span.path", {}, el("span.faint", {}, path.slice(0, split)), el("wbr"), path.slice(split) + suffix);
}

export function importLine(model: Model, one: Import, onShow?: () => void): HTMLElement {
  const cut = model.cutOf(one);
  return el(
    "div.entry",
    {},
    el("div.place", {}, placeOf(one.from, one.line, onShow), el(`span.tag.${one.load}`, {}, one.load)),
    el("code", {}, one.statement),
    cut && el("p", {}, el("span.tag.cycle", {}, "cut"), " ", cut.fix),
  );
}

export function hazardLine({ file, line, text, reason }: Hazard, onShow?: () => void): HTMLElement {
  return el(
    "div.entry",
    {},
    el("div.place", {}, placeOf(file, line, onShow), el("span.tag.hazard", {}, "hazard")),
    el("code", {}, text),
    el("p", {}, reason),
  );
}

/** Leads to the file's own scene, unless there is something to show in this one. */
function placeOf(file: string, line: number, onShow: (() => void) | undefined): HTMLElement {
  const text = pathText(file, `:${line}`);
  return onShow ? el("button", { onclick: onShow }, text) : el("a", { href: hrefOf({ view: "file", at: file }) }, text);
}
