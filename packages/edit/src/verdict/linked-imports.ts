import { backendOf, type Index } from "@rie/indexer";
import { baseNameOf, type ChangeSet, type Diagnostic, directoryOf, type ImportFact, isInside } from "@rie/model";

/**
 * The imports that may lead through a symbolic link which is moved or deleted. Only a compiler follows links, so
 * elsewhere an import counts if it spells the link's name, and is not known to mean something else.
 */
export function importsThroughLinks({ graph, layout }: Index, { links, changes }: ChangeSet): Diagnostic[] {
  const isKept = ({ from, statement }: ImportFact): boolean => {
    const change = changes.find(({ before }) => before?.file === from);
    return !change || change.after?.text.includes(statement) === true;
  };
  return links.flatMap(({ from: link }) => {
    const real = layout.links.get(link);
    if (real === undefined) return [];
    const [stem, folder] = [baseNameOf(link).replace(/(?<=.)\.\w+$/, ""), directoryOf(link)];
    const mayPass = ({ from, specifier, names, target }: ImportFact): boolean => {
      const isSpelt = specifier.split(/[^\p{L}\d_-]+/u).includes(stem);
      if (target.kind !== "source") return isSpelt && !(target.kind === "package" && target.installed);
      if (isInside(target.file, real)) return isSpelt && isInside(from, folder);
      return names.includes(stem) && directoryOf(target.file) === folder;
    };
    return [...graph.allImports()]
      .filter((one) => backendOf(one.from)?.hasCompiler === false && mayPass(one) && isKept(one))
      .map(({ from, line, specifier }): Diagnostic => {
        const message = `"${specifier}" may lead through the link ${link}. Change it in the same batch.`;
        return {
          file: from,
          line,
          start: -1,
          end: -1,
          source: "rie",
          code: "dangling-link",
          message,
          syntactic: false,
        };
      });
  });
}
