import { type Child, el } from "../dom.ts";
import { groupBy } from "../group-by.ts";
import { type Edge, everyKind, type Model } from "../model.ts";
import { distinctNames } from "../paths.ts";
import { hrefOf, type Route } from "../route.ts";
import type { Arrow, Card } from "../scenes/scene.ts";
import { selecting } from "../scenes/selection.ts";
import { count } from "../words.ts";
import { cycleSection } from "./cycle.ts";
import { cutNote, edgeEntry, hazardEntry, hazardSection, targetNote } from "./entries.ts";
import { type Context, kindsNote, pathText, row, section } from "./parts.ts";

/** The end of an edge at which a neighbour lies. */
type End = "from" | "to";

export function arrowPanel({ model, route: { only } }: Context, { from, to, edges }: Arrow): Child[] {
  const shown = edges.filter((edge) => !only || edge.from === only || edge.to === only);
  const nameOf = (card: Card): string =>
    only && card.kind === "folder" && card.files.includes(only) ? only : card.label;
  const render = (edge: Edge): Child => edgeEntry(edge, targetNote(edge), cutNote(model.cutOf(edge)));
  return [
    el("h2", {}, `${nameOf(from)} → ${nameOf(to)}`),
    kindsNote(model),
    section("Lines", shown, render, { first: 40 }),
  ];
}

export function cardPanel(context: Context, card: Card): Child[] {
  const { model, scene, route } = context;
  const [isFile, isSubject] = [card.kind === "file", card === scene.subject];
  if (scene.subject && !isFile) return partPanel(context, card, scene.subject);
  return [
    el("h2", {}, pathText(card.path)),
    el("p.faint", {}, summaryOf(model, card.files)),
    kindsNote(model),
    el(
      "div.actions",
      {},
      !isSubject && action("Open", card.opens),
      isFile && action("Path from here", { view: "path", at: card.path }),
      isFile && action("Path to here", { view: "path", at: "", to: card.path }),
    ),
    isSubject && route.line ? lineSection(model, card.path, route.line) : false,
    isFile && hazardSection(model, "Load-order hazards", model.hazardsIn(card.path)),
    neighbours(context, card, "to"),
    neighbours(context, card, "from"),
    cycleSection(model, card.files),
  ];
}

/** Beside a file, a folder's card stands only for that file's neighbours in it. */
function partPanel(context: Context, card: Card, subject: Card): Child[] {
  const arrows = context.scene.arrows.filter(({ from, to }) => from === card || to === card);
  const part = { ...context, scene: { ...context.scene, arrows } };
  return [
    el("h2", {}, pathText(card.path)),
    kindsNote(context.model),
    el("div.actions", {}, action("Open", card.opens)),
    neighbours(part, subject, "to", `Imports of ${subject.label} here`),
    neighbours(part, subject, "from", `Importers of ${subject.label} here`),
  ];
}

function action(label: string, target: Route): Child {
  return el("a.plain", { href: hrefOf(target) }, label);
}

/** A file that imports itself is its own neighbour, but what stays inside a folder does not count. */
export function summaryOf(model: Model, files: readonly string[]): string {
  const inside = new Set(files.length > 1 ? files : []);
  const phrase = (end: End, edges: readonly Edge[]): string => {
    const crossing = edges.filter((edge) => !inside.has(edge[end]));
    return `${titleOf(end, crossing)} ${count(filesAt(end, crossing), inside.size > 0 ? "other file" : "file")}`;
  };
  const outgoing = files.flatMap((file) => model.edgesFrom(file));
  const incoming = files.flatMap((file) => model.edgesTo(file));
  const size = files.length === 1 ? [] : [count(files.length, "file")];
  const isAll = inside.size === model.files.size;
  return [...size, ...(isAll ? [] : [phrase("to", outgoing), phrase("from", incoming)])].join(" · ");
}

/** The figures count files, however few cards those are drawn as. */
function neighbours({ scene, route }: Context, card: Card, end: End, heading?: string): Child {
  const arrows = scene.arrows.filter((arrow) => arrow[end === "to" ? "from" : "to"] === card);
  const edges = arrows.flatMap((arrow) => arrow.edges);
  const isWhole = card === scene.subject && !route.importers && !route.imports;
  const title = heading ?? `${titleOf(end, edges)}${isWhole ? "" : ", in this picture"}`;
  const listing = { total: count(filesAt(end, edges), "file") };
  const dot = (name: string): Child => el(`span.dot.${end}`, {}, name);
  if (!scene.subject) {
    const sized = arrows.map((arrow) => ({ arrow, size: filesAt(end, arrow.edges) })).sort((a, b) => b.size - a.size);
    const render = ({ arrow, size }: (typeof sized)[number]): Child => {
      const { kind, label, path } = arrow[end];
      const figure = kind === "folder" ? count(size, "file") : arrow.load;
      return row(dot(label), arrow.isCut ? "cut" : figure, selecting(route, arrow), path);
    };
    return section(title, sized, render, listing);
  }
  const files = arrows.flatMap((arrow) =>
    Array.from(
      groupBy(arrow.edges, (edge) => edge[end]),
      ([file, own]) => ({ arrow, file, own }),
    ),
  );
  const names = distinctNames(files.map(({ file }) => file));
  const nameOf = (file: string): string => names.get(file) ?? "";
  files.sort((a, b) => nameOf(a.file).localeCompare(nameOf(b.file)));
  const render = ({ arrow, file, own }: (typeof files)[number]): Child => {
    const kind = everyKind.find((strongest) => own.some(({ load }) => load === strongest)) ?? "";
    const only = arrow[end].kind === "folder" ? file : "";
    return row(dot(nameOf(file)), arrow.isCut ? "cut" : kind, selecting(route, arrow, only), file);
  };
  return section(title, files, render, listing);
}

function titleOf(end: End, edges: readonly Edge[]): string {
  const hasLinks = edges.some(({ load }) => load === "link");
  if (end === "to") return hasLinks ? "Imports or loads" : "Imports";
  return hasLinks ? "Imported or loaded by" : "Imported by";
}

function filesAt(end: End, edges: readonly Edge[]): number {
  return new Set(edges.map((edge) => edge[end])).size;
}

/** What a search for `path:line` points at. */
function lineSection(model: Model, file: string, line: string): Child {
  const isHere = (one: { readonly line: number }): boolean => String(one.line) === line;
  const edges = model.edgesFrom(file, everyKind).filter(isHere);
  const hazards = model.hazardsIn(file).flat().filter(isHere);
  if (edges.length + hazards.length === 0)
    return el("p.notice", {}, `Line ${line} starts no hazard, link or import of a source.`);
  const entries = [
    ...hazards.map((hazard) => () => hazardEntry(model, [hazard])),
    ...edges.map((edge) => () => edgeEntry(edge, targetNote(edge), cutNote(model.cutOf(edge)))),
  ];
  return section(`Line ${line}`, entries, (render) => render());
}
