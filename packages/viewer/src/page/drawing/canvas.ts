import cytoscape, { type Core, type ElementDefinition, type EventObject } from "cytoscape";
import type { Model } from "../model.ts";
import type { Arrow, Card, Item, Scene } from "../scenes/scene.ts";
import { curveOf, widestBow } from "./curve.ts";
import { labelsOf, sizeOf } from "./labels.ts";
import { type Box, layOut, readableZoom, type Size } from "./layout.ts";
import { stylesheet } from "./look.ts";
import { mainArrows } from "./main-arrows.ts";

const margin = { width: widestBow - 4, height: 12 };
const largestFit = 1.15;

interface Listener {
  select(item: Item | undefined): void;
  open(card: Card): void;
  /** Told how many cards are in view, whenever that may have changed. */
  move(inView: number): void;
}

/** Draws one scene at a time with Cytoscape. Only the arrows on show are given to it, which keeps dense scenes quick. */
export class Canvas {
  boxes: ReadonlyMap<Card, Box> = new Map();
  main: ReadonlySet<Arrow> = new Set();
  readonly #cy: Core;
  #scene: Scene = { cards: [], arrows: [] };
  #laidOutFor = "";
  #ids = new Map<Item, string>();

  constructor(container: HTMLElement, on: Listener) {
    const still = { autoungrabify: true, autounselectify: true, boxSelectionEnabled: false };
    this.#cy = cytoscape({ container, style: stylesheet(), minZoom: 0.05, maxZoom: 3, ...still });
    // Cytoscape times a double click by the clock, and so misses one whose first half was slow to draw.
    this.#cy.on("tap", ({ target, originalEvent }: EventObject) => {
      const item: Item | undefined = target.scratch("_item");
      if (originalEvent.detail === 2 && item && item.kind !== "arrow") on.open(item);
      else on.select(item);
    });
    this.#cy.on("dbltap", "node", ({ target, originalEvent }: EventObject) => {
      if (originalEvent.type !== "mouseup") on.open(target.scratch("_item"));
    });
    this.#cy.on("viewport", () => on.move([...this.boxes.values()].filter((box) => this.#isInView(box)).length));
    this.#cy.on("mouseover mouseout", "node, edge", ({ type, target }: EventObject) => {
      const item: Item | undefined = type === "mouseover" ? target.scratch("_item") : undefined;
      container.style.cursor = item ? "pointer" : "";
      container.title = item?.kind === "arrow" ? `${item.from.label} → ${item.to.label}` : (item?.path ?? "");
    });
  }

  show(scene: Scene, model: Model, marksCycles: boolean): void {
    this.#cy.resize().elements().remove();
    this.#laidOutFor = this.#containerSize();
    const labels = labelsOf(scene, this.#room().width / readableZoom);
    const label = (card: Card): string => labels.get(card) ?? "";
    this.#scene = scene;
    this.#ids = new Map([...scene.cards, ...scene.arrows].map((item, number) => [item, `e${number}`]));
    this.boxes = layOut(scene, (card) => sizeOf(card, label(card)), this.#room());
    this.main = scene.subject || scene.isChain ? new Set(scene.arrows) : mainArrows(scene.arrows, this.boxes);
    const nodes = Array.from(this.boxes, ([card, { x, y, width, height }]): ElementDefinition => {
      const marks = [
        card === scene.subject && "subject",
        marksCycles && card.files.some((file) => model.cycleOf(file) !== undefined) && "cyclic",
        (scene.hazard ? card.path === scene.hazard.file : model.hazardsIn(card.path).length > 0) && "hazard",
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
    this.#open();
  }

  isResized(): boolean {
    return this.#containerSize() !== this.#laidOutFor;
  }

  /** Brings out an item and its arrows, and fades the rest. */
  choose(chosen: Item | undefined, allArrows: boolean): void {
    const own = this.#scene.arrows.filter((arrow) => arrow === chosen || arrow.from === chosen || arrow.to === chosen);
    const near = new Set<Item | undefined>([chosen, ...own.flatMap((arrow) => [arrow, arrow.from, arrow.to])]);
    const drawn = new Set([...(allArrows ? this.#scene.arrows : this.main), ...own]);
    this.#cy.batch(() => {
      this.#cy.remove(this.#cy.edges().filter((edge) => !drawn.has(edge.scratch("_item"))));
      const missing = [...drawn].filter((arrow) => !this.#cy.hasElementWithId(this.#ids.get(arrow) as string));
      this.#cy.add(missing.map((arrow) => this.#edge(arrow)));
      for (const element of this.#cy.elements()) {
        const item: Item = element.scratch("_item");
        element.toggleClass("chosen", item === chosen).toggleClass("aside", chosen !== undefined && !near.has(item));
        if (item.kind === "arrow")
          element.toggleClass("outgoing", item.from === chosen).toggleClass("incoming", item.to === chosen);
      }
    });
    const ends = chosen?.kind === "arrow" ? [chosen.from, chosen.to] : [chosen];
    const card = ends.find((end) => end !== this.#scene.subject) ?? ends[0];
    const box = card && this.boxes.get(card);
    if (box && !this.#isInView(box)) this.#bringIntoView(box);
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

  /** All of the scene if it can be read so. Otherwise its whole width, at the subject or at the top. */
  #open(): void {
    this.fit();
    if (this.#cy.zoom() < readableZoom) {
      const { w, y1 } = this.#cy.nodes().boundingBox();
      this.#cy.zoom(Math.max(readableZoom, Math.min(this.#room().width / w, 0.9))).center(this.#cy.nodes());
      this.#cy.pan({ x: this.#cy.pan().x, y: margin.height - y1 * this.#cy.zoom() });
      const subject = this.#scene.subject && this.boxes.get(this.#scene.subject);
      if (subject && !this.#isInView(subject)) this.#bringIntoView(subject);
    }
    this.#cy.emit("viewport");
  }

  #isInView({ x, y }: Box): boolean {
    const { x1, x2, y1, y2 } = this.#cy.extent();
    return x >= x1 && x <= x2 && y >= y1 && y <= y2;
  }

  /** Moves only along an axis on which the box is out of view. */
  #bringIntoView({ x, y }: Box): void {
    const { x1, x2, y1, y2 } = this.#cy.extent();
    const shift = (at: number, low: number, high: number): number =>
      at < low || at > high ? ((low + high) / 2 - at) * this.#cy.zoom() : 0;
    this.#cy.panBy({ x: shift(x, x1, x2), y: shift(y, y1, y2) });
  }

  #containerSize(): string {
    return `${this.#cy.container()?.clientWidth} ${this.#cy.container()?.clientHeight}`;
  }

  #room(): Size {
    return { width: this.#cy.width() - 2 * margin.width, height: this.#cy.height() - 2 * margin.height };
  }

  #edge(arrow: Arrow): ElementDefinition {
    const [from, to] = [this.boxes.get(arrow.from), this.boxes.get(arrow.to)] as [Box, Box];
    // Where all stand in one column, the subject's importers keep to the left, and its imports to the right.
    const side = arrow.to === this.#scene.subject ? "left" : undefined;
    const data = {
      id: this.#ids.get(arrow),
      source: this.#ids.get(arrow.from),
      target: this.#ids.get(arrow.to),
      width: Math.min(4, 0.9 + 0.15 * Math.sqrt(arrow.edges.length)),
      curve: curveOf(from, to, [...this.boxes.values()], this.#scene.isChain ? "straight" : side),
    };
    return { data, classes: arrow.isCut ? `${arrow.load} cut` : arrow.load, scratch: { _item: arrow } };
  }
}
