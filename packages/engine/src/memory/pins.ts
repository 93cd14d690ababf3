import type { Pin } from "@rie/store";
import { quote } from "./quote.ts";

export const pinLimits = { count: 10, characters: 200 };

export function pinLines(pins: readonly Pin[]): string[] {
  return pins.length === 0 ? [] : ["Pinned rules:", ...pins.map(({ id, text }) => `  ${id}: ${quote(text)}`)];
}
