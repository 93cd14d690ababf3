// What a tool may make of a word of its config that is not the path of a file.
import path from "node:path";
import { baseNameOf, directoryOf, isCompilerSource, isInside } from "@rie/model";
import { isCommands, isLinterConfig, isWithin, listingRanges, valueRanges } from "../links/config-files.ts";
import { isLoadingPattern, lineBefore } from "../links/config-paths.ts";
import { filesBelow, homeOf, isPattern, isWhole, patternLinks, placeOf } from "../links/targets.ts";
import type { Facts } from "../plugin.ts";
import { byName } from "./meant-files.ts";

interface Word {
  readonly start: number;
  readonly text: string;
}

const folderKey = /[\w-]*(?:dirs?|director(?:y|ies)|folders?|paths?|roots?)/i;
const flag = /\s--?\w[\w-]*[= ]["']?$/;
const rootKey = /(?:root|(?:root|src|source|base|working|app)[-_]?dir(?:ectory)?|cwd|context|baseUrl)s?\W+$/i;

/** A word may be a folder to load, the name of a file in a folder that the tool knows, or an ending that it tries. */
export function settingReader(facts: Facts, from: string, text: string): (word: Word) => string[] {
  if (isLinterConfig(from) || /^[jt]sconfig/.test(baseNameOf(from))) return () => [];
  const [listed, folders] = [listingRanges(from, text), valueRanges(text, folderKey)];
  const home = homeOf(facts, from);
  const onlyRuns = isCommands(from) || from.includes("compose");
  return ({ start, text: word }) => {
    if (isWithin(listed, start)) return [];
    const before = lineBefore(text, start);
    // In a manifest, a pattern that starts with a dot maps names to files.
    if (isPattern(word))
      return from.endsWith("package.json") && word.startsWith("./") ? [] : matchesOf(facts, from, word);
    const isValue = !onlyRuns && /["'`]$|[:-] $/.test(before) && !/^["']:/.test(text.substr(start + word.length, 2));
    const isFolder = flag.test(before) || (isValue && (word.includes("/") || isWithin(folders, start)));
    const below = isFolder && !/alias/i.test(before) ? inFolder(facts, from, word, rootKey.test(before)) : [];
    if (below.length > 0 || !isValue || word === "index") return below;
    const suffix = /^\.(?!d\.)[\w-]+(?=\.\w+$|\$\{)/.exec(word)?.[0];
    if (suffix) return filesBelow(facts, home).filter((file) => baseNameOf(file).includes(`${suffix}.`));
    return (byName(facts).get(word) ?? [])
      .map(({ file }) => file)
      .filter((file) => isCompilerSource(file) && isInside(file, home) && facts.graph.importersOf(file).length === 0);
  };
}

/** The scripts in a folder. Of one that holds a whole program, a tool loads only the start. */
export function inFolder(facts: Facts, from: string, word: string, isRoot: boolean): string[] {
  const home = homeOf(facts, from);
  const places = spellingsOf(facts, from, word).flatMap((one) => placeOf(one) ?? []);
  return places.flatMap((folder) => {
    const isAliased = facts.aliases.some(({ target }) => target.replace(/\/?\*$/, "") === folder);
    if (isAliased || isInside(from, folder) || folder === path.posix.join(home, "src")) return [];
    const isStart = (file: string): boolean =>
      directoryOf(file) === folder && /^(?:index|main|app|root|entry)[.-]/i.test(baseNameOf(file));
    return filesBelow(facts, folder)
      .filter(isCompilerSource)
      .filter((file) => !(isRoot || isWhole(facts, folder)) || isStart(file));
  });
}

/** The files that a glob matches, unless it only says where the code lies. */
export function matchesOf(facts: Facts, from: string, word: string): string[] {
  if (!/\/.*\.[\w{]/.test(word)) return [];
  return spellingsOf(facts, from, word)
    .map((one) => ({ ...one, start: 0 }))
    .filter((written) => isLoadingPattern(facts, written, ""))
    .flatMap((written) => patternLinks(facts, written, "pattern").map(({ to }) => to));
}

/** A path may count from the file or from its package, and may name the output in place of the sources. */
function spellingsOf(facts: Facts, from: string, word: string): { from: string; base: string; text: string }[] {
  const plain = word.replace(/^(?:\.|[~@]{1,2})\//, "");
  const texts = new Set([plain, plain.replace(/^(?:dist|build|out|lib)\//, "src/"), `src/${plain}`]);
  const bases = new Set([directoryOf(from), homeOf(facts, from)]);
  return [...bases].flatMap((base) => [...texts].map((text) => ({ from, base, text })));
}
