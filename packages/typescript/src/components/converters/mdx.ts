import type { createMdxLanguagePlugin } from "@mdx-js/language-service";
import { blanks, type Conversion, type Script } from "../conversion.ts";
import { groupRanges } from "./group-ranges.ts";
import { onlyScripts } from "./only-scripts.ts";
import { disjoint, piecesOf, snapshotOf } from "./volar-spans.ts";

let plugin: ReturnType<typeof createMdxLanguagePlugin> | undefined;

/** Frontmatter, comments, formulas and the ids of headings parse only with the plugins that sites commonly add. */
const extensions = /^---\r?\n[\s\S]*?^---|^<!--[\s\S]*?-->|^\$\$[\s\S]*?\$\$|\{#[\w-]+\}/gm;

/** A site's build imports the images that have a relative path. Code is passed over. */
const images = /^ *```[\s\S]*?^ *```|`[^`\n]*`|!\[[^\]\n]*\]\((\.\.?\/[^\s)]+)/dgm;

export async function convert(file: string, text: string): Promise<Conversion> {
  const paths = groupRanges(text, images);
  // Most pages name nothing of the repository, and need no parser.
  if (!/^(?:import|export)\s/m.test(text)) return onlyScripts("", { scripts: [], paths }, undefined);
  plugin ??= (await import("@mdx-js/language-service")).createMdxLanguagePlugin();
  const source = text.replace(extensions, (found, at: number) =>
    found.startsWith("---") && at > 0 ? found : blanks(found),
  );
  const root = plugin.createVirtualCode?.(file, "mdx", snapshotOf(source), { getAssociatedScript: () => undefined });
  const code = root?.embeddedCodes[0];
  if (!root?.ast || !code) {
    // Another plugin may accept it, so it is no error.
    const place = root?.error?.place;
    const start = (place && ("start" in place ? place.start : place).offset) ?? 0;
    const reason = "it does not parse without the site's plugins";
    return onlyScripts(text, { scripts: importParagraphs(source), paths }, { start, reason });
  }
  const scripts = root.ast.children.flatMap(({ type, position }) =>
    String(type) === "mdxjsEsm" ? scriptAt(position?.start.offset ?? 0, position?.end.offset ?? 0) : [],
  );
  return {
    text: code.snapshot.getText(0, code.snapshot.getLength()),
    extension: ".jsx",
    mappings: [],
    map: { scripts, paths, spans: disjoint(code.mappings.flatMap(piecesOf)), checked: [] },
    syntaxErrors: [],
  };
}

function importParagraphs(text: string): Script[] {
  return [...text.matchAll(/^ *(`{3,}|~{3,})[\s\S]*?^ *\1|^import\s.*(?:\r?\n.*\S.*)*/gm)].flatMap((found) =>
    found[1] ? [] : scriptAt(found.index, found.index + found[0].length),
  );
}

function scriptAt(start: number, end: number): Script {
  return { start, end, language: "jsx", runs: "module" };
}
