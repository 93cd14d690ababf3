import { isTestCode } from "@rie/files";
import type { RouteTable } from "@rie/frameworks/routes";
import { memoizeWeak, type Servers, type Sketch } from "@rie/model";
import { backendOf } from "../backends.ts";
import type { Index } from "../index-view.ts";
import { factsOf } from "./facts.ts";

const tables = new WeakMap<Index, RouteTable>();

/** They outlive a state of the index, so that a server parses only the files that have changed. */
const sketchesIn = memoizeWeak((_servers: Servers) => new Map<string, { hash: string; sketch: Sketch }>());

/** The routes that the repository serves, traced at first need. The index must be at the stage `references`. */
export async function routesOf(index: Index): Promise<RouteTable> {
  const known = tables.get(index);
  if (known) return known;
  const { findRoutes } = await import("@rie/frameworks/routes");
  const table = await findRoutes({
    ...factsOf(index),
    sketch: (file) => sketchOf(index, file),
    isTest: (file) => index.hasRole(file, "test") || onlyServesTests(index, file),
  });
  tables.set(index, table);
  return table;
}

/** A product's own folder can be called `tests` too. */
function onlyServesTests({ graph }: Index, file: string): boolean {
  const isNamedSo = (path: string): boolean => isTestCode(path.replace(/src\/main\/.*\//, ""));
  return isNamedSo(file) && graph.importersOf(file).every(({ from }) => isNamedSo(from));
}

async function sketchOf({ records, servers, store }: Index, file: string): Promise<Sketch> {
  const hash = records.get(file)?.hash ?? "";
  const kept = sketchesIn(servers).get(file);
  if (kept?.hash === hash) return kept.sketch;
  const sketch =
    (await backendOf(file)
      ?.sketch(servers, file, store.files.text(file) ?? "")
      .catch(tooDeep)) ?? [];
  sketchesIn(servers).set(file, { hash, sketch });
  return sketch;
}

/** Code that is nested too deeply to walk is generated data. */
function tooDeep(error: unknown): Sketch {
  if (error instanceof RangeError) return [];
  throw error;
}
