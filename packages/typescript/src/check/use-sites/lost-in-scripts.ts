import { type FileChange, type FileVersion, isCompilerSource, type SymbolFact, symbolName } from "@rie/model";
import type { LanguageService } from "../../language-service.ts";
import type { FileSyntax } from "../../syntax/file-syntax.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";

export interface LostInScripts {
  readonly lost: Set<string>;
  readonly lostMembers: ReadonlySet<string>;
  /** The names that a changed file newly uses without declaring them. */
  readonly newlyFree: readonly string[];
}

/** The names that the changed TypeScript and JavaScript files no longer declare, import or export. */
export async function lostInScripts(service: LanguageService, changes: readonly FileChange[]): Promise<LostInScripts> {
  const read = async (version: FileVersion | undefined): Promise<FileSyntax | undefined> =>
    version && isCompilerSource(version.file)
      ? readTypeScript(await service.parse(version.file, version.text), version.file)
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
