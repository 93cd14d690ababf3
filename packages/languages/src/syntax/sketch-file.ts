import { type Sketch, withLineFeeds } from "@rie/model";
import { treeSitterLanguageOf } from "../languages.ts";
import { parseTree } from "./parse-file.ts";
import { Sketching } from "./sketcher.ts";

export async function sketchFile(file: string, written: string): Promise<Sketch> {
  const language = treeSitterLanguageOf(file);
  if (!language.sketcher) return [];
  const text = withLineFeeds(written, language.traits);
  const [{ sketcher }, { root }] = await Promise.all([language.sketcher(), parseTree(file, text)]);
  return new Sketching(sketcher, text).inside(root);
}
