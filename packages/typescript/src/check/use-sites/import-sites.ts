import { type ImportFact, isInside, matchPath, moduleStemOf, type UseSite } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { isFile } from "../../refactor/move/locate.ts";
import { textIn } from "../../refactor/sources-matching.ts";
import { type SpecifierReader, specifiersIn } from "../../resolve/specifier-reader.ts";
import { type Exports, exportsOf } from "../exports.ts";
import { stateForImports } from "../state-for-check.ts";
import { type WrittenImport, writtenImports } from "./written-imports.ts";

/** The repository before a change, or after it. */
export interface Side {
  readonly state: CompilerState;
  /** As the check loads it. */
  readonly checked: CompilerState;
  /** The files whose exports can differ from the other side's. */
  readonly offering: ReadonlySet<string>;
  readonly filesMeant: SpecifierReader;
}

interface Past {
  readonly old: Side;
  readonly originOf: (file: string) => string | undefined;
  /** Gains, in quotes, the specifiers that have lost their files. */
  readonly lost: Set<string>;
}

/** One place that an import may lead to. Without files, it leads nowhere. */
interface Destination {
  readonly files: readonly string[];
  /** What an unknown alias was taken to mean. */
  readonly guess?: string;
}

/** Whether the imports of some sources find their files, and their names in those. */
export async function importSites(
  service: LanguageService,
  side: Side,
  files: readonly string[],
  past: Past,
): Promise<UseSite[]> {
  if (files.length === 0) return [];
  const imports = (await Promise.all(files.map((file) => writtenImports(service, side.state, file)))).flat();
  const resolve = await resolverFor(service, side, imports);
  const { old, originOf, lost } = past;
  const destinationsOf = (one: WrittenImport): Destination[] => {
    const resolved = resolve(one);
    if (resolved?.length) return [{ files: resolved }];
    const origin = originOf(one.file);
    const [was, is] = [old.filesMeant(origin ?? one.file, one.specifier), side.filesMeant(one.file, one.specifier)];
    // The change has declared it as a dependency.
    if (was.isGuess && !is.isGuess) return [{ files: [one.specifier] }];
    // A known alias that has lost its file is not guessed at.
    const kept = hasToolAlias(old.state, one) ? [] : is.files.filter((file) => was.files.includes(file));
    const files = is.isGuess && !was.isGuess ? kept : is.files;
    if (files.length === 0 && was.files.some((file) => old.offering.has(file))) lost.add(`"${one.specifier}"`);
    const isOld = origin !== undefined && specifiersIn(textIn(old.state, origin)).includes(one.specifier);
    if (!was.isGuess || !isOld) return [{ files }];
    // An alias keeps its meaning, so a file with the same tail does not stand in for one that has left.
    return was.files.map((guess) => ({
      guess,
      files: is.files.filter((file) => moduleStemOf(file) === moduleStemOf(guess)),
    }));
  };
  const leads = imports.map((one) => [one, destinationsOf(one)] as const);
  const asked = leads.flatMap(([one, all]) => (one.names.length > 0 ? all.flatMap(({ files }) => files) : []));
  const offered = asked.filter((file) => side.offering.has(file));
  const exports = await exportsOf(service.checker, stateForImports(side.state, side.checked, offered), offered);
  return leads.flatMap(([one, all]) => all.flatMap((destination) => sitesOf(one, destination, exports)));
}

/** Where such an alias is gone, no other config is left that could have it. */
function hasToolAlias({ layout }: CompilerState, { file, specifier }: WrittenImport): boolean {
  return layout.aliases.some(
    ({ scope, pattern }) => isInside(file, scope) && matchPath(specifier, pattern) !== undefined,
  );
}

function sitesOf(
  { file, specifier, at, names, isOptional }: WrittenImport,
  { files, guess }: Destination,
  exports: ReadonlyMap<string, Exports>,
): UseSite[] {
  const absent = isOptional ? "unsure" : "missing";
  const module = { file, at, name: specifier, key: `"${specifier}"`, kind: "module", from: guess } as const;
  if (files.length === 0) return [{ ...module, status: absent }];
  const offers = files.map((one) => exports.get(one));
  const from = guess ? `${specifier}, which may mean ${guess}` : specifier;
  const taken = names.map(({ name, at }): UseSite => {
    const absence = offers.some((one) => one?.isOpen) ? "unsure" : "missing";
    const status = offers.some((one) => !one || one.names.has(name)) ? "own" : absence;
    return { file, at, name, kind: "import", from, status };
  });
  // A file that has none of the names is not the one meant.
  const isOther = guess !== undefined && taken.length > 0 && taken.every(({ status }) => status === "missing");
  return [{ ...module, status: isOther ? "untyped" : "own" }, ...taken];
}

/** The files that imports surely lead to. A package stands for itself. */
async function resolverFor(
  service: LanguageService,
  { state, checked }: Side,
  imports: readonly WrittenImport[],
): Promise<(one: WrittenImport) => readonly string[] | undefined> {
  const sources = [...new Set(imports.map(({ file }) => file))];
  const facts =
    state === service.disk
      ? new Map(sources.map((file) => [file, service.importsOf(file)]))
      : await service.checker.imports(stateForImports(state, checked, sources), sources);
  return ({ file, specifier }) => {
    const fact = facts.get(file)?.find((one) => one.specifier === specifier);
    return fact && filesOf(state, fact);
  };
}

function filesOf(state: CompilerState, { target }: ImportFact): readonly string[] | undefined {
  if (target.kind === "package") return target.installed ? [target.name] : undefined;
  if (target.kind === "asset") return target.paths.filter((file) => isFile(state, file));
  return "file" in target ? [target.file] : undefined;
}
