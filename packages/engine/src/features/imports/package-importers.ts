import { type Index, type Miss, nearSpellings, unseenCodeNotes } from "@rie/indexer";
import type { Digraph, ImportFact } from "@rie/model";
import { pageAll } from "../../text/paging.ts";
import { packagesOf } from "./other-imports.ts";
import { type RelatedFiles, type RelatedInput, walk } from "./related-files.ts";

/** Who imports a package, one of its subpaths, or a built-in module. A workspace package's name works too. */
export function packageImporters(index: Index, name: string, input: RelatedInput): RelatedFiles | Miss {
  const { graph } = index;
  const bare = (text: string): string => text.replace(/^node:/, "");
  const matches = ({ specifier, target }: ImportFact): boolean =>
    `${bare(specifier)}/`.startsWith(`${bare(name)}/`) || (target.kind === "package" && target.name === name);
  const all = graph.allImports();
  const imports = all.filter((fact) => !fact.specifier.startsWith(".") && matches(fact));
  if (imports.length === 0) {
    const similar_names = nearSpellings(
      name,
      packagesOf(all).map((entry) => entry.name),
    );
    const isWhole = unseenCodeNotes(index.layout).length === 0;
    return {
      target: name,
      file_indexed: false,
      similar_names,
      reason: isWhole
        ? `No indexed file imports "${name}". The search was exhaustive.`
        : `RIE knows no file or import "${name}". Imports of libraries are not indexed in every language here, so search the text.`,
    };
  }
  const named = imports.filter(({ names }) => input.imported_name === undefined || names.includes(input.imported_name));
  const imported_by = walk(
    "",
    input.depth,
    (loads): Digraph<ImportFact> => ({
      edgesOf: (file) =>
        file === ""
          ? loads.flatMap((load) => named.filter((fact) => fact.load === load))
          : graph.backward(loads).edgesOf(file),
      endOf: ({ from }) => from,
    }),
  );
  const lists = { imports: [], imported_by, packages: [], assets: [], unresolved: [] };
  return { file_indexed: true, package: name, ...pageAll(lists, input), total: imported_by.length };
}
