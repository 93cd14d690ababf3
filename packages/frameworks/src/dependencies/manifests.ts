import { asObject, type Json, join, parseJson } from "@rie/files";
import { isInside } from "@rie/model";
import type { Files } from "../plugin.ts";

export interface Manifest {
  readonly file: string;
  readonly folder: string;
  readonly text: string;
  readonly json: Json;
  /** In any of its lists. */
  readonly listed: ReadonlySet<string>;
  /** Whether it does not parse, so that it may list more. */
  readonly isBroken: boolean;
}

/** Finds a package as one folder's code would. */
export type Installed = (name: string) => { readonly manifest: Json; readonly sees: Installed } | undefined;

export const dependencyLists = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

/** The deepest first. */
export function manifestsOf(files: Files): Manifest[] {
  return files.packageDirectories
    .toSorted((a, b) => b.length - a.length)
    .map((folder) => {
      const file = join(folder, "package.json");
      const text = files.text(file) ?? "";
      const { value: json, problem } = parseJson(text, { strict: true });
      const listed = new Set(namesIn(json, ...dependencyLists));
      return { file, folder, text, json, listed, isBroken: problem !== undefined };
    });
}

/** The nearest first. */
export function manifestsAbove(manifests: readonly Manifest[], file: string): Manifest[] {
  return manifests.filter(({ folder }) => isInside(file, folder));
}

export function namesIn(manifest: Json, ...lists: string[]): string[] {
  return lists.flatMap((list) => Object.keys(asObject(manifest[list])));
}

/** Nothing for a path, an address, or a name that no registry would take. */
export function packageOf(specifier: string): string | undefined {
  return /^(?:npm:)?((?:@\w[\w.-]*\/)?\w[\w.-]*)(?:$|[/?@])/.exec(specifier)?.[1];
}

export function typesPackageOf(name: string): string {
  return `@types/${name.replace(/^@(.*)\//, "$1__")}`;
}

/** What lies in such a folder is input for a test or a generator, and is not installed where it is. */
export function isSample(file: string): boolean {
  return /(?:^|\/)(?:_*(?:fixtures?|testdata)_*|templates?(?:-[\w-]+)?(?=\/(?:.*\/)?package\.json$))\//.test(file);
}
