import type { Container } from "@rie/frameworks";
import type { Index } from "@rie/indexer";
import { pluginsOf } from "@rie/indexer/links";
import type { SymbolFact } from "@rie/model";
import { registeringDecorators } from "../registered.ts";

/** The framework that creates a class's objects, if all of the class's decorators are that framework's. */
export function containerOf(index: Index, type: SymbolFact): Container | undefined {
  const own = registeringDecorators(type);
  if (own.length === 0) return undefined;
  const imported = index.graph.importsOf(type.file).map(({ specifier }) => specifier);
  return pluginsOf(index).find(
    ({ container, enabledBy }) =>
      own.every((name) => container?.decorators.includes(name)) && enabledBy?.some((name) => imported.includes(name)),
  )?.container;
}
