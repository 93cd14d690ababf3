import { RieError } from "@rie/model";
import type { Pin } from "@rie/store";
import { orFailure } from "../../session/storage/state-file.ts";
import type { Memory } from "./memory.ts";
import { quote } from "./quote.ts";

export const pinLimits = { count: 10, characters: 200 };

/** For an answer that must not fail with state.db. `notes` then learns why there are none. */
export function pinsBeside({ state }: Memory, notes: Set<string>): Pin[] {
  const pins = state.exists ? orFailure(() => state.read((tables) => tables.pins.all(), { wait: 250 })) : [];
  if (!(pins instanceof RieError)) return pins;
  notes.add(`The pinned rules cannot be shown. ${pins.message} ${pins.hint}`);
  return [];
}

export function pinLines(pins: readonly Pin[]): string[] {
  return pins.length === 0 ? [] : ["Pinned rules:", ...pins.map(({ id, text }) => `  ${id}: ${quote(text)}`)];
}
