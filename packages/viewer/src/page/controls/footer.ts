import { el } from "../dom.ts";
import type { Model } from "../model.ts";
import { currentRoute, go } from "../route.ts";
import { count } from "../words.ts";
import type { Control } from "./control.ts";
import { keyHelp } from "./keys.ts";

/** `mainArrows` is how many are drawn unless all are asked for. */
export function footer(model: Model, canvas: { mainArrows(): number; fit(): void }): Control {
  const onchange = (): void => go({ ...currentRoute(model.home), arrows: box.checked ? "all" : "" }, "replace");
  const [box, text] = [el("input", { type: "checkbox", name: "arrows", onchange }), el("span")];
  const all = el("label", { title: "A selected card always shows all its arrows" }, box, text);
  const key = [el("span.dot.cycle", {}, "cycle"), el("span.dot.hazard", {}, "hazard"), el("span.cut", {}, "cut")];
  const fit = el("button.plain", { title: "0 fits, + and - zoom", onclick: canvas.fit }, "Fit");
  return {
    element: el("div.bar.foot", {}, el("span.faint.help", {}, keyHelp), ...key, fit, all),
    update(route, { arrows }) {
      all.hidden = canvas.mainArrows() === arrows.length;
      box.checked = route.arrows === "all";
      text.textContent = `Show all ${count(arrows.length, "arrow")}, not just ${canvas.mainArrows()}`;
    },
  };
}
