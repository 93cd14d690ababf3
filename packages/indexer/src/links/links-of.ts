import { type Facts, isEnabled, type Plugin } from "@rie/frameworks";
import { plugins } from "@rie/frameworks/plugins";
import { compareText, groupBy, type Link, memoizeWeak } from "@rie/model";
import type { Index } from "../index-view.ts";
import { factsOf } from "./facts.ts";

/** The loads that are no import. They are worked out at first need, and kept for one state of the index. */
export const linksOf = memoizeWeak(
  (index: Index): Links => new Links(linksIn(factsOf(index)).filter(({ kind }) => kind !== "listing")),
);

/** Listings too, which only a move cares about. */
export const linksIn = memoizeWeak((facts: Facts): readonly Link[] => {
  const found = new Map<string, Link>();
  for (const plugin of plugins.filter((one) => isEnabled(one, facts.dependencies))) {
    for (const link of plugin.links?.(facts) ?? []) {
      const { from, to, spelling, kind, name, nameAt } = link;
      const key = `${from}\0${to}\0${spelling?.range[1] ?? nameAt ?? `${kind} ${name && `${name} ${link.line}`}`}`;
      if (from !== to && facts.has(to) && !found.has(key)) found.set(key, link);
    }
  }
  return [...found.values()];
});

export class Links {
  /** By file and line. */
  readonly all: readonly Link[];
  readonly #from: ReadonlyMap<string, readonly Link[]>;
  readonly #to: ReadonlyMap<string, readonly Link[]>;

  constructor(links: readonly Link[]) {
    this.all = links.toSorted((a, b) => compareText(a.from, b.from) || a.line - b.line || compareText(a.to, b.to));
    this.#from = groupBy(this.all, ({ from }) => from);
    this.#to = groupBy(this.all, ({ to }) => to);
  }

  from(file: string): readonly Link[] {
    return this.#from.get(file) ?? [];
  }

  to(file: string): readonly Link[] {
    return this.#to.get(file) ?? [];
  }
}

/** Those that the repository's dependencies switch on. */
export function pluginsOf(index: Index): Plugin[] {
  return plugins.filter((plugin) => isEnabled(plugin, factsOf(index).dependencies));
}
