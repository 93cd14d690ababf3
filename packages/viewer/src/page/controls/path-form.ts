import { el } from "../dom.ts";
import type { Model } from "../model.ts";
import { currentRoute, go, type Route } from "../route.ts";
import type { Control } from "./control.ts";
import { picker } from "./picker.ts";

/** Each key that is typed goes into the address, so the answer is always to what the two boxes hold. */
export function pathForm(model: Model): Control {
  const ask = (change: (route: Route) => Partial<Route>): void => {
    const route = currentRoute(model.home);
    const wasAnswered = model.files.has(route.at) && model.files.has(route.to ?? "");
    go({ view: "path", at: route.at, to: route.to, ...change(route) }, wasAnswered ? "push" : "replace");
  };
  const box = (label: string, end: "at" | "to") => {
    const set = (text: string): void => ask(() => ({ [end]: text }));
    const id = label.toLowerCase();
    const { element, input } = picker({ id, label, paths: [...model.files], keys: ["Enter", "Tab"], pick: set });
    input.placeholder = "A file's name";
    input.addEventListener("input", () => set(input.value));
    return { input, end, parts: [el("label", { htmlFor: id }, label), element] };
  };
  const boxes = [box("From", "at"), box("To", "to")];
  const swap = el("button.plain", { onclick: () => ask(({ at, to = "" }) => ({ at: to, to: at })) }, "Swap");
  const element = el("div.ends", {}, ...boxes.flatMap(({ parts }) => parts), swap);
  return {
    element,
    update(route) {
      element.hidden = route.view !== "path";
      for (const { input, end } of boxes) {
        if (input.value !== route[end]) input.value = route[end] ?? "";
        // Of a path that is too long for its box, the name matters most.
        if (input !== document.activeElement) input.scrollLeft = input.scrollWidth;
      }
    },
  };
}
