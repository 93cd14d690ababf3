import path from "node:path";
import { asObject, asString, type Json } from "@rie/files";
import { isDeclarationFile } from "@rie/model";

/** The script that a package loads where the compiler reads one of its declaration files. */
export interface DeclaredScript {
  readonly script: string;
  readonly packageName: string | undefined;
  readonly directory: string;
}

/** By declaration file. `manifest` points at sources already. */
export function declaredScripts(
  directory: string,
  manifest: Json,
  sources: ReadonlySet<string>,
): [string, DeclaredScript][] {
  const find = (target: unknown, endings: readonly string[]): string[] =>
    leaves(target)
      .flatMap((leaf) => endings.map((ending) => path.posix.join(directory, leaf + ending)))
      .filter((file) => sources.has(file));
  const pair = (types: unknown, scripts: unknown): [string, DeclaredScript][] => {
    const script = find(scripts, ["", ".js", "/index.js"]).find((file) => !isDeclarationFile(file));
    const declarations = find(types, ["", ".d.ts", "/index.d.ts"]).filter(isDeclarationFile);
    return script
      ? declarations.map((file) => [file, { script, packageName: asString(manifest.name), directory }])
      : [];
  };
  const inConditions = (value: unknown): [string, DeclaredScript][] => {
    const { types, ...others } = asObject(value);
    return [...pair(types, [others.default, others]), ...Object.values(others).flatMap(inConditions)];
  };
  return [
    ...pair(manifest.types ?? manifest.typings ?? "index.d.ts", [manifest.main, manifest.module, "index.js"]),
    ...inConditions(manifest.exports),
  ];
}

/** Every path in a value of `exports`. */
export function leaves(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leaves) : [];
}
