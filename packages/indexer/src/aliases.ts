import { absolute, type Scan, type ScanContext } from "@rie/files";
import { aliasConfigs } from "@rie/frameworks";
import { type Alias, baseNameOf, directoryOf, type UnreadAliases } from "@rie/model";

export interface AliasLayout {
  /** Those of RIE's own settings, and then the tools'. */
  readonly aliases: readonly Alias[];
  readonly unreadAliases: readonly UnreadAliases[];
}

/** `chosen` are the aliases of RIE's own settings. */
export async function aliasesIn(
  { root, disk, problems }: ScanContext,
  found: Scan,
  chosen: Readonly<Record<string, string>>,
): Promise<AliasLayout> {
  // Only a file that the scan has seen is read, so that no import in a config leads to a secret or through a link.
  const read = (file: string): string | undefined => (isSeen(file) ? disk.text(absolute(root, file)) : undefined);
  const candidates = new Set([...found.configs, ...found.sources]);
  const isSeen = (file: string): boolean =>
    candidates.has(file) || (/\.jsonc?$/.test(file) && found.allFiles().includes(file));
  const configs = aliasConfigs([...candidates], read);
  if (configs.length === 0 && Object.keys(chosen).length === 0) return { aliases: [], unreadAliases: [] };

  const { placed, prefixMappings, readAliases } = await import("@rie/frameworks/aliases");
  const { aliases, unread } = await readAliases(configs, {
    read,
    exists: (path) =>
      disk.entries(absolute(root, directoryOf(path)))?.some(({ name }) => name === baseNameOf(path)) === true,
    packageDirectories: found.configs.filter((file) => baseNameOf(file) === "package.json").map(directoryOf),
    report: (problem) => void problems.add(problem),
  });
  const own = Object.entries(chosen)
    .sort(([a], [b]) => b.length - a.length)
    .flatMap(([name, path]) => {
      const mappings = placed(prefixMappings(name, path), "");
      if (mappings.length === 0)
        problems.add(`rie.config.json: the alias "${name}" is skipped. Give a name and a path inside the root.`);
      return mappings.map((one): Alias => ({ ...one, scope: "", config: "rie.config.json", use: "build" }));
    });
  return { aliases: [...own, ...aliases], unreadAliases: unread };
}
