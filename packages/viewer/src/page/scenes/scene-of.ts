import type { Model } from "../model.ts";
import type { Route } from "../route.ts";
import { cutScene, cycleScene, hazardScene } from "./cycle.ts";
import { fileScene } from "./file.ts";
import { folderScene } from "./folder.ts";
import { pathScene } from "./path.ts";
import { missing, type Scene } from "./scene.ts";

const scenes: Record<Route["view"], (model: Model, route: Route) => Scene> = {
  folder: folderScene,
  files: folderScene,
  file: fileScene,
  cycle: cycleScene,
  hazard: hazardScene,
  cut: cutScene,
  path: pathScene,
  unknown: (_, { at }) => missing(`The address “${at}” names no view of this page.`),
};

export function sceneOf(model: Model, route: Route): Scene {
  return scenes[route.view](model, route);
}

/** Only runtime imports make a cycle, so these views count no others, whatever is ticked. */
export function isAboutCycles({ view }: Route): boolean {
  return view === "cycle" || view === "hazard" || view === "cut";
}
