import { emittedModules } from "../../load-order/emitted-module.ts";
import { textIn } from "../sources-matching.ts";
import type { FixContext } from "./quick-fixes.ts";

/**
 * Whether a file, with a `text` that imports `name` from `home`, would close a cycle in which a name is needed while
 * the files load. That compiles, and throws or reads `undefined` when the wrong file loads first.
 */
export async function breaksLoading(
  { file, text }: { readonly file: string; readonly text: string },
  name: string,
  home: string,
  { service, after }: FixContext,
): Promise<boolean> {
  const loaded = new Set([home]);
  for (const next of loaded)
    for (const { load, target } of next === file ? [] : service.importsOf(next))
      if (load === "runtime" && target.kind === "source") loaded.add(target.file);
  if (!loaded.has(file)) return false;

  const read = emittedModules(service.servers, after);
  const names = (await read(file, text)).uses().statements.flatMap(({ names }) => names);
  const uses = names.flatMap(({ local, uses }) => (local === name ? uses : []));
  if (uses.length === 0) return false;
  if (uses.some(({ place }) => place === "load")) return true;
  for (const { from, specifier, load } of service.importersOf(file)) {
    if (load !== "runtime" || !loaded.has(from)) continue;
    const { statements } = (await read(from, textIn(after, from))).uses();
    const isEarly = statements.some(
      ({ request, keyword, names }) =>
        request.specifier === specifier &&
        (keyword === "export" || names.some(({ uses }) => uses.some(({ place }) => place === "load"))),
    );
    if (isEarly) return true;
  }
  return false;
}

/** Whether loading `home` from `file` comes to a cycle of imports, or back to `file`. */
export function loadsCycle(file: string, home: string, { service }: FixContext): boolean {
  const loaded = new Set([home]);
  const importers = new Map<string, number>();
  const targetsOf = (from: string): string[] =>
    service
      .importsOf(from)
      .flatMap(({ load, target }) => (load === "runtime" && target.kind === "source" ? target.file : []));
  for (const next of loaded)
    for (const target of targetsOf(next)) {
      loaded.add(target);
      importers.set(target, (importers.get(target) ?? 0) + 1);
    }
  // Only without a cycle can every file be taken after all its importers.
  const taken = importers.has(home) ? [] : [home];
  for (const next of taken)
    for (const target of targetsOf(next)) {
      importers.set(target, (importers.get(target) ?? 0) - 1);
      if (importers.get(target) === 0) taken.push(target);
    }
  return loaded.has(file) || taken.length < loaded.size;
}
