import { type Index, traitsOf } from "@rie/indexer";
import { factsOf } from "@rie/indexer/links";
import { baseNameOf, memoize, memoizeWeak } from "@rie/model";
import type { Hit } from "../hit.ts";
import { homeOf } from "../packages.ts";
import { namesIn } from "../source-lines.ts";
import type { Unbounded } from "./unbounded.ts";

/** The sources whose documentation has examples that a runner runs, and that may reach a change. They hold no references. */
export function affectedDoctests(index: Index, hits: readonly Hit[], unbounded: readonly Unbounded[]): string[] {
  const files = new Set(hits.map(({ code }) => code.file));
  const names = new Set(hits.flatMap(({ code }) => code.symbol?.name ?? []));
  const homes = new Set(unbounded.map(({ file, home }) => home ?? homeOf(index, file)));
  return [...doctestsOf(index)].flatMap(([file, words]) =>
    files.has(file) || homes.has(homeOf(index, file)) || [...words].some((word) => names.has(word)) ? file : [],
  );
}

/** The names in each file's examples. */
const doctestsOf = memoizeWeak((index: Index): ReadonlyMap<string, ReadonlySet<string>> => {
  const { files, text } = factsOf(index);
  const isConfig = (file: string): boolean => /\.(?:toml|ini|cfg|ya?ml)$|^Makefile$/.test(baseNameOf(file));
  const isOn = memoize((option: RegExp) => files.some((file) => isConfig(file) && option.test(text(file) ?? "")));
  return new Map(
    index.graph.files.flatMap((file) => {
      const { examples, option } = traitsOf(file).doctests ?? {};
      const found = examples && (!option || isOn(option)) ? text(file)?.match(examples) : undefined;
      return found ? [[file, namesIn(found.join("\n"))] as const] : [];
    }),
  );
});
