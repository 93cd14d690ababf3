import { isTestOrExample } from "@rie/files";
import { backendOf, backends, type Index, traitsOf } from "@rie/indexer";
import type { ApiChange, ApiComparison } from "@rie/model";
import type { Branch } from "./branch.ts";
import type { ApiEntry, Bump, Review } from "./result.ts";
import { excerpts } from "./text/wording.ts";

const longestSignature = 400;
const bumps: readonly Bump[] = ["none", "patch", "minor", "major"];

type ApiVerdict = Pick<Review, "api" | "api_incomplete" | "bump" | "libraries" | "notes">;

/** Reads the earlier side now, while its index is there. */
export async function apiSince(earlier: Index, branch: Branch): Promise<(index: Index) => Promise<ApiVerdict>> {
  const changed = new Set(branch.earlier.keys());
  const pending: ((index: Index) => Promise<ApiComparison>)[] = [];
  for (const backend of backends) pending.push(await backend.publicApi(earlier, changed));
  return async (index) => {
    const compared: ApiComparison[] = [];
    for (const compare of pending) compared.push(await compare(index));
    const rank = ({ breaking, change }: ApiChange): number =>
      (breaking ? 0 : 3) + ["removed", "changed", "added"].indexOf(change);
    const api = compared
      .flatMap(({ changes }) => changes)
      .sort((a, b) => rank(a) - rank(b))
      .map((change) => entryOf(index, change));
    const code = [...changed].filter((file) => isProduct(index, file));
    const libraries = compared
      .flatMap((one) => [...one.libraries])
      .map(([name, holds]) => ({
        name,
        bump: bumpOf(
          api.filter(({ library }) => library === name),
          code.some(holds),
        ),
      }));
    const none =
      "No public API was compared, since there is no library here: no package that others can install names an entry. An npm package needs a name, `exports` or `main`, and no `private`.";
    return {
      api,
      api_incomplete: compared.some(({ gaps }) => gaps.length > 0),
      bump: libraries.length === 0 ? bumpOf([], code.length > 0) : highest(libraries.map(({ bump }) => bump)),
      libraries,
      notes: [...(libraries.length === 0 ? [none] : []), ...compared.flatMap(({ gaps }) => gaps)],
    };
  };
}

/** Code that ships, or a manifest that ships with it. */
function isProduct(index: Index, file: string): boolean {
  const isCode = backendOf(file) !== undefined && !traitsOf(file).isDocument;
  const isManifest =
    /(?:^|\/)package\.json$/.test(file) || [...index.layout.familyManifests.values()].some((all) => all.has(file));
  const isTest = isTestOrExample(file) || (index.graph.has(file) && index.hasRole(file, "test"));
  return (isCode || isManifest) && !isTest;
}

function bumpOf(changes: readonly ApiChange[], hasNewCode: boolean): Bump {
  if (changes.some(({ breaking }) => breaking)) return "major";
  if (changes.length > 0) return "minor";
  return hasNewCode ? "patch" : "none";
}

function highest(found: readonly Bump[]): Bump {
  return bumps.findLast((bump) => found.includes(bump)) ?? "none";
}

function entryOf(index: Index, change: ApiChange): ApiEntry {
  const cutAt = change.symbol.lastIndexOf("#");
  const [file, key] = cutAt < 0 ? [change.symbol, ""] : [change.symbol.slice(0, cutAt), change.symbol.slice(cutAt + 1)];
  const line = index.graph.has(file) ? index.symbol({ file, key })?.line : undefined;
  const members = change.members?.map(shortened);
  return { ...shortened(change), ...(members && { members }), file, ...(line && { line }) };
}

function shortened<T extends Pick<ApiChange, "before" | "after">>(change: T): T {
  const [before, after] = excerpts(change, longestSignature);
  return { ...change, ...(before && { before }), ...(after && { after }) };
}
