import path from "node:path";
import { foldName } from "@rie/files";
import { ancestorsOf, directoryOf, type Moves } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import type { WrittenPath } from "../../syntax/editing/written-paths.ts";
import { aliasesLike } from "../specifiers/aliases.ts";
import { isRelative, relativeSpecifier } from "../specifiers/forms.ts";
import { entriesOf, isWorkspacePackage, namesPackage, packageOf } from "../specifiers/packages.ts";
import { spellingsOf } from "../specifiers/spellings.ts";
import type { Locator } from "./locate.ts";

/** A written path, without what is meant for a bundler: the loaders before it and the query after it. */
export interface Site extends WrittenPath {
  readonly from: string;
}

/** What a site could become, best first. With a `target`, the first that leads there in all its `modes` is taken. */
export interface Choice {
  readonly site: Site;
  readonly spellings: readonly string[];
  readonly target?: string;
  readonly modes?: readonly ("imported" | "required")[];
  /** Whether it has come to lead into another of the workspace's packages. */
  readonly leavesPackage?: boolean;
}

export function choiceFor(site: Site, moves: Moves, wasAt: Locator, after: CompilerState): Choice | undefined {
  const { imported, required } = isSpecifier(site)
    ? wasAt(site.from, site.text)
    : { imported: undefined, required: undefined };
  const old = site.kind === "require" ? (required ?? imported) : (imported ?? required);
  if (old === undefined) return byPlace(site, moves);
  if (!isRelative(site.text) && /(?:^|\/)node_modules\/|^\.\.\//.test(old)) return undefined;
  const [from, target] = [moved(moves, site.from), moved(moves, old)];
  const modes = [
    ...(imported === old ? (["imported"] as const) : []),
    ...(required === old ? (["required"] as const) : []),
  ];
  const spellings = spellingsOf(
    { from: site.from, specifier: site.text, target: old },
    from,
    target,
    aliasesLike(after, from, site.text),
  );
  const [user, owner] = [packageOf(after, from), packageOf(after, target)];
  const [local, named] = [spellings.filter(isRelative), spellings.filter((text) => !isRelative(text))];
  const wasApart = packageOf(after, site.from) !== packageOf(after, old);
  const choice = { site, target, modes };
  // Where the disk ignores case, the old spelling would go on working, and fail on every other.
  const recased = spellings.find((text) => text !== site.text && foldName(text) === foldName(site.text));
  if (recased && target !== old) return { ...choice, spellings: [recased] };
  if (wasApart && namesPackage(after, site.text)) {
    // A path into another package compiles, and fails once the two are built apart. So a name never becomes one.
    const apart = [site.text, ...named, ...entriesOf(after, owner, user)];
    return { ...choice, spellings: user === owner ? local : apart };
  }
  if (wasApart || user === owner || !isWorkspacePackage(after, owner))
    return { ...choice, spellings: [site.text, ...spellings] };
  const kept = isRelative(site.text) ? [] : [site.text, ...named];
  return { ...choice, spellings: [...kept, ...entriesOf(after, owner, user), ...local], leavesPackage: true };
}

/** What is not resolved like a module, or leads nowhere, goes on naming the same place. */
function byPlace(site: Site, moves: Moves): Choice | undefined {
  const isLocal = isRelative(site.text) || (site.kind === "file" && !/^(?:[a-z][\w+-]*:|\/|$)/i.test(site.text));
  const place = path.posix.join(directoryOf(site.from), site.text);
  const [from, target] = [moved(moves, site.from), moved(moves, place)];
  if (!isLocal || (directoryOf(from) === directoryOf(site.from) && target === place)) return undefined;
  const text = relativeSpecifier(from, target) + (site.text.endsWith("/") ? "/" : "");
  return { site, spellings: [isRelative(site.text) ? text : text.replace(/^\.\/(?=.)/, "")] };
}

export function isSpecifier({ kind, text }: Site): boolean {
  return (kind === "import" || kind === "require") && text !== "";
}

/** Where a place is after it has moved, or a folder around it. */
export function moved(moves: Moves, place: string): string {
  const mover = [place, ...ancestorsOf(place)].find((one) => moves.has(one));
  return mover === undefined ? place : moves.get(mover) + place.slice(mover.length);
}
