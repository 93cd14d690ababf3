import type { Range } from "../conversion.ts";
import { groupRanges } from "./group-ranges.ts";

const quoted = String.raw`(?:"([^"\n]*)"|'([^'\n]*)')`;
const token = new RegExp(
  [
    String.raw`/\*[\s\S]*?\*/`,
    String.raw`\burl\(\s*(?:${quoted}|([^\s"')]+))\s*\)`,
    String.raw`@(?:import|use|forward|require|reference|config|plugin)\s*(?:\([\w\s,]*\)\s*)?${quoted}`,
    // The further paths of Sass's `@import "a", "b"`.
    String.raw`,(?<=@import\s*["'][^;\n]*["']\s*,)\s*${quoted}`,
    String.raw`(?:\bcomposes\s*:|@value\s)[^;"'}]*\sfrom\s*${quoted}`,
    String.raw`"[^"\n]*"|'[^'\n]*'|//.*`,
  ].join("|"),
  "dg",
);

/** The paths in a style block, whether it is CSS, Sass, Less or Stylus. */
export function stylePaths(text: string, { start, end }: Range): Range[] {
  return groupRanges(text.slice(start, end), token, start);
}
