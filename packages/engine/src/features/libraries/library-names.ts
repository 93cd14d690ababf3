import type { Library, LibraryName, LibraryScope } from "@rie/model";

/** What a dotted name means in a library: an export and its members, or else whatever in the package has the name. */
export async function namesAt(library: Library, given: string): Promise<LibraryName[]> {
  // An answer's own `path#name` is taken back.
  const dotted = given.replace(/^.*#/, "");
  const whole = dotted.split(".");
  // As code spells it after an import of the whole module.
  const prefix = [library.name, library.name.replace(/^.*[./]/, "")].find((one) => dotted.startsWith(`${one}.`));
  const path = prefix === undefined ? whole : dotted.slice(prefix.length + 1).split(".");
  const reached = (await follow(library.exports, path)) ?? (await follow(library.exports, whole));
  if (reached?.module !== undefined) return [reached];
  // A name that a module only happens to hold may have a proper home.
  const found = path.every((name) => /^[\p{L}\d_$]+$/u.test(name)) ? await search(library, path) : [];
  return reached && !found.some(({ module }) => module !== undefined) ? [reached] : found;
}

async function search(library: Library, path: readonly string[]): Promise<LibraryName[]> {
  const [first = "", ...rest] = path;
  const owners = await library.search(first);
  if (rest.length === 0) return owners;
  const members = (await Promise.all(owners.map((owner) => follow(owner, rest)))).flatMap((one) => one ?? []);
  if (members.length > 0) return members;
  // Plain scripts assign members that no type knows of.
  return (await library.search(path.at(-1) ?? "")).filter((one) => one.path.at(-2) === path.at(-2));
}

/** The exports of a library, or the members of one, by name. Those that look internal come last. */
export async function namesIn(library: Library, owner: string | undefined): Promise<LibraryName[]> {
  const scopes = owner === undefined ? [library.exports] : await namesAt(library, owner);
  const names = (await Promise.all(scopes.map((scope) => scope.members()))).flat();
  const order = (one: LibraryName): string =>
    nameOf(one)
      .toLowerCase()
      .replace(/^[^a-z]/, "~$&");
  return names.sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)));
}

export function nameOf({ path }: LibraryName): string {
  return path.at(-1) ?? "";
}

async function follow(scope: LibraryScope, [first = "", ...rest]: readonly string[]): Promise<LibraryName | undefined> {
  const found = await scope.member(first);
  return found && rest.length > 0 ? follow(found, rest) : found;
}
