import { randomUUID } from "node:crypto";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { toSlashes } from "@rie/model";
import type { API } from "typescript/async";
import type { MapperOptions } from "./conversion.ts";
import { type Mapping, mappingOf } from "./mapping.ts";

/** The compiler runs whichever package has this name, so no repository may be able to bring one. */
const name = `rie-mapper-${randomUUID()}`;

/** Only its build can run, since Node reads no TypeScript. */
const script = fileURLToPath(
  new URL(import.meta.url.endsWith(".ts") ? "../../dist/mapper.js" : "mapper.js", import.meta.url),
);

/** The compiler starts the mapper in its package's folder, which must be real. */
const home = toSlashes(path.dirname(script));

/** The part of an overlay by which the configs in and below `folder` find the mapper. */
export function mapperPackage(folder: string): {
  files: Record<string, string>;
  symlinks: Record<string, { target: string }>;
} {
  const manifest = {
    name,
    version: "1",
    typescript: { contentMapper: { exec: [process.execPath, "--max-semi-space-size=32", script] } },
  };
  return {
    files: { [`${home}/package.json`]: JSON.stringify(manifest) },
    symlinks: { [`${folder}/node_modules/${name}`]: { target: home } },
  };
}

/** A config's `contentMappers`. */
export function contentMappers(extensions: readonly string[], options: MapperOptions): object[] | undefined {
  return extensions.length > 0 ? [{ package: name, extensions, options }] : undefined;
}

/** Converts a component that belongs to no program. */
export async function convertAlone(api: API, file: string, text: string, options: MapperOptions): Promise<Mapping> {
  const folder = path.posix.dirname(file);
  const config = `${folder}/tsconfig.rie-alone.json`;
  const settings = {
    compilerOptions: { noLib: true, noResolve: true, types: [] },
    files: [file],
    contentMappers: contentMappers([path.extname(file)], options),
  };
  const { files, symlinks } = mapperPackage(folder);
  const snapshot = await api.createSnapshot({
    fileSystem: { kind: "layer", files: { ...files, [config]: JSON.stringify(settings), [file]: text }, symlinks },
    openProjects: [config],
  });
  const tree = await snapshot.getConfiguredProject(config)?.program.getSourceFile(file);
  await snapshot.dispose();
  return (tree && mappingOf(tree)) as Mapping;
}
