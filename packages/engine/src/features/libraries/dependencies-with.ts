import { type Index, named } from "@rie/indexer";
import { withLibraries } from "./with-libraries.ts";

const mostSuggested = 4;

/** The dependencies that have a name which the repository lacks. Those from which it imports that name come first. */
export async function dependenciesWith(index: Index, dotted: string): Promise<string[]> {
  const [name = "", member] = dotted.split(".");
  if (!/^[\w$]+$/.test(name) || named(index, name).length > 0) return [];
  const imported = index.held.graph
    .allImports()
    .flatMap(({ target, names }) =>
      target.kind === "package" && target.installed && names.includes(name) ? target.name : [],
    );
  const declaring = await withLibraries(index, undefined, async (all) =>
    all.flatMap((libraries) => [
      ...(member === undefined ? [] : libraries.names().filter((one) => one === name)),
      ...libraries.declaring(name),
    ]),
  );
  const rank = (one: string): number => Number(!imported.includes(one));
  return [...new Set(declaring)].sort((a, b) => rank(a) - rank(b)).slice(0, mostSuggested);
}
