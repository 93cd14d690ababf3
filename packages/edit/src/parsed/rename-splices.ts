import { traitsOf } from "@rie/indexer";
import type { ParsedFile } from "@rie/languages";
import { LineMap, type Reference } from "@rie/model";
import type { Splice } from "../plan/splice.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";
import { offsetOf } from "./links.ts";
import type { Relatives } from "./rename-relatives.ts";
import { parsedIn } from "./spans.ts";

/** What a rename changes in one file. */
export async function renameSplices(
  copy: WorkingCopy,
  file: string,
  relatives: Relatives,
  uses: readonly Reference[],
  name: string,
): Promise<Splice[]> {
  const [{ name: old, kind }] = relatives;
  const text = copy.text(file) ?? "";
  const lines = new LineMap(text, traitsOf(file));
  const parsed = await parsedIn(copy, file);
  const { declarations, imports } = parsed.outline;
  const keys = new Set(relatives.filter((one) => one.file === file).map(({ key }) => key));
  const places = new Set(uses.filter((use) => use.file === file).map((use) => offsetOf(lines, use)));
  for (const { key = "", span, entry = -1, at } of declarations) {
    // `import a as a` is how Python offers a name again.
    const isSameAlias = places.has(imports[entry]?.at ?? -1);
    if ((span && keys.has(key)) || isSameAlias) places.add(at);
  }
  const shorthands = file.endsWith(".rs") ? shorthandsIn(parsed, old) : new Set();
  return [...places]
    .filter((start) => text.startsWith(old, start))
    .map((start): Splice => {
      const end = start + old.length;
      if (!shorthands.has(start)) return { start, end, text: name };
      if (kind !== "property") return { start, end, text: `${old}: ${name}` };
      const binding = /\b(?:(?:ref|mut)\s+)+$/.exec(text.slice(Math.max(0, start - 40), start))?.[0] ?? "";
      return { start: start - binding.length, end, text: `${name}: ${binding}${old}` };
    });
}

/** Where one word is both a field and a value, as in Rust's `Point { x }`. */
function shorthandsIn({ uses, outline }: ParsedFile, name: string): Set<number> {
  const namesakes = [...uses, ...outline.declarations].filter((one) => one.name === name);
  const values = new Set(namesakes.filter(({ space }) => space === "value").map(({ at }) => at));
  return new Set(namesakes.filter(({ space, at }) => space === "field" && values.has(at)).map(({ at }) => at));
}
