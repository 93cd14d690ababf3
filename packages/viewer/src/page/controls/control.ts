import type { Route } from "../route.ts";
import type { Scene } from "../scenes/scene.ts";

/** A part of the frame. It holds no state: it changes the address, and is then told what that says. */
export interface Control {
  readonly element: HTMLElement;
  update(route: Route, scene: Scene): void;
}
