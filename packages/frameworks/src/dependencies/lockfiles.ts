import { asObject, parseJson } from "@rie/files";
import { addTo, baseNameOf } from "@rie/model";

/** All that a lockfile says of each package, in any version. What it says of no package stands under "". */
export type Locked = ReadonlyMap<string, string>;

export const lockfileNames = ["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock"];

export function readLockfile(file: string, text: string): Locked {
  const entries = new Map<string, string[]>();
  const name = baseNameOf(file);
  const read = name.endsWith(".json") ? npmEntries : blockEntries;
  for (const [key, entry] of read(text, name === "yarn.lock")) addTo(entries, key, entry);
  return new Map([...entries].map(([key, parts]) => [key, parts.join("\n")]));
}

/** The names that stand as keys in an entry. Those of its dependencies and peers are among them. */
export function namesIn(entry: string): string[] {
  return [...entry.matchAll(/(?:^ +["']?|[{,]")((?:@[\w.-]+\/)?[\w.-]+)["']?[: ]/gm)].map(([, name = ""]) => name);
}

/** The names that any package of a lockfile has as a peer. Those of Yarn 1 record none. */
export function peersIn(text: string): string[] {
  const lists = text.matchAll(/"peerDependencies(?:Meta)?": *\{[^}]*|^( +)peerDependencies(?:Meta)?:(?:\r?\n\1 .*)+/gm);
  return [...lists].flatMap(([list]) => namesIn(list));
}

function npmEntries(text: string): [string, string][] {
  const { value, problem } = parseJson(text, { strict: true });
  if (problem || value.packages === undefined) return [["", text]];
  // The repository's own packages only repeat their manifests.
  return Object.entries(asObject(value.packages)).flatMap(([place, entry]) =>
    place.includes("node_modules/") ? [[place.replace(/^.*node_modules\//, ""), place + JSON.stringify(entry)]] : [],
  );
}

/** Yarn starts a package's block at the margin. pnpm indents it, and has a deeper one for each use in the workspace. */
function* blockEntries(text: string, isYarn: boolean): Iterable<[string, string]> {
  let [section, owner, isOwn] = ["", "", false];
  for (const line of text.split(/\r?\n/).filter((one) => /^\s*[^\s#]/.test(one))) {
    const indent = line.search(/\S/);
    const name = /^ *["']?\/?((?:@[\w.-]+\/)?[\w.-]+)/.exec(line)?.[1] ?? "";
    if (indent === 0) [section, owner] = [name, isYarn && line.includes("@") ? name : ""];
    const depth =
      { packages: 2, snapshots: 2, importers: 6, catalogs: 4 }[section] ?? (/ependencies$/.test(section) ? 2 : -1);
    if (!isYarn && indent > 0 && indent <= depth) owner = indent === depth ? name : "";
    // Yarn also has a block for each of the repository's own packages, which only repeats its manifest.
    if (indent === 0) isOwn = line.includes("@workspace:");
    if (!isOwn) yield [owner, line];
  }
}
