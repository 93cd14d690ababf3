import { type ChangeSet, type Diagnostic, memoize, newErrors, originsIn, wordAt, wordPattern } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { linesOf } from "../languages.ts";
import type { Lack } from "../resolve/faults.ts";
import type { AlteredNames } from "../resolve/lost-names.ts";
import { useSitesIn } from "../resolve/use-sites.ts";
import { editedRanges, touches } from "./edited-code.ts";
import { unindexedSources } from "./unindexed-sources.ts";
import type { UnsavedFamily } from "./unsaved-family.ts";

interface Fault extends Diagnostic {
  readonly name: string;
  readonly lack?: Lack;
}

/** How closely a file is looked at. A checker that has seen it leaves less to do, and a compiler nothing. */
export interface Scrutiny {
  readonly files: readonly string[];
  isChecked(file: string): boolean;
  /** Whether a use is new code, or near enough to some. */
  isEdited(file: string, at: number): boolean;
}

/** The errors that are certain without a compiler, and that a change adds. */
export function newFaults(
  index: TreeSitterIndex,
  old: UnsavedFamily,
  now: UnsavedFamily,
  { changes }: ChangeSet,
  { names, types }: AlteredNames,
  { files, isChecked, isEdited }: Scrutiny,
): Diagnostic[] {
  const changed = new Set(changes.map(({ after }) => after?.file));
  const spells = (family: UnsavedFamily, file: string, name: string): boolean =>
    wordAt(family.textOf(file), name) !== undefined;
  const [words, typeWords] = [new RegExp(wordPattern([...names])), new RegExp(wordPattern([...types]))];
  const found = files.flatMap((file) => {
    const isChanged = changed.has(file);
    const isCalling = isChanged || (names.size > 0 && words.test(now.textOf(file)));
    const mayLack = isChanged || (types.size > 0 && (!isChecked(file) || typeWords.test(now.textOf(file))));
    return [
      ...(isCalling ? useFaults(now, file, (name, at) => names.has(name) || isEdited(file, at)) : []),
      ...(mayLack ? lacksIn(now, file) : []),
    ];
  });
  if (found.length === 0) return [];

  const originOf = originsIn(changes);
  const origins = new Set([...found.map(({ file }) => originOf(file)), ...changes.map(({ before }) => before?.file)]);
  // A rename carries an old fault to a new name.
  const ranges = new Map(changes.map((change) => [change.before?.file, editedRanges(change, "before")]));
  const wasEdited = (file: string, at: number): boolean => touches(ranges.get(file), at);
  const faulty = new Set(found.map(({ name }) => name));
  const earlier = old.files
    .filter((file) => origins.has(file))
    .flatMap((file) => [
      ...useFaults(old, file, (name, at) => faulty.has(name) || names.has(name) || wasEdited(file, at)),
      ...(found.some(({ lack }) => lack) ? lacksIn(old, file) : []),
    ]);
  const unindexed = unindexedSources(index, old.files);
  const isUndefined = memoize((name: string): boolean => {
    // A name that the repository counts on already comes from somewhere that RIE cannot see.
    const isCountedOn = old.files.some(
      (other) =>
        spells(old, other, name) &&
        useSitesIn(old.resolver, other, old.usesOf(other), (one) => one === name).some(
          (site) => site.status === "missing" && !site.wildcards && [site.name, site.key].includes(name),
        ),
    );
    const isMisread = now.files.some((other) => now.hasSyntaxError(other) && spells(now, other, name));
    return !isCountedOn && !isMisread && !unindexed.mayDeclare(name);
  });
  const isNew = ({ file, code, name, lack }: Fault): boolean => {
    if (lack?.mayBeAbstract) {
      const unit = old.resolver.sources.units.get(originOf(file) ?? "");
      const wasThere = unit?.declarations.some((one) => one.kind === "class" && one.name === name);
      return wasThere === true && !earlier.some((one) => one.lack && one.name === name);
    }
    return code !== "undefined-name" || isUndefined(name);
  };
  const added = new Set(newErrors(earlier, found, changes));
  return found.filter((one) => added.has(one) && isNew(one)).map(({ name: _, lack: __, ...error }) => error);
}

function useFaults(family: UnsavedFamily, file: string, wanted: (name: string, at: number) => boolean): Fault[] {
  return useSitesIn(family.resolver, file, family.usesOf(file), wanted).flatMap((site) => {
    const { at, name, key = name, kind, from, misfit, isUndefined, wildcards } = site;
    if (misfit) return faultAt(family, file, at, name, "no-matching-declaration", misfit);
    if (!isUndefined || wildcards) return [];
    const messages = {
      module: `There is no "${name}" to import.`,
      import: `There is no "${name}" to import from ${from}.`,
      name: `"${name}" is neither declared nor imported.`,
    };
    const message = messages[kind as keyof typeof messages] ?? `"${name}" is no member of ${from}, or is out of reach.`;
    return faultAt(family, file, at, kind === "module" ? key : name, "undefined-name", message);
  });
}

function lacksIn(family: UnsavedFamily, file: string): Fault[] {
  const { resolver } = family;
  resolver.memo.nextFile();
  const lacks = resolver.rules.faults.lacksIn(resolver.unitOf(file), () => family.usesOf(file));
  return lacks.flatMap((lack) => {
    const { at, type, member } = lack;
    const owner = "owner" in member ? member.owner : member.unit.ownerOf(member.scope)?.name;
    const message = `${type === "<anonymous>" ? "This class" : type} lacks "${member.name}" as ${owner} requires it.`;
    return faultAt(family, file, at, type, "missing-member", message).map((fault) => ({ ...fault, lack }));
  });
}

/** What the parser saves of a file with a syntax error proves nothing. */
function faultAt(
  family: UnsavedFamily,
  file: string,
  at: number,
  name: string,
  code: string,
  message: string,
): Fault[] {
  if (family.hasSyntaxError(file)) return [];
  const line = linesOf(file, family.textOf(file)).lineAt(at);
  return [{ file, line, source: "rie", code, message, start: at, end: at + name.length, syntactic: false, name }];
}
