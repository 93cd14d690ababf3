import { emittedModules } from "@rie/typescript/compiler";
import { textIn } from "../../files/sources-matching.ts";
import type { Attempt } from "../heal.ts";

/**
 * Whether a file, with a `text` that imports `name` from `home`, would close a cycle in which a name is needed while
 * the files load. That compiles, and throws or reads `undefined` when the wrong file loads first.
 */
export async function breaksLoading(
  { file, text }: { readonly file: string; readonly text: string },
  name: string,
  home: string,
  { copy: { host }, transition }: Attempt,
): Promise<boolean> {
  const loaded = new Set([home]);
  for (const next of loaded)
    for (const { load, target } of next === file ? [] : host.importsOf(next))
      if (load === "runtime" && target.kind === "source") loaded.add(target.file);
  if (!loaded.has(file)) return false;

  const read = emittedModules(host.checker, transition.after);
  const names = (await read(file, text)).uses().statements.flatMap(({ names }) => names);
  const uses = names.flatMap(({ local, uses }) => (local === name ? uses : []));
  if (uses.length === 0) return false;
  if (uses.some(({ place }) => place === "load")) return true;
  for (const { from, specifier, load } of host.importersOf(file)) {
    if (load !== "runtime" || !loaded.has(from)) continue;
    const { statements } = (await read(from, textIn(transition.after, from))).uses();
    const isEarly = statements.some(
      ({ request, keyword, names }) =>
        request.specifier === specifier &&
        (keyword === "export" || names.some(({ uses }) => uses.some(({ place }) => place === "load"))),
    );
    if (isEarly) return true;
  }
  return false;
}
