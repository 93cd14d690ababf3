import type { Model } from "../model.ts";
import { commonFolder, distinctNames, folderOf } from "../paths.ts";
import type { Route } from "../route.ts";
import { cardsIn, isUnder, looseLabel } from "./folder.ts";
import { arrowsOf, type Card, fileCard, missing, type Scene } from "./scene.ts";

/** More neighbours than this on one side are drawn by folder. */
const mostNeighbours = 20;

type Side = "importers" | "imports";

/** A file between its importers and its imports. A file that is both stands on both sides. */
export function fileScene(model: Model, route: Route): Scene {
  const { at: file } = route;
  if (!model.files.has(file)) return missing(`There is no file “${file}” in this graph.`);
  const part = route.importers || route.imports;
  const isShown = (side: Side, other: string): boolean => !part || (part === route[side] && isUnder(other, part));
  const incoming = model.edgesTo(file).filter(({ from }) => from !== file && isShown("importers", from));
  const outgoing = model.edgesFrom(file).filter(({ to }) => (to === file ? !part : isShown("imports", to)));
  if (part && incoming.length + outgoing.length === 0)
    return missing(`By what is ticked, “${file}” has no ${route.importers ? "importers" : "imports"} in “${part}”.`);
  const before = sideOf(file, "importers", new Set(incoming.map(({ from }) => from)));
  const after = sideOf(file, "imports", new Set(outgoing.map(({ to }) => to)));
  const names = distinctNames([file, ...[...before, ...after].map(({ path }) => path)]);
  const named = (card: Card): Card => {
    const name = names.get(card.path) ?? "";
    return { ...card, label: card.kind === "folder" && name.endsWith("*") ? looseLabel(folderOf(name)) : name };
  };
  const [importers, subject, imports] = [before.map(named), named(fileCard(file, "")), after.map(named)];
  const arrows = [
    ...arrowsOf(model, incoming, importers, [subject]),
    ...arrowsOf(model, outgoing, [subject], [subject, ...imports]),
  ];
  return { cards: [...importers, subject, ...imports], arrows, subject };
}

/** A folder's card stands only for the neighbours in it, and so opens as those. */
function sideOf(file: string, side: Side, neighbours: ReadonlySet<string>): Card[] {
  const files = [...neighbours].filter((other) => other !== file).sort();
  const cards =
    files.length <= mostNeighbours ? files.map((other) => fileCard(other, "")) : cardsIn(commonFolder(files), files, 4);
  return cards
    .map((card): Card => {
      if (card.files.length === 1) return fileCard(card.files[0] as string, "");
      return { ...card, opens: { view: "file", at: file, [side]: card.path } };
    })
    .map((card) => ({ ...card, id: `${side === "importers" ? "in" : "out"}:${card.id}` }));
}
