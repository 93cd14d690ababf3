import { compareText } from "@rie/model";
import type { EventFilter, EventSum, StateTables } from "@rie/store";
import type { Config } from "../../../session/settings/config.ts";

/** The counts of a period. Every figure in tokens is an estimate, by `method`. */
export interface Usage {
  readonly calls: number;
  readonly operations: Record<string, number>;
  readonly events: Record<string, number>;
  /** Of summaries. Absent when none was asked for. */
  readonly cache_hit_ratio?: number;
  readonly edits: Record<"written" | "blocked" | "refused" | "healed", number>;
  readonly top_files: { readonly file: string; readonly reads: number; readonly tokens_saved: number }[];
  readonly tokens_served: number;
  readonly tokens_saved: number;
  readonly tokens_per_minute: number;
  /** For one connection, with the setting `contextBudget`. The time is absent while nothing is served. */
  readonly budget?: { readonly tokens: number; readonly tokens_left: number; readonly minutes_left?: number };
  /** With the setting `pricePerMillionTokens`. */
  readonly cost?: { readonly served: number; readonly saved: number };
  readonly method: string;
}

const method =
  "Tokens are estimates: the characters of RIE's answers ÷ 4. A saving is a file's length less what was served in its place, once a connection.";

const topFiles = 5;

/** `running` tells that the period reaches up to now, and not only to its last event. */
export function usageOf({ events }: StateTables, filter: EventFilter, running: boolean, config: Config): Usage {
  const sums = events.sums(filter);
  const of = (...kinds: string[]): EventSum[] => sums.filter(({ kind }) => kinds.includes(kind));
  const times = (kind: string): number => of(kind).reduce((sum, { count }) => sum + count, 0);
  const tokens = (some: readonly EventSum[]): number =>
    Math.max(0, Math.round(some.reduce((sum, { amount }) => sum + amount, 0) / 4));
  const mostFirst = (some: readonly EventSum[]): EventSum[] =>
    some.toSorted((a, b) => b.count - a.count || compareText(a.subject, b.subject));

  const [served, saved] = [tokens(of("call", "heartbeat")), tokens(of("read"))];
  const start = of("call").reduce((time, { first }) => Math.min(time, first), Date.now());
  const end = running ? Date.now() : of("call").reduce((time, { last }) => Math.max(time, last), start);
  // A few quick calls are no rate to go by.
  const rate = served / Math.max(1, (end - start) / 60_000);
  const lookUps = times("cache_hit") + times("cache_miss");
  const { contextBudget, pricePerMillionTokens: price } = config;
  return {
    calls: times("call"),
    operations: Object.fromEntries(mostFirst(of("call")).map(({ subject, count }) => [subject, count])),
    events: Object.fromEntries([...new Set(sums.map(({ kind }) => kind))].sort().map((kind) => [kind, times(kind)])),
    ...(lookUps > 0 ? { cache_hit_ratio: times("cache_hit") / lookUps } : {}),
    edits: {
      written: times("edit_written"),
      blocked: times("edit_blocked"),
      refused: times("edit_refused"),
      healed: times("edit_healed"),
    },
    top_files: mostFirst(of("read").filter(({ subject }) => subject !== ""))
      .slice(0, topFiles)
      .map((sum) => ({ file: sum.subject, reads: sum.count, tokens_saved: tokens([sum]) })),
    tokens_served: served,
    tokens_saved: saved,
    tokens_per_minute: Math.round(rate),
    ...(contextBudget && filter.connection ? { budget: budgetOf(contextBudget, served, rate) } : {}),
    ...(price === undefined ? {} : { cost: { served: (served * price) / 1e6, saved: (saved * price) / 1e6 } }),
    method,
  };
}

function budgetOf(tokens: number, served: number, rate: number): NonNullable<Usage["budget"]> {
  const tokens_left = Math.max(0, tokens - served);
  return { tokens, tokens_left, ...(rate > 0 ? { minutes_left: Math.round(tokens_left / rate) } : {}) };
}
