import { type Check, count, version } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { isManifest, isTreeSitterFile, linesOf } from "../languages.ts";
import { newSyntaxErrors, syntaxDiagnostic } from "./syntax-errors.ts";

/** RIE's own check: syntax, names, calls and required members. It loads a grammar only for a file that has changed. */
export function checkOf(index: TreeSitterIndex): Check {
  return {
    name: "rie",
    version,
    compiler: "tree-sitter",
    concerns: (file) => isTreeSitterFile(file) || isManifest(file),
    seesAssets: false,
    async changes(changeSet) {
      const { changes } = changeSet;
      const written = changes.flatMap(({ after }) => after?.file ?? []).filter(isTreeSitterFile);
      const leftOut = "Its syntax, names and the number of arguments were checked, but not its types.";
      return {
        mode: "syntax",
        files: changes.flatMap(({ before, after }) => (after ?? before)?.file ?? []).filter(isTreeSitterFile),
        errors: await newSyntaxErrors(changes),
        tolerated: 0,
        covered: new Map(written.map((file) => [file, leftOut])),
        limits: [],
        useSites: async () => (await import("./use-sites.ts")).useSitesOf(index, changeSet),
      };
    },
    async all() {
      const records = [...index.records.values()].filter(({ path, skipped }) => isTreeSitterFile(path) && !skipped);
      const errors = records.flatMap(({ path: file, syntaxError }) => {
        if (!syntaxError) return [];
        const start = linesOf(file, index.store.files.text(file)).startOf(syntaxError.line);
        return syntaxDiagnostic(file, syntaxError, start);
      });
      const files = records.length;
      const notChecked = files > 0 ? [`the types of ${count(files, "file")} in other languages`] : [];
      return { files, errors, limits: [], notChecked };
    },
  };
}
