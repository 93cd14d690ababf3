import { el, fill } from "../dom.ts";
import { pathText } from "../panels/parts.ts";

const mostOptions = 12;

/** A search box over paths, as an ARIA combobox. Every word must occur, and matches in the name come first. */
export function picker(label: string, paths: readonly string[], pick: (path: string) => void, value = ""): HTMLElement {
  const id = label.replaceAll(" ", "-");
  const list = el("ul.options", { id: `${id}-options`, role: "listbox", hidden: true });
  const input = el("input", { id, role: "combobox", ariaLabel: label, placeholder: label, value, autocomplete: "off" });
  input.spellcheck = false;
  input.setAttribute("aria-controls", list.id);
  let found: string[] = [];
  let active = 0;
  const draw = (isOpen: boolean): void => {
    const options = found.slice(0, mostOptions).map((path, place) => {
      const state = { id: `${id}-${place}`, role: "option", ariaSelected: String(place === active) };
      // Before the box loses the focus, which closes the list.
      return el("li", { ...state, onmousedown: () => choose(path) }, pathText(path));
    });
    const rest = found.length === 0 ? "Nothing matches." : `${found.length - options.length} more: keep typing.`;
    fill(list, [...options, (found.length === 0 || found.length > mostOptions) && el("li.faint", {}, rest)]);
    list.hidden = !isOpen;
    input.ariaExpanded = String(isOpen);
    input.setAttribute("aria-activedescendant", (isOpen && options[active]?.id) || "");
  };
  const choose = (path: string): void => {
    input.value = value;
    found = [];
    draw(false);
    pick(path);
  };
  input.oninput = () => {
    [found, active] = [matches(paths, input.value), 0];
    draw(input.value.trim() !== "");
  };
  input.onfocus = () => input.select();
  input.onblur = () => draw(false);
  input.onkeydown = (event) => {
    const [chosen, shown] = [list.hidden ? undefined : found[active], Math.min(found.length, mostOptions)];
    if (event.key === "Enter" && chosen !== undefined) choose(chosen);
    if (event.key === "Escape") draw(false);
    if ((event.key !== "ArrowDown" && event.key !== "ArrowUp") || shown === 0) return;
    event.preventDefault();
    active = (active + shown + (event.key === "ArrowDown" ? 1 : -1)) % shown;
    draw(true);
  };
  draw(false);
  return el("div.picker", {}, input, list);
}

function matches(paths: readonly string[], query: string): string[] {
  const words = query.toLowerCase().replaceAll("\\", "/").trim().split(/\s+/);
  const last = words.at(-1) ?? "";
  const scored = paths.flatMap((path) => {
    const lower = path.toLowerCase();
    if (!words.every((word) => lower.includes(word))) return [];
    const name = lower.slice(lower.lastIndexOf("/", lower.length - 2) + 1);
    const tests = [name.replace(/[./].*/, "") === last, name.startsWith(last), name.includes(last), true];
    return [{ path, score: tests.indexOf(true) }];
  });
  return scored.sort((a, b) => a.score - b.score || a.path.length - b.path.length).map(({ path }) => path);
}
