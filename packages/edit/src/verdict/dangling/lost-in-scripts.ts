import { isSourceFile, type SymbolFact, symbolName } from "@rie/model";
import type { FileSyntax } from "@rie/typescript";
import { readTypeScript } from "@rie/typescript/compiler";
import type { Host } from "../../host.ts";
import type { FileChange, Version } from "../file-change.ts";

export interface LostInScripts {
  readonly lost: Set<string>;
  readonly lostMembers: ReadonlySet<string>;
  /** The names that a changed file newly uses without declaring them. */
  readonly newlyFree: readonly string[];
}

/** The names that the changed TypeScript and JavaScript files no longer declare, import or export. */
export async function lostInScripts({ checker, root }: Host, changes: readonly FileChange[]): Promise<LostInScripts> {
  const read = async (version: Version | undefined): Promise<FileSyntax | undefined> =>
    version && isSourceFile(version.file)
      ? readTypeScript(await checker.parse(`${root}/${version.file}`, version.text), version.file)
      : undefined;
  const lost = new Set<string>();
  const newlyFree: string[] = [];
  const gone: SymbolFact[] = [];
  const gained = new Set<string>();
  for (const change of changes) {
    const [old, now] = [await read(change.before), await read(change.after)];
    for (const name of without(namesOf(old), namesOf(now), String)) lost.add(name);
    newlyFree.push(...without(freeNamesOf(now), freeNamesOf(old), String));
    gone.push(...without(old?.symbols ?? [], now?.symbols ?? [], symbolName));
    for (const { name } of without(now?.symbols ?? [], old?.symbols ?? [], symbolName)) gained.add(name);
  }
  for (const { name } of gone) lost.add(name);
  const members = gone.filter(({ name, owner }) => owner !== undefined && !gained.has(name));
  return { lost, lostMembers: new Set(members.map(({ name }) => name)), newlyFree };
}

function namesOf(syntax: FileSyntax | undefined): string[] {
  return [
    ...(syntax?.symbols.flatMap(({ exportedAs }) => exportedAs) ?? []),
    ...[...(syntax?.bindings.keys() ?? [])].map((node) => node.getText()),
  ];
}

function freeNamesOf(syntax: FileSyntax | undefined): string[] {
  return syntax?.uses.flatMap(({ name, referent }) => (referent.kind === "global" ? name : [])) ?? [];
}

function without<T>(items: readonly T[], others: readonly T[], keyOf: (item: T) => string): T[] {
  const keys = new Set(others.map(keyOf));
  return items.filter((item) => !keys.has(keyOf(item)));
}
