import path from "node:path";
import { absolute, exists, namesIn, readText } from "@rie/files";

/** The virtual environments in the root and beside the manifests, and then the active one. */
export function environmentsOf(root: string, homes: readonly string[]): string[] {
  return [...[...new Set(["", ...homes])].flatMap((home) => environmentsIn(root, home)), ...activeEnvironments()];
}

export function environmentsIn(root: string, home: string): string[] {
  const folders = [".venv", "venv", "env"].map((name) => path.join(root, home, name));
  return folders.filter((one) => exists(path.join(one, "pyvenv.cfg")));
}

export function activeEnvironments(): string[] {
  const { VIRTUAL_ENV, CONDA_PREFIX } = process.env;
  return [VIRTUAL_ENV, CONDA_PREFIX].flatMap((one) => one || []);
}

/** Where an environment may have its packages. */
export function sitesOf(environment: string): string[] {
  const versions = namesIn(`${environment}/lib`).filter((name) => /^(?:python|pypy)/.test(name));
  return [`${environment}/Lib/site-packages`, ...versions.map((name) => `${environment}/lib/${name}/site-packages`)];
}

/** The folders that a site's `.pth` files add to the search path. Their lines of code are left out. */
export function addedFolders(site: string): { readonly folder: string; readonly listedIn: string }[] {
  return namesIn(site)
    .filter((name) => name.endsWith(".pth"))
    .flatMap((listedIn) =>
      (readText(`${site}/${listedIn}`)?.split(/\r?\n/) ?? [])
        .filter((line) => !/^(?:#|import\s|\s*$)/.test(line))
        .map((line) => ({ folder: absolute(site, line.trimEnd()), listedIn })),
    );
}
