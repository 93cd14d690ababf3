// An entry of a tool's table, as the patterns of a tsconfig's `paths`.
import type { Alias } from "@rie/model";
import { pathFrom } from "../evaluator/value.ts";

export type Mapping = Pick<Alias, "pattern" | "target">;

/**
 * A name stands for itself and all that lies below it. With a closing `$` it is exact, and with a `/` or a `*` it
 * says where the rest goes.
 */
export function prefixMappings(name: string, written: string): Mapping[] {
  const folder = written.replace(/\/?\*?$/, "");
  if (name.includes("*")) {
    const target = written.replace(/\$1/, "*");
    return [{ pattern: name.replace("**", "*"), target: target.includes("*") ? target : `${folder}/*` }];
  }
  if (name.endsWith("/")) return [{ pattern: `${name}*`, target: `${folder}/*` }];
  const exact = { pattern: name.replace(/(?<=.)\$$/, ""), target: folder };
  const isFile = /\.(?:[cm]?[jt]sx?|json|vue|svelte|s?css)$/.test(folder);
  return isFile || exact.pattern !== name ? [exact] : [exact, { pattern: `${name}/*`, target: `${folder}/*` }];
}

/** With their targets from the root. Those that lead out of the repository or into a package are dropped. */
export function placed(mappings: readonly Mapping[], folder: string): Mapping[] {
  return mappings.flatMap(({ pattern, target: written }) => {
    const target = pathFrom(folder, written);
    const isSound = pattern !== "" && !/^\.\.?(?:\/|$)|\*.*\*/.test(pattern) && !/\*.*\*/.test(written);
    return target === undefined || !isSound || /(?:^|\/)node_modules(?:\/|$)/.test(target) ? [] : { pattern, target };
  });
}
