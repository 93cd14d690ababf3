import { groupBy } from "@rie/model";
import { listed } from "../plan/places.ts";
import type { Verdict } from "../verdict/judge.ts";
import type { Warning } from "./warning.ts";

/** One warning for each cause of doubt. */
export function doubtWarnings({ doubts }: Verdict): Warning[] {
  return [...groupBy(doubts, ({ message }) => message)].map(([cause, own]) => {
    const places = [...new Set(own.map(({ file, line }) => `${file}:${line}`))];
    return { kind: "unchecked", message: `${cause}: ${listed(places)}.`, places };
  });
}
