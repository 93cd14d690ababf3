// What a test runner or a bundler loads in place of a module has to keep that module's names, and no type says so.
import path from "node:path";
import { directoryOf, groupBy, moduleStemOf, type SymbolFact, withoutExtension } from "@rie/model";
import { type SourceFile, SyntaxKind } from "typescript/ast";
import { destinationsOf } from "../../check/destinations.ts";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { specifierReader } from "../../resolve/specifier-reader.ts";
import { closest, nodeAt } from "../../syntax/fixes/node-at.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import { type DeclarationId, Declarations } from "../mentions/declarations.ts";
import type { Mention, Mentions } from "../mentions/mentions.ts";
import { mockWords } from "../mentions/mock-words.ts";
import { textIn } from "../sources-matching.ts";

const platform = /\.(?:ios|android|native|web|windows|macos)$/;

/** The mentions of a name, with the ties between a module and its mocks, and its twins for other platforms. */
export async function withStandIns(
  service: LanguageService,
  state: CompilerState,
  found: Mentions,
  { name }: SymbolFact,
): Promise<Mentions> {
  const own = found.mentions.filter((mention) => mention.name === name);
  const files = [...new Set(own.map(({ file }) => file))].filter((file) => state.files.has(file));
  const families = familiesIn(state);
  const parse = (file: string): Promise<SourceFile> => service.parse(file, textIn(state, file));
  const words: Word[] = [];
  for (const file of files) {
    if (/\b(?:vi|vitest|jest|mock)\./.test(textIn(state, file)))
      words.push(...mockWords(await parse(file), name).map((word) => ({ file, ...word })));
    if (families.size > 0 && service.importsOf(file).some(({ target }) => target.kind === "unresolved"))
      words.push(...importedWords(file, await parse(file), own));
  }
  const groups = [...families.values()].filter((family) => family.some((file) => files.includes(file)));
  if (words.length + groups.length === 0) return found;

  const filesOf = await moduleFinder(service, state, words, families);
  const exported = await exportedAs(service, state, [...words.flatMap(filesOf), ...groups.flat()], name);
  const exportsOf = (some: readonly string[]): DeclarationId[] => some.flatMap((file) => exported.get(file) ?? []);
  const byPlace = groupBy(words, ({ file, start }) => `${start}:${file}`);
  const tied = (mention: Mention): Mention => {
    const modules = byPlace.get(`${mention.start}:${mention.file}`)?.flatMap(filesOf) ?? [];
    if (modules.length === 0) return mention;
    const ids = [...(mention.key ?? mention.means), ...exportsOf(modules)];
    return { ...mention, ...(mention.key ? { key: ids } : { means: ids }), isUntyped: false };
  };
  const relations = [...found.relations, ...groups.map(exportsOf)];
  for (const group of groups) relations.push(...(await sameMembers(group, parse, own)));
  return { mentions: found.mentions.map(tied), relations };
}

/** A word that names an export of the module with that specifier. */
interface Word {
  readonly file: string;
  readonly start: number;
  readonly specifier: string;
}

/** The files that one import can load, by the stem of its path. */
export function familiesIn({ files, layout }: CompilerState): Map<string, string[]> {
  const suffixes = [...layout.projects.values()].flatMap(({ options }) => (options.moduleSuffixes ?? []) as string[]);
  const isNative = ["react-native", "expo", "react-native-web"].some((name) => layout.dependencies.has(name));
  const stemOf = (file: string): string => {
    const stem = withoutExtension(file).replace(/(?<=^|\/)__mocks__\/(?=[^/]+$)/, "");
    const suffix = suffixes.find((one) => one && stem.endsWith(one)) ?? (isNative ? platform.exec(stem)?.[0] : "");
    return moduleStemOf(`${stem.slice(0, stem.length - (suffix?.length ?? 0))}.ts`);
  };
  const groups = [...groupBy(files.keys(), stemOf)];
  return new Map(groups.filter(([stem, group]) => group.some((file) => moduleStemOf(file) !== stem)));
}

/** Where each platform has its own file, the compiler finds none for an import. */
function importedWords(file: string, tree: SourceFile, mentions: readonly Mention[]): Word[] {
  return mentions.flatMap(({ file: home, start }) => {
    const word = home === file ? nodeAt(tree, start) : undefined;
    const holder =
      word && closest(word, ({ kind }) => kind === SyntaxKind.ImportSpecifier || kind === SyntaxKind.ExportSpecifier);
    if (!holder || (holder.propertyName ?? holder.name) !== word) return [];
    const statement = closest(holder, ({ parent }) => parent === tree) as
      | { moduleSpecifier?: { text: string } }
      | undefined;
    return statement?.moduleSpecifier ? { file, start, specifier: statement.moduleSpecifier.text } : [];
  });
}

async function moduleFinder(
  { checker }: LanguageService,
  state: CompilerState,
  words: readonly Word[],
  families: ReadonlyMap<string, readonly string[]>,
): Promise<(word: Word) => readonly string[]> {
  const questions = [...groupBy(words, ({ file }) => file)].map(
    ([file, own]) => [file, own.map(({ specifier }) => specifier)] as const,
  );
  const destinations = await destinationsOf(checker, state, new Map(questions));
  const read = specifierReader(
    state.layout,
    [...families.keys()].map((stem) => `${stem}.ts`),
  );
  return ({ file, specifier }) => {
    const { imported, required } = destinations.get(file)?.get(specifier) ?? {};
    const resolved = imported ?? required;
    if (resolved !== undefined) return [resolved];
    const component = path.posix.join(directoryOf(file), specifier);
    if (state.files.has(component)) return [component];
    const { files, isGuess } = read(file, specifier);
    return isGuess ? [] : files.flatMap((one) => families.get(moduleStemOf(one)) ?? []);
  };
}

/** The declarations behind the export of a name, by file. */
async function exportedAs(
  { checker }: LanguageService,
  state: CompilerState,
  files: readonly string[],
  name: string,
): Promise<Map<string, DeclarationId[]>> {
  const found = await checker.inFiles(state, files, async (view, tree, file) => {
    const { checker: types } = view.project;
    const declarations = new Declarations(view);
    const module = await types.getSymbolOfSourceFile(tree.fileName);
    const listed = module ? (await types.getExportsOfModule(module)).find((one) => one.name === name) : undefined;
    const whole = [...((await module?.getExports()) ?? [])].find(([key]) => key === "export=")?.[1];
    const type = whole && (await types.getTypeOfSymbol(whole));
    const ids = [...(await declarations.of(listed)), ...(type ? await declarations.memberIn([type], name) : [])];
    return [[file, ids] as const];
  });
  return new Map(found);
}

/** The members that have the same owner in several files of a family. */
async function sameMembers(
  family: readonly string[],
  parse: (file: string) => Promise<SourceFile>,
  mentions: readonly Mention[],
): Promise<DeclarationId[][]> {
  const members: { key: string; ids: readonly DeclarationId[] }[] = [];
  for (const file of family) {
    const own = mentions.filter((mention) => mention.file === file);
    const { symbols, lines } = readTypeScript(await parse(file), file);
    for (const { key, name, parent, line, column } of symbols) {
      const owner = symbols.find((one) => one.parent === undefined && key.startsWith(`${one.key}.`));
      if (name !== own[0]?.name || parent === undefined || !owner?.exportedAs[0] || owner.kind === "function") continue;
      const mention = own.find(({ start }) => start >= lines.startOf(line) + column - 1);
      if (mention)
        members.push({ key: owner.exportedAs[0] + key.slice(owner.key.length), ids: mention.key ?? mention.means });
    }
  }
  return [...groupBy(members, ({ key }) => key).values()].map((alike) => alike.flatMap(({ ids }) => ids));
}
