import { type Sketch, withLineFeeds } from "@rie/model";
import { treeSitterLanguageOf } from "../languages.ts";
import { parseFlat, unflatten } from "./flat-tree.ts";
import { grammarOf } from "./grammar.ts";
import { Sketching } from "./sketcher.ts";

export async function sketchFile(file: string, written: string): Promise<Sketch> {
  const language = treeSitterLanguageOf(file);
  if (!language.sketcher) return [];
  const text = withLineFeeds(written, language.traits);
  const [{ sketcher }, { reader }, grammar] = await Promise.all([
    language.sketcher(),
    language.reader(),
    grammarOf(language.grammar),
  ]);
  const { root } = unflatten(parseFlat(grammar, reader.prepare?.(text) ?? text), grammar);
  return new Sketching(sketcher, text).inside(root);
}
