import { isEnabled, type Plugin } from "@rie/frameworks";
import { plugins } from "@rie/frameworks/plugins";
import { compareText, type Entry, groupBy, type Link, memoizeWeak } from "@rie/model";
import type { Index } from "../index-view.ts";
import { factsOf } from "./facts.ts";

/** The loads that are no import. They are worked out at first need, and kept for one state of the index. */
export const linksOf = memoizeWeak((index: Index): Links => {
  const facts = factsOf(index);
  const found = new Map<string, Link>();
  for (const plugin of pluginsOf(index)) {
    for (const link of plugin.links?.(facts) ?? []) {
      const key = `${link.from}\0${link.to}\0${link.spelling?.range[1] ?? link.kind}`;
      if (link.from !== link.to && facts.has(link.to) && !found.has(key)) found.set(key, link);
    }
  }
  return new Links([...found.values()]);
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

/** The sources and symbols that tools and frameworks load though no file names them. */
export const entriesOf = memoizeWeak((index: Index): readonly Entry[] =>
  pluginsOf(index).flatMap((plugin) => [...(plugin.entries?.(factsOf(index)) ?? [])]),
);

/** Those that the repository's dependencies switch on. */
export function pluginsOf(index: Index): Plugin[] {
  return plugins.filter((plugin) => isEnabled(plugin, factsOf(index).dependencies));
}
