import type { Cut, Hazard } from "../../data.ts";
import { furtherCuts } from "../chains.ts";
import { type Child, el } from "../dom.ts";
import type { Model } from "../model.ts";
import { commonFolder } from "../paths.ts";
import { go } from "../route.ts";
import { selecting } from "../scenes/selection.ts";
import { count } from "../words.ts";
import { cutEntry, edgeEntry, hazardRoute, hazardSection, namesDetails, sourceEntry } from "./entries.ts";
import { anchor, type Context, notesSection, pathText, row, section } from "./parts.ts";

export function cyclePanel({ model, scene, route }: Context): Child[] {
  const { cycles, files, notes, cycleNotes } = model.data;
  const group = Number(route.at) - 1;
  const rest = [
    hazardSection(model, "Hazards outside every group", model.hazardsOf(undefined)),
    notesSection([...cycleNotes, ...notes]),
  ];
  if (cycles.length === 0)
    return [el("h2", {}, "Cycles"), el("p.faint", {}, `None in ${count(files.length, "file")}.`), ...rest];
  const options = cycles.map((members, place) => {
    const label = `Group ${place + 1}: ${count(members.length, "file")} in ${commonFolder(members) || "."}/`;
    return el("option", { value: String(place + 1), selected: place === group }, label);
  });
  const menu = el("select", { id: "group", ariaLabel: "Cycle group" }, ...options);
  menu.onchange = () => go({ view: "cycle", at: menu.value });
  const cuts = scene.cards
    .flatMap(({ path }) => model.cutsIn(path))
    .sort((a, b) => model.hazardsBy(b).flat().length - model.hazardsBy(a).flat().length);
  const advice = `With ${count(cuts.length, "cut")}, drawn in red, these files have no runtime cycle left.`;
  return [
    menu,
    cuts.length > 0 && el("p.faint", {}, advice),
    hazardSection(model, "Load-order hazards", model.hazardsOf(group)),
    section("Cuts", cuts, (cut) => cutEntry(model, cut), { first: 5 }),
    section("Files", scene.cards, (card) => row(card.label, "", selecting(route, card), card.path)),
    ...rest,
  ];
}

export function hazardPanel(context: Context, hazard: Hazard): Child[] {
  const { model, scene } = context;
  const alike = model.hazardsIn(hazard.file).find((same) => same.includes(hazard)) ?? [];
  const others = alike.filter((other) => other !== hazard);
  const byRequire = "This loop runs through a require() in a function that is called at load. Make that call later.";
  return [
    el("h2", {}, anchor({ view: "file", at: hazard.file }, pathText(hazard.file, `:${hazard.line}`))),
    el("code", {}, hazard.text),
    el("p", {}, hazard.reason),
    el("h3", {}, "What to change"),
    ...(scene.cut ? [...change(model, scene.cut), ...otherLoops(model, hazard, scene.cut)] : [el("p", {}, byRequire)]),
    loopSection(context),
    section("Called at load through", hazard.calls, (call) => sourceEntry(call)),
    section("Some entry points that trigger it", hazard.roots, (at) => anchor({ view: "file", at }, pathText(at))),
    section("The same at other lines", others, (other) => sourceEntry(other, hazardRoute(other)), { first: 3 }),
  ];
}

export function cutPanel(context: Context, cut: Cut): Child[] {
  const { model } = context;
  return [
    el("h2", {}, "What to change"),
    ...change(model, cut),
    loopSection(context),
    hazardSection(model, "Hazards whose loop it breaks", model.hazardsBy(cut)),
  ];
}

export function cycleSection(model: Model, files: readonly string[]): Child {
  const groups = [...new Set(files.flatMap((file) => model.cycleOf(file) ?? []))].sort((a, b) => a - b);
  const cycleRow = (group: number): Child => {
    const members = model.data.cycles[group] ?? [];
    const hazards = model.hazardsOf(group).flat().length;
    const cuts = count(members.flatMap((file) => model.cutsIn(file)).length, "cut");
    const label = el("span.dot.cycle", {}, `Group ${group + 1}: ${count(members.length, "file")}`);
    const figure = hazards > 0 ? `${cuts}, ${count(hazards, "hazard")}` : cuts;
    return row(label, figure, { view: "cycle", at: String(group + 1) });
  };
  return section("Runtime cycles", groups, cycleRow, { first: 4 });
}

function change(model: Model, cut: Cut): Child[] {
  const batch = `[\n${cut.edits.map((edit) => `  ${edit}`).join(",\n")}\n]`;
  return [
    cutEntry(model, cut),
    cut.fix.includes("…") && namesDetails("All the names that it needs at runtime", cut.names),
    cut.edits.length > 0 &&
      el("details", {}, el("summary.lead", {}, "The ready edits, for rie edit"), el("code", {}, batch)),
  ];
}

/** One cut breaks one loop. A file that stays on another can still be entered too early. */
function otherLoops(model: Model, { loop: [file = ""] }: Hazard, first: Cut): Child[] {
  const cuts = furtherCuts(model, file, first);
  const advice = `${file} is on other loops too, so the hazard may stay until ${count(cuts.length, "more cut")} ${cuts.length === 1 ? "is" : "are"} made.`;
  return [
    cuts.length > 0 && el("p.notice", {}, advice),
    section("Cuts of its other loops", cuts, (cut) => cutEntry(model, cut), { first: 2 }),
  ];
}

function loopSection({ scene }: Context): Child {
  const steps = scene.arrows.flatMap(({ edges, isCut }) => edges.map((edge) => ({ edge, isCut })));
  const mark = (): Child => el("p", {}, el("span.tag.cycle", {}, "cut here"));
  const listing = { first: 40, total: count(scene.cards.length, "file") };
  return section("The loop", steps, ({ edge, isCut }) => edgeEntry(edge, isCut && mark()), listing);
}
