import cytoscape, { type Core, type ElementDefinition, type EventObject } from "cytoscape";
import type { Model } from "../model.ts";
import type { Card, Item, Link, Scene } from "../scenes/scene.ts";
import { curveOf, widestBow } from "./curve.ts";
import { type Box, layOut, type Size } from "./layout.ts";
import { labelOf, sizeOf, stylesheet } from "./look.ts";
import { mainLinks } from "./main-links.ts";

const margin = { width: widestBow + 8, height: 12 };
const largestFit = 1.15;

/** Draws one scene at a time with Cytoscape. Only the links on show are given to it, which keeps dense scenes quick. */
export class Canvas {
  boxes: ReadonlyMap<Card, Box> = new Map();
  main: ReadonlySet<Link> = new Set();
  readonly #cy: Core;
  #scene: Scene = { cards: [], links: [] };
  #ids = new Map<Item, string>();

  constructor(container: HTMLElement, on: { select(item: Item | undefined): void; open(card: Card): void }) {
    const still = { autoungrabify: true, autounselectify: true, boxSelectionEnabled: false };
    this.#cy = cytoscape({ container, style: stylesheet(), minZoom: 0.05, maxZoom: 3, ...still });
    this.#cy.on("tap", ({ target }: EventObject) => on.select(target.scratch("_item")));
    this.#cy.on("dbltap", "node", ({ target }: EventObject) => on.open(target.scratch("_item")));
    this.#cy.on("mouseover mouseout", "node, edge", ({ type, target }: EventObject) => {
      const item: Item | undefined = type === "mouseover" ? target.scratch("_item") : undefined;
      container.style.cursor = item ? "pointer" : "";
      container.title = item?.kind === "link" ? `${item.from.label} → ${item.to.label}` : (item?.path ?? "");
    });
  }

  show(scene: Scene, model: Model, marksCycles: boolean): void {
    this.#cy.resize().elements().remove();
    const label = (card: Card): string => labelOf(card, scene.cards.length <= 8 || scene.columns?.length === 1);
    this.#scene = scene;
    this.#ids = new Map([...scene.cards, ...scene.links].map((item, number) => [item, `e${number}`]));
    this.boxes = layOut(scene, (card) => sizeOf(card, label(card)), this.#room());
    this.main = scene.columns ? new Set(scene.links) : mainLinks(scene.links, this.boxes);
    const nodes = Array.from(this.boxes, ([card, { x, y, width, height }]): ElementDefinition => {
      const marks = [
        card === scene.subject && "subject",
        marksCycles && card.files.some((file) => model.cycleOf(file) !== undefined) && "cyclic",
        card.kind === "file" && model.hazardsIn(card.path).length > 0 && "hazard",
      ];
      const data = { id: this.#ids.get(card), label: label(card), width, height };
      return {
        data,
        position: { x, y },
        classes: [card.kind, ...marks.filter(Boolean)].join(" "),
        scratch: { _item: card },
      };
    });
    this.#cy.add(nodes);
    this.fit();
  }

  /** Brings out an item and its links, and fades the rest. */
  choose(chosen: Item | undefined, allLinks: boolean): void {
    const own = this.#scene.links.filter((link) => link === chosen || link.from === chosen || link.to === chosen);
    const near = new Set<Item | undefined>([chosen, ...own.flatMap((link) => [link, link.from, link.to])]);
    const drawn = new Set([...(allLinks ? this.#scene.links : this.main), ...own]);
    this.#cy.batch(() => {
      this.#cy.remove(this.#cy.edges().filter((edge) => !drawn.has(edge.scratch("_item"))));
      const missing = [...drawn].filter((link) => !this.#cy.hasElementWithId(this.#ids.get(link) as string));
      this.#cy.add(missing.map((link) => this.#edge(link)));
      for (const element of this.#cy.elements()) {
        const item: Item = element.scratch("_item");
        element.toggleClass("chosen", item === chosen).toggleClass("aside", chosen !== undefined && !near.has(item));
        if (item.kind === "link")
          element.toggleClass("outgoing", item.from === chosen).toggleClass("incoming", item.to === chosen);
      }
    });
    const box = chosen && this.boxes.get(chosen.kind === "link" ? chosen.from : chosen);
    const { x1, x2, y1, y2 } = this.#cy.extent();
    if (box && (box.x < x1 || box.x > x2 || box.y < y1 || box.y > y2))
      this.#cy.center(this.#cy.getElementById(this.#ids.get(chosen) as string));
  }

  fit(): void {
    const [{ w, h }, { width, height }] = [this.#cy.nodes().boundingBox(), this.#room()];
    this.#cy.zoom(Math.min(width / w, height / h, largestFit)).center(this.#cy.nodes());
  }

  zoom(factor: number): void {
    const renderedPosition = { x: this.#cy.width() / 2, y: this.#cy.height() / 2 };
    this.#cy.zoom({ level: this.#cy.zoom() * factor, renderedPosition });
  }

  restyle(): void {
    this.#cy.style(stylesheet());
  }

  #room(): Size {
    return { width: this.#cy.width() - 2 * margin.width, height: this.#cy.height() - 2 * margin.height };
  }

  #edge(link: Link): ElementDefinition {
    const [from, to] = [this.boxes.get(link.from), this.boxes.get(link.to)] as [Box, Box];
    const data = {
      id: this.#ids.get(link),
      source: this.#ids.get(link.from),
      target: this.#ids.get(link.to),
      width: Math.min(4, 0.9 + 0.15 * Math.sqrt(link.imports.length)),
      curve: curveOf(from, to, this.#scene.columns?.length === 1),
    };
    return { data, classes: link.isCut ? `${link.load} cut` : link.load, scratch: { _item: link } };
  }
}
