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
