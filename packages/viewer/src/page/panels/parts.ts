import { type Child, el } from "../dom.ts";
import { everyKind, type Model } from "../model.ts";
import { hrefOf, type Route } from "../route.ts";
import type { Scene } from "../scenes/scene.ts";
import { series } from "../words.ts";

/** What every panel is made from. */
export interface Context {
  readonly model: Model;
  readonly scene: Scene;
  readonly route: Route;
}

interface Listing {
  /** How many items show before the reader asks for more. */
  readonly first?: number;
  /** For the heading, where an item stands for several things. */
  readonly total?: string;
}

/** A titled list that shows its first items, and more on request. Nothing, when it is empty. */
export function section<T>(
  title: string,
  items: readonly T[],
  render: (item: T) => Child,
  { first = 12, total = items.length.toLocaleString("en") }: Listing = {},
): Child {
  if (items.length === 0) return false;
  const list = el("ul");
  const extend = (size: number): void => {
    const shown = list.children.length;
    const hadFocus = document.activeElement === more;
    list.append(...items.slice(shown, shown + size).map((item) => el("li", {}, render(item))));
    more.hidden = list.children.length === items.length;
    more.textContent = `${(items.length - list.children.length).toLocaleString("en")} more`;
    if (hadFocus) list.children[shown]?.querySelector<HTMLElement>("a, button")?.focus();
  };
  const more = el("button.more", { onclick: () => extend(200) });
  extend(items.length === first + 1 ? items.length : first);
  return el("section", {}, el("h3", {}, title, el("span.faint", {}, total)), list, more);
}

export function row(label: Child, figure: string, route: Route, title = ""): HTMLElement {
  return el("a.row", { href: hrefOf(route), title }, el("span.name", {}, label), el("span.faint", {}, figure));
}

export function anchor(route: Route, ...children: Child[]): HTMLElement {
  return el("a", { href: hrefOf(route) }, ...children);
}

/** The folder recedes, so that the name stands out. */
export function pathText(path: string, suffix = ""): HTMLElement {
  const split = path.lastIndexOf("/", path.length - 2) + 1;
  return el("span.path", {}, el("span.faint", {}, path.slice(0, split)), el("wbr"), path.slice(split) + suffix);
}

export function notesSection(notes: readonly string[]): Child {
  return section("Notes", notes, (note) => el("p.faint", {}, note));
}

/** Stands beside figures that leave some kinds of edge out. */
export function kindsNote({ kinds, data }: Model): Child {
  if (kinds.length === everyKind.length) return false;
  const loads = kinds.filter((kind) => kind !== "link");
  const counted = [
    ...(loads.length > 0 ? [`${series(loads)} imports`] : []),
    ...(kinds.includes("link") && data.links.length > 0 ? ["links"] : []),
  ];
  return el("p.faint", {}, counted.length === 0 ? "Nothing is ticked." : `Counting only ${counted.join(", and ")}.`);
}
