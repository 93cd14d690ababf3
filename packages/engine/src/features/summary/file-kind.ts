import { isTestCode } from "@rie/files";

export type FileKind = "source" | "test" | "config" | "docs" | "lock" | "data";

/** The first that matches a path in lower case counts. */
const kinds: readonly (readonly [FileKind, RegExp])[] = [
  ["lock", /(?:\.lockb?|-lock\.(?:json|ya?ml)|\/npm-shrinkwrap\.json|\/go\.sum|\.lockfile)$/],
  [
    "docs",
    /\.(?:mdx?|markdown|rst|adoc)$|\/(?:readme|licen[cs]e|changelog|notice|authors|copying)(?:-\w+)?(?:\.txt)?$/,
  ],
  ["config", /\.(?:ya?ml|toml|ini|cfg|conf|properties|jsonc|json5|gradle(?:\.kts)?)$|\.config\.\w+$|\/\.[^/]+$/],
  [
    "config",
    /\/(?:dockerfile[^/]*|makefile|gemfile|go\.(?:mod|work)|pom\.xml|requirements[^/]*\.txt|cmakelists\.txt)$/,
  ],
  ["config", /\/(?:package|composer|deno|biome|turbo|nx|lerna|angular|[^/]*(?:config|settings|manifest)[^/]*)\.json$/],
  ["data", /\.(?:json|jsonl|ndjson|csv|tsv|xml|svg|snap|map|log)$/],
  ["docs", /\.txt$/],
];

export function kindOf(file: string): FileKind {
  return (
    kinds.find(([, pattern]) => pattern.test(`/${file.toLowerCase()}`))?.[0] ?? (isTestCode(file) ? "test" : "source")
  );
}
