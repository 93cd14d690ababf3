import type { EdgeSingular, StylesheetJson } from "cytoscape";
import type { Curve } from "./curve.ts";
import { font, fontSize } from "./labels.ts";

/** The colours come from the page's own styles, so that the canvas follows the theme. */
export function stylesheet(): StylesheetJson {
  const page = getComputedStyle(document.documentElement);
  const colour = (name: string): string => page.getPropertyValue(`--${name}`).trim();
  const line = (name: string): object => ({ "line-color": colour(name), "target-arrow-color": colour(name) });
  const card = (name: string): object => ({
    "background-color": colour(`${name}-fill`),
    "border-color": colour(`${name}-border`),
  });
  const curve = (key: keyof Curve) => (edge: EdgeSingular) => edge.data("curve")[key];
  const dot = `<svg xmlns="http://www.w3.org/2000/svg" width="28" height="28"><circle cx="14" cy="14" r="14" fill="${colour("cycle")}"/></svg>`;
  const rules: Record<string, object> = {
    core: { "active-bg-opacity": 0 },
    node: {
      ...card("file"),
      shape: "round-rectangle",
      "corner-radius": 6,
      width: "data(width)",
      height: "data(height)",
      "border-width": 1,
      label: "data(label)",
      color: colour("text"),
      "font-family": font,
      "font-size": fontSize,
      "text-valign": "center",
      "overlay-opacity": 0,
    },
    "node.folder": { ...card("folder"), "font-weight": 600 },
    "node.cyclic": {
      "background-image": `data:image/svg+xml,${encodeURIComponent(dot)}`,
      "background-width": 7,
      "background-height": 7,
      "background-position-x": 8,
      "text-margin-x": 4,
    },
    "node.hazard": { ...card("hazard"), "border-width": 1.5 },
    "node.subject": { "border-width": 2, "border-color": colour("accent") },
    edge: {
      ...line("arrow"),
      width: "data(width)",
      "line-opacity": 0.7,
      "curve-style": "unbundled-bezier",
      "edge-distances": "endpoints",
      "source-endpoint": curve("start"),
      "target-endpoint": curve("end"),
      "control-point-weights": curve("weights"),
      "control-point-distances": curve("distances"),
      "target-arrow-shape": "triangle",
      "arrow-scale": 0.75,
      "overlay-opacity": 0,
    },
    "edge:loop": {
      "source-endpoint": "outside-to-node",
      "target-endpoint": "outside-to-node",
      "control-point-distances": 50,
    },
    "edge.lazy": { "line-style": "dashed", "line-dash-pattern": [8, 5] },
    "edge.erased": { "line-style": "dashed", "line-dash-pattern": [2, 3] },
    "edge.link": { ...line("loaded"), "line-style": "dashed", "line-dash-pattern": [9, 3, 2, 3] },
    "edge.outgoing": { ...line("accent"), "line-opacity": 0.9, "z-index": 2 },
    "edge.incoming": { ...line("incoming"), "line-opacity": 0.9, "z-index": 2 },
    "edge.cut": { ...line("cycle"), "line-opacity": 0.8, "z-index": 3 },
    "edge.chosen": { ...line("accent"), "line-opacity": 1, "z-index": 4, width: 3 },
    "node.chosen": { "background-color": colour("accent"), "border-color": colour("accent"), color: colour("canvas") },
    "node.aside": {
      "text-opacity": 0.4,
      "background-image-opacity": 0.3,
      "border-opacity": 0.3,
      "background-color": colour("canvas"),
    },
    "edge.aside": { "line-opacity": 0.1 },
  };
  return Object.entries(rules).map(([selector, style]) => ({ selector, style }));
}
