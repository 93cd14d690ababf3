import type { RouteFacts } from "../route.ts";
import type { WebFramework } from "../web-framework.ts";

/** The files that can have a hand in building routes. Tests have none. */
export interface Reach {
  /** The frameworks that some file imports. */
  readonly frameworks: readonly WebFramework[];
  /** They import a framework, and show its signs. */
  readonly seeds: ReadonlySet<string>;
  /** The seeds and all that imports them. No other file can get hold of a router, unless it is given one. */
  readonly near: ReadonlySet<string>;
  /** Those of `near` that are traced even if nothing leads to them. Sorted. */
  readonly starts: readonly string[];
  hasSigns(text: string): boolean;
}

export function reachOf(facts: RouteFacts, all: readonly WebFramework[]): Reach {
  const { graph } = facts;
  const seeds = new Set<string>();
  const used = new Set<WebFramework>();
  const bySpecifier = new Map<string, WebFramework[]>();
  for (const { from, specifier, target } of graph.allImports()) {
    if (target.kind === "source") continue;
    const imported = bySpecifier.get(specifier) ?? all.filter(({ traced }) => traced?.imports.test(specifier));
    bySpecifier.set(specifier, imported);
    for (const framework of imported) {
      if (facts.isTest(from) || !framework.traced?.signs.test(facts.text(from) ?? "")) continue;
      used.add(framework);
      seeds.add(from);
    }
  }
  for (const framework of all) {
    for (const file of framework.usersIn?.(facts).filter((one) => !facts.isTest(one)) ?? []) {
      used.add(framework);
      seeds.add(file);
    }
  }
  const importersOf = (file: string): string[] =>
    graph
      .importersOf(file)
      .map(({ from }) => from)
      .filter((from) => !facts.isTest(from));
  const near = new Set(seeds);
  for (const file of near) for (const importer of importersOf(file)) near.add(importer);
  const hasSigns = (text: string): boolean => [...used].some(({ traced }) => traced?.signs.test(text));
  const closest = new Set([...seeds, ...[...seeds].flatMap(importersOf)]);
  const starts = [...near].filter((file) => closest.has(file) || hasSigns(facts.text(file) ?? "")).sort();
  return {
    frameworks: all.filter((framework) => used.has(framework) || !framework.traced),
    seeds,
    near,
    starts,
    hasSigns,
  };
}
