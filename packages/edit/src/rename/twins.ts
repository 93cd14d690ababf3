import type { DeclarationId, Flow, Mention, Mentions, World } from "@rie/typescript";
import { flowsIn, librariesMatch } from "@rie/typescript/compiler";
import { wordPattern } from "../files/sources-matching.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";
import { relatedDeclarations } from "./respelling.ts";

export interface Relatives {
  readonly family: Set<DeclarationId>;
  /** Every flow into or out of a type with one of them. */
  readonly flows: readonly Flow[];
}

/**
 * The declarations that must change their name together with `first`. Besides the declared relations, those are the
 * structural twins: members of the same name that a value flows between, where the compiler would not miss one.
 */
export async function withTwins(
  copy: WorkingCopy,
  world: World,
  first: readonly DeclarationId[],
  { mentions, bonds }: Mentions,
  names: readonly [own: string, ...others: string[]],
): Promise<Relatives> {
  const [name] = names;
  const flows: Flow[] = [];
  const searched = new Set<string>();
  for (;;) {
    const twins = flows
      .filter(({ isLoose, members }) => isLoose && members.every((member) => member.name === name))
      .map(declarationsIn);
    const family = relatedDeclarations(first, { mentions, bonds: [...bonds, ...twins] }, name);
    const files = filesSeeing(copy, world, family, mentions).filter((file) => !searched.has(file));
    const isAlone =
      searched.size === 0 && files.length > 0 && !(await hasNamesakes(copy, world, files, family, mentions, names));
    if (files.length === 0 || isAlone)
      return { family, flows: flows.filter((flow) => declarationsIn(flow).some((id) => family.has(id))) };
    for (const file of files) searched.add(file);
    flows.push(...(await flowsIn(copy.host.checker, world, files, names)));
  }
}

/** A flow in which the other type has the new name, so that it would come to fill or read the renamed member. */
export function joinedBy({ flows }: Relatives, name: string): Flow | undefined {
  return flows.find(({ isLoose, members }) => isLoose && members.some((member) => member.name === name));
}

/** After a rename, a flow that it has broken. A mapped type's key has no declaration, so it may not have followed. */
export async function partedBy(
  copy: WorkingCopy,
  { flows }: Relatives,
  names: readonly string[],
): Promise<Flow | undefined> {
  const isMapped = ({ isLoose, members }: Flow): boolean =>
    isLoose && members.some(({ declarations }) => declarations.length === 0);
  const files = flows.filter(isMapped).map(({ file }) => file);
  if (files.length === 0) return undefined;
  const now = await flowsIn(copy.host.checker, await copy.host.worldWith(copy.drafts()), files, names);
  return now.find((flow) => isMapped(flow) && flow.members[0].name !== flow.members[1].name);
}

function declarationsIn({ members }: Flow): DeclarationId[] {
  return members.flatMap(({ declarations }) => declarations);
}

/** The search for flows is costly, and a name that nothing else has can have no twin. */
async function hasNamesakes(
  copy: WorkingCopy,
  world: World,
  files: readonly string[],
  family: ReadonlySet<DeclarationId>,
  mentions: readonly Mention[],
  names: readonly string[],
): Promise<boolean> {
  const locals = new Set(mentions.flatMap(({ declares, means }) => (declares?.visibility === "local" ? means : [])));
  const isOther = ({ key, means }: Mention): boolean => !(key ?? means).some((id) => family.has(id) || locals.has(id));
  return mentions.some(isOther) || librariesMatch(copy.host.checker, world, files, new RegExp(wordPattern(names)));
}

/** A value can flow in a file that never names the member. An export is a member only of a module that is passed whole. */
function filesSeeing(
  copy: WorkingCopy,
  world: World,
  family: ReadonlySet<DeclarationId>,
  mentions: readonly Mention[],
): string[] {
  const visibilities = mentions.flatMap(({ means, key, declares }) =>
    (key ?? means).some((id) => family.has(id)) ? (declares?.visibility ?? []) : [],
  );
  const isOnly = (...wanted: string[]): boolean =>
    visibilities.length > 0 && visibilities.every((one) => wanted.includes(one));
  if (isOnly("local", "private")) return [];
  const isExport = isOnly("module");
  const homes = [...family].filter((id) => !id.startsWith("outside")).map((id) => id.slice(id.indexOf(":") + 1));
  // The index does not know what the batch's own files import by now.
  const changed = [...new Set([...homes, ...copy.drafts().keys()])];
  const shapes = changed.map((file) => [copy.originOf(file) ?? file, "all"] as const);
  const { files, declarers } = copy.host.dependentsOf(new Map(shapes), [], []);
  const isGlobal = declarers.size > 0 || homes.some((file) => world.files.get(file)?.reach !== "module");
  const seeing = isGlobal ? [...world.files.keys()] : [...new Set([...changed, ...files.keys()])];
  const passesModule = (file: string): boolean =>
    copy.host.importsOf(file).some(({ escapes, target }) => escapes && target.kind === "source");
  return seeing.filter((file) => world.files.has(file) && (!isExport || passesModule(file)));
}
