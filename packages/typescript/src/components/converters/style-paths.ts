import type { Range } from "../conversion.ts";

const token =
  /\/\*[\s\S]*?\*\/|\burl\(\s*(?:(["'])(.*?)\1|([^\s"')]+))\s*\)|@(?:import|use|forward|require|reference|config|plugin)\s*(["'])(.*?)\4|"[^"\n]*"|'[^'\n]*'|\/\/.*/dg;

/** The paths in a style block, whether it is CSS, Sass, Less or Stylus. */
export function stylePaths(text: string, { start, end }: Range): Range[] {
  return [...text.slice(start, end).matchAll(token)].flatMap(({ indices }) => {
    const path = indices?.[2] ?? indices?.[3] ?? indices?.[5];
    return path ? { start: start + path[0], end: start + path[1] } : [];
  });
}
