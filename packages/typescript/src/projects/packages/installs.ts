import { absolute, hashOf, relative, type ScanContext, upwards } from "@rie/files";
import type { Package } from "./packages.ts";

export const lockfiles = [
  "package-lock.json",
  "npm-shrinkwrap.json",
  "pnpm-lock.yaml",
  "yarn.lock",
  "bun.lock",
  "bun.lockb",
];

/** What npm, pnpm and Yarn write when they finish. pnpm's `.modules.yaml` holds a date, so its lock copy stands in. */
const markers = [".package-lock.json", ".pnpm/lock.yaml", ".yarn-state.yml", ".yarn-integrity"];

/** A fingerprint of all that is installed, which stands for `node_modules` without reading it. */
export function installFingerprint({ root, disk }: ScanContext, packages: readonly Package[]): string {
  const parts: string[] = [];
  const homes = new Set([...upwards(root), ...packages.map(({ directory }) => absolute(root, directory))]);
  for (const home of homes) {
    const modules = absolute(home, "node_modules");
    const names = disk.entries(modules)?.map(({ name }) => name) ?? [];
    const installed = names
      .filter((name) => !name.startsWith("."))
      .flatMap((name) =>
        name.startsWith("@")
          ? (disk.entries(`${modules}/${name}`) ?? []).map((entry) => `${name}/${entry.name}`)
          : name,
      );
    if (installed.length === 0) continue;
    const present = markers.filter((marker) => names.includes(marker.split("/")[0] ?? ""));
    const beside =
      disk
        .entries(home)
        ?.map(({ name }) => name)
        .filter((name) => lockfiles.includes(name)) ?? [];
    const files = [...present.map((marker) => `${modules}/${marker}`), ...beside.map((name) => absolute(home, name))];
    parts.push(relative(root, home), ...installed, ...files.map((file) => hashOf(disk.text(file) ?? "")));
  }
  return hashOf(parts.join("\n"));
}
