import { absolute, asString, join, type ScanContext } from "@rie/files";
import { toSlashes } from "@rie/model";
import { dependenciesOf, isPackageName, type Package } from "./packages.ts";

/**
 * The links between the repository's own packages: those that an install would make, and those that it made. The
 * compiler needs the latter too, to reach the manifests that point at sources. A link into another checkout, as
 * when worktrees share node_modules, is turned back to this one.
 */
export function packageLinks({ root, disk }: ScanContext, packages: readonly Package[]): Map<string, string> {
  const links = new Map<string, string>();
  const byHome = new Map(packages.map((member) => [absolute(root, member.directory), member]));
  const byName = new Map(
    packages.filter(({ workspace }) => workspace !== undefined).map((member) => [member.name, member]),
  );
  const add = (from: string, name: string, expected: Package | undefined, required: boolean): void => {
    const link = join(from, `node_modules/${name}`);
    if (!isPackageName(name) || links.has(link)) return;
    const real = disk.realPath(absolute(root, link));
    const isPublishedCopy = real !== undefined && /[\\/]node_modules[\\/]/.test(real);
    const target =
      real === undefined ? required && expected : !isPublishedCopy && (byHome.get(toSlashes(real)) ?? expected);
    if (target) links.set(link, target.directory);
  };
  const names = new Set(packages.map(({ name }) => name));
  for (const member of packages) {
    const { directory, name, manifest, workspace } = member;
    if (name !== undefined) add(workspace ?? "", name, workspace === undefined ? undefined : member, true);
    for (const [dependency, range] of Object.entries(dependenciesOf(manifest))) {
      const place = /^(?:file:|link:|portal:|workspace:(?=\.))(.+)/.exec(asString(range) ?? "")?.[1];
      const aliased = /^workspace:(@?[^@]+)@/.exec(asString(range) ?? "")?.[1];
      if (aliased) add(directory, dependency, byName.get(aliased), true);
      else if (place) add(directory, dependency, byHome.get(absolute(root, directory, place)), true);
      else if (names.has(dependency) && disk.entries(absolute(root, directory, "node_modules"))) {
        add(directory, dependency, byName.get(dependency), false);
      }
    }
  }
  return links;
}
