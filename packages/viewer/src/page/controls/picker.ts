import { el, fill } from "../dom.ts";
import { pathText } from "../panels/parts.ts";
import { type Matches, matches } from "./matches.ts";

const mostOptions = 50;

interface Options {
  readonly id: string;
  readonly label: string;
  readonly paths: readonly string[];
  /** The keys that take the marked option. */
  readonly keys: readonly string[];
  pick(path: string, line: string): void;
}

/** A search box over paths, as an ARIA combobox. */
export function picker({ id, label, paths, keys, pick }: Options): { element: HTMLElement; input: HTMLInputElement } {
  const list = el("ul.options", { id: `${id}-options`, role: "listbox", tabIndex: -1, hidden: true });
  const input = el("input", { id, role: "combobox", ariaLabel: label, placeholder: label, autocomplete: "off" });
  Object.assign(input, { spellcheck: false, autocapitalize: "off" });
  input.setAttribute("aria-controls", list.id);
  let found: Matches | undefined;
  let active = 0;
  const draw = (): void => {
    const { paths: all = [], line } = found ?? {};
    const options = all.slice(0, mostOptions).map((path, place) => {
      const state = { id: `${id}-${place}`, role: "option", ariaSelected: String(place === active) };
      return el("li", { ...state, onclick: () => choose(path) }, pathText(path, line && `:${line}`));
    });
    const rest = all.length === 0 ? "Nothing matches." : `${all.length - options.length} more: keep typing.`;
    fill(list, [...options, (all.length === 0 || all.length > mostOptions) && el("li.faint", {}, rest)]);
    list.hidden = !found;
    input.ariaExpanded = String(!list.hidden);
    input.setAttribute("aria-activedescendant", options[active]?.id ?? "");
    options[active]?.scrollIntoView({ block: "nearest" });
  };
  const search = (query: string): void => {
    [found, active] = [query.trim() === "" ? undefined : matches(paths, query), 0];
    draw();
  };
  const choose = (path: string): void => {
    const line = found?.line ?? "";
    search("");
    pick(path, line);
  };
  // The box keeps the focus, since losing it closes the list.
  list.onmousedown = (event) => event.preventDefault();
  input.addEventListener("input", () => search(input.value));
  addEventListener("popstate", () => search(""));
  input.onfocus = () => input.select();
  input.onblur = () => search("");
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!found && (step || event.key === "Enter")) return search(input.value);
    const [chosen, shown] = [found?.paths[active], Math.min(found?.paths.length ?? 0, mostOptions)];
    if (chosen === undefined || event.isComposing) return;
    if (keys.includes(event.key)) choose(chosen);
    if (!step) return;
    event.preventDefault();
    active = (active + shown + step) % shown;
    draw();
  };
  draw();
  return { element: el("div.picker", {}, input, list), input };
}
