import type { Focus } from "@rie/indexer";
import { ancestorsOf } from "@rie/model";
import type { Host } from "../host.ts";

/** Above this many files in an edited project, loading only a part of it is quicker. */
const largestWholeProject = 1500;

export function suitsHologram({ disk }: Host, files: readonly string[]): boolean {
  const projects = new Set(files.map((file) => disk.files.get(file)?.project));
  return [...disk.layout.projects.values()].some(
    ({ id, files: listed }) => projects.has(id) && listed.length > largestWholeProject,
  );
}

/** A focus in which files get the same errors as in their whole projects, since they see the same globals. */
export function hologramOf(host: Host, roots: Iterable<string>): Focus {
  const known = new Map<string, ReturnType<NonNullable<Focus["ambient"]>>>();
  const ambient: Focus["ambient"] = (project) => {
    const found = known.get(project) ?? ambientOf(host, project);
    known.set(project, found);
    return found;
  };
  return { roots: new Set(roots), ambient };
}

function ambientOf(host: Host, project: string): { sources: string[]; imports: Map<string, string> } {
  const { files, layout } = host.disk;
  const loaded = new Set(
    [...files].flatMap(([file, record]) => (record.project === project && record.program !== "" ? [file] : [])),
  );
  const homes = new Set(layout.packageDirectories);
  const statements = new Map<string, Set<string>>();
  for (const file of loaded) {
    for (const { target, specifier, form } of host.importsOf(file)) {
      if (target.kind === "source") loaded.add(target.types ?? target.file);
      const isRead = form !== "require" || !/\.[cm]?tsx?$/.test(file);
      if (!isRead || !(target.kind === "unindexed" || (target.kind === "package" && target.installed))) continue;
      // A package resolves alike from anywhere in its importer's package.
      const home =
        ancestorsOf(file).find((folder, depth) => (specifier.startsWith(".") ? depth === 0 : homes.has(folder))) ?? "";
      const path = `${home && `${home}/`}rie-imports.d.ts`;
      statements.set(path, (statements.get(path) ?? new Set<string>()).add(`import ${JSON.stringify(specifier)};`));
    }
  }
  const sources = [...loaded].filter(
    (file) => files.get(file)?.reach !== "module" && files.get(file)?.project !== project,
  );
  return { sources, imports: new Map([...statements].map(([path, lines]) => [path, [...lines].sort().join("\n")])) };
}
