import { baseNameOf, count, type FileRecord, type ImportFact, moduleStemOf, some } from "@rie/model";
import type { BackendIndex } from "./backends.ts";
import { traitsOf } from "./language-of.ts";
import { unreadAliasProblems } from "./unread-aliases.ts";
import { unseenCodeNotes } from "./unseen-code.ts";

const mostProblems = 2;

/** What an answer rests on. With nothing in it, the answer makes no claim to be complete. */
export interface Basis {
  /** Any import between two files could change the answer. */
  readonly wholeGraph?: boolean;
  /** Files that were type-checked. */
  readonly checked?: readonly string[];
  /** Files whose imports were followed. */
  readonly importsOf?: readonly string[];
  /** Files whose importers were looked for. */
  readonly importersOf?: readonly string[];
  /** A top-level symbol whose uses were looked for. */
  readonly usesOf?: { readonly file: string; readonly name: string };
  /** A name that was not found. */
  readonly name?: string | undefined;
}

/** The first problems of the repository's configs. */
export function configNotes({ layout, graph }: BackendIndex): string[] {
  const problems = [...layout.problems, ...unreadAliasProblems(layout, graph)];
  const hidden = problems.length - mostProblems;
  return [
    ...problems.slice(0, mostProblems),
    ...(hidden > 0 ? [`${count(hidden, "more config problem")}; doctor lists them.`] : []),
  ];
}

/** Whether an import, if it is not followed, could leave a hole in an answer. */
export function bearsOn({ layout }: BackendIndex, basis: Basis): (fact: ImportFact) => boolean {
  const { checked, importsOf, usesOf, importersOf = usesOf ? [usesOf.file] : [], name = usesOf?.name } = basis;
  const [typed, followed, sought] = [new Set(checked), new Set(importsOf), new Set(importersOf)];
  // An alias that is not understood still ends as its file does, or as the folder of an index file.
  const endings = new Set(importersOf.map((file) => baseNameOf(moduleStemOf(file))));
  return ({ from, specifier, target, names }) => {
    // A package that no manifest lists may be an alias.
    const mayBeOwn = target.kind !== "package" || !layout.dependencies.has(target.name);
    if (basis.wholeGraph) return mayBeOwn;
    // A computed import has no type for the compiler either.
    if (typed.has(from) && target.kind !== "computed") return true;
    if (followed.has(from) && target.kind !== "package") return true;
    if (name !== undefined && names.includes(name)) return true;
    if (usesOf && mayBeOwn && (target.kind === "computed" || names.includes("*"))) return true;
    if (target.kind === "source") return sought.has(target.file);
    const last = specifier.split("/").at(-1) ?? "";
    return mayBeOwn && [moduleStemOf(last), last.split(/\.|::/).at(-1) ?? ""].some((ending) => endings.has(ending));
  };
}

/** One sentence for each way in which the index is partial. Many answers carry them, so they are short. */
export function partialNotes(
  { layout, records }: BackendIndex,
  imports: readonly ImportFact[],
  bears: (file: string) => boolean,
): string[] {
  const unresolved: string[] = [];
  const computed: string[] = [];
  const built: string[] = [];
  const absent = new Set<string>();
  const unindexed = new Set<string>();
  for (const { from, line, specifier, target, names } of imports) {
    const isSound = target.kind === "source" ? !target.built : target.kind === "package" && target.installed;
    if (isSound || target.kind === "asset" || !bears(from)) continue;
    if (target.kind === "source" && target.built && names.length > 0) built.push(`${from}:${line}`);
    if (target.kind === "unresolved") unresolved.push(`${from}:${line} "${specifier}"`);
    else if (target.kind === "computed") computed.push(`${from}:${line}`);
    else if (target.kind === "package" && !target.installed) absent.add(target.name);
    else if (target.kind === "unindexed" && !records.get(target.file)?.skipped) unindexed.add(target.file);
  }
  const unseen = unseenCodeNotes(layout);
  // These grammars fail on sound code too, and a few such files bear on no answer about the rest.
  const isNoted = ({ path, skipped, syntaxError }: FileRecord): unknown =>
    traitsOf(path).matchesByName
      ? skipped && unseen.length > 0
      : skipped || syntaxError?.isUnread || (syntaxError && bears(path));
  const files = [...records.values()]
    .filter((record) => record.program !== "" && isNoted(record))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const skipped = files.flatMap(({ path, skipped }) => (skipped ? [`${path}: ${skipped}`] : []));
  const broken = files.flatMap(({ path, syntaxError }) =>
    syntaxError && !syntaxError.isUnread ? [`${path}:${syntaxError.line}: ${syntaxError.message}`] : [],
  );
  const unread = files.flatMap(({ path, syntaxError }) =>
    syntaxError?.isUnread ? [`${path}, because ${syntaxError.message}`] : [],
  );
  const note = (items: readonly string[], noun: string, what: string, shown = 1): string[] =>
    items.length > 0 ? [`${count(items.length, noun)} ${what} (${some(items, shown)}).`] : [];
  return [
    ...unseen,
    ...note(unresolved, "import", "not resolved"),
    ...note(skipped, "file", "skipped"),
    ...note(broken, "file", "with syntax errors, read as far as possible"),
    ...note(unread, "file", "read only in part, so uses there may be missing"),
    ...note([...absent].sort(), "package", "not installed, so types from there are unknown", 3),
    ...note([...unindexed].sort(), "imported file", "ignored or outside the root, so not indexed"),
    ...note(built, "import", "of build output by path: the edge leads to the source, but uses through it are missing"),
    ...note(computed, "import", "with a computed path, not followed"),
  ];
}
