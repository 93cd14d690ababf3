import { createRepository, type Files } from "../../../fixtures/repository.ts";
import { open } from "./open.ts";

export interface Layout {
  readonly files: Files;
  readonly symlinks?: Record<string, string>;
  /** How many files are indexed. */
  readonly indexed: number;
  /** `a > b` is a runtime edge, `a ~ b` a lazy one and `a - b` an erased one. `a ? b` is an unresolved specifier. */
  readonly graph: readonly string[];
}

const signs = { runtime: ">", lazy: "~", erased: "-" };

/** What the engine makes of a layout, in the layout's own terms. */
export async function graphOf({ files, symlinks }: Layout): Promise<Pick<Layout, "indexed" | "graph">> {
  const repository = await open(createRepository(files, symlinks));
  const { totals, edges = [], unresolved = [] } = await repository.call("dependency_graph", { limit: 0 });
  const graph = [
    ...edges.map(({ from, load, to }) => `${from} ${signs[load]} ${to}`),
    ...unresolved.map(({ file, specifier }) => `${file} ? ${specifier}`),
  ];
  return { indexed: totals?.files ?? 0, graph: [...new Set(graph)].sort() };
}

/** A file that loads each specifier. */
export function loads(...specifiers: string[]): string {
  return specifiers.map((specifier, index) => `import * as m${index} from "${specifier}"; void m${index};`).join("\n");
}

export const value = "export const value = 1;";
export const shape = "export interface Shape {}";

/** Erased only when the specifier resolves to its types, and the options let the compiler drop it. */
export function passesShape(specifier: string): string {
  return `export { Shape } from "${specifier}";`;
}
