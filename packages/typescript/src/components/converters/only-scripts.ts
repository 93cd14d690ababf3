import {
  type Blocks,
  type ComponentMap,
  type Conversion,
  extensionOf,
  type Span,
  scriptsInPlace,
} from "../conversion.ts";

/** What stands in for a component whose template cannot be converted. Its importers see it as `any`. */
export function onlyScripts(
  text: string,
  blocks: Blocks,
  unread: ComponentMap["unread"],
  syntaxErrors: Conversion["syntaxErrors"] = [],
): Conversion {
  const spans = blocks.scripts
    .map(({ start, end }): Span => [start, end - start, start, end - start])
    .sort(([a], [b]) => a - b);
  return {
    text: `${scriptsInPlace(text, blocks.scripts)}\n;export default JSON.parse("");`,
    extension: extensionOf(blocks.scripts),
    mappings: [],
    map: { ...blocks, spans, checked: [], unread },
    syntaxErrors,
  };
}
