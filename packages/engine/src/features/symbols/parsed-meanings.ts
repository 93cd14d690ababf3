import type { Index } from "@rie/indexer";
import type { Meaning } from "@rie/languages";
import { symbolName } from "@rie/model";
import type { Definition } from "./definitions.ts";

/** The declarations behind a name of a parsed file, each once, as symbols where they are. */
export function parsedDefinitions(index: Index, meaning: Meaning | undefined): Definition[] {
  const all = (meaning?.declarations ?? []).map(({ file, key, at }): Definition => {
    const symbol = key === undefined ? undefined : index.symbol({ file, key });
    const line = symbol?.line ?? index.lines(file).lineAt(at);
    return symbol ? { target: symbolName(symbol), file, line, symbol } : { target: `${file}:${line}`, file, line };
  });
  return [...new Map(all.map((definition) => [definition.target, definition])).values()];
}
