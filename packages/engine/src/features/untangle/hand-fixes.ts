import { some } from "@rie/model";
import type { Dependency, Sources } from "@rie/typescript/compiler";
import type { Fix } from "./result.ts";

export interface HandFix {
  readonly fix: Fix;
  readonly advice: string;
  /** A rough measure of the work. A ready edit costs 1. */
  readonly cost: number;
}

/** The least work that undoes a dependency by hand. `leadsBack` tells whether importing a file would close a loop. */
export function handFix(sources: Sources, dependency: Dependency, leadsBack: (file: string) => boolean): HandFix {
  const { from, to, facts, values } = dependency;
  const names = some(values.map(({ written }) => written.local || "*"));
  if (from === to) return { fix: "remove", cost: 1, advice: "The file imports itself. Use its own names." };
  if (!sources.get(from) || facts.every(({ form }) => form === "require")) {
    const advice = `Import ${to} inside the functions that use it, or move what both files need into a third.`;
    return { fix: "lazy", cost: 3 + 0.1 * Math.min(facts.flatMap(({ names }) => names).length, 10), advice };
  }
  if (values.length === 0)
    return {
      fix: "remove",
      cost: 5,
      advice: `Import ${to} for its effects from a file outside the cycle, such as the entry.`,
    };
  const uses = values.flatMap(({ written }) => written.uses);
  const passesOn = values.some(({ keyword }) => keyword === "export") || facts.some(({ exported }) => exported);
  const moved = movable(sources, dependency, leadsBack);
  const fixes: HandFix[] = [];
  if (moved) {
    const advice = `Move ${some(moved.names, 5)} out of ${some(moved.files)} into a new file: ${moved.names.length > 1 ? "they need" : "it needs"} nothing that leads back here.`;
    fixes.push({ fix: "move_symbol", cost: 1.5 + 0.1 * moved.names.length, advice });
  }
  if (passesOn) {
    fixes.push({ fix: "remove", cost: 8, advice: `Stop re-exporting ${names}, and let its users import from ${to}.` });
  } else if (uses.every(({ place }) => place !== "load")) {
    const waiting = uses.filter(({ place }) => place === "function").length;
    const advice =
      waiting === 0
        ? `Load ${names} with await import(): only async functions use it.`
        : `Load ${names} lazily, or pass it in: only functions use it, ${waiting === 1 ? "once" : `${waiting} times`} where they cannot await.`;
    fixes.push({ fix: "lazy", cost: (waiting === 0 ? 2.5 : 4) + 0.1 * Math.min(uses.length, 20), advice });
  } else {
    const users = some([...new Set(uses.map(({ within }) => within ?? "top-level code"))]).replace(
      "%default",
      "the default export",
    );
    fixes.push({
      fix: "move_symbol",
      cost: 7,
      advice: `Move what needs ${names} at load (${users}) into a file that ${to} does not lead to.`,
    });
  }
  return fixes.reduce((best, fix) => (fix.cost < best.cost ? fix : best));
}

/** The imported declarations with all that they use of their own files, if none of those needs an import that leads back. */
function movable(
  sources: Sources,
  { values }: Dependency,
  leadsBack: (file: string) => boolean,
): { names: string[]; files: string[] } | undefined {
  const names = new Set<string>();
  for (const { home, written } of values) {
    const module = home && sources.get(home.file);
    if (!module || home.local === undefined) return undefined;
    const own = new Set([home.local]);
    for (const name of own) {
      const imported = module.links.bindings.has(name) ? undefined : module.links.imports.get(name);
      const target = imported && sources.targetOf(home.file, imported.request);
      if (target !== undefined && leadsBack(target)) return undefined;
      if (!imported) names.add(name.startsWith("%") ? written.local : name);
      for (const next of module.uses().needs.get(name) ?? []) own.add(next);
    }
  }
  return { names: [...names], files: [...new Set(values.flatMap(({ home }) => home?.file ?? []))] };
}
