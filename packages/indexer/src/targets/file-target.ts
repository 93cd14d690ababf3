import path from "node:path";
import { existingPath, foldName, statsOf } from "@rie/files";
import { ancestorsOf, emittedNameOf, isCompilerSource, isInside, toSlashes } from "@rie/model";
import { backendOf } from "../backends.ts";
import type { Index } from "../index-view.ts";
import { ambiguous, isMiss, type Miss } from "./miss.ts";
import { nearSpellings } from "./similar.ts";

export function looksLikePath(target: string): boolean {
  return /[\\/]/.test(target) || backendOf(target) !== undefined || isCompilerSource(target.toLowerCase());
}

/** A path may be absolute or relative, with either slash, in any case, or a unique suffix, and may lack its ending. */
export function resolveFile(index: Index, target: string): string | Miss {
  const wanted = fromRoot(index, target);
  if (index.graph.has(wanted)) return wanted;
  const skipped = index.records.get(wanted)?.skipped;
  const onDisk = statsOf(path.resolve(index.layout.root, wanted))?.isFile() ?? false;
  const withoutEnding = (file: string): string[] => [
    file.replace(/(?:\.d)?\.\w+$/, ""),
    file.replace(/\/index\.\w+$/, ""),
    // As an import spells it.
    emittedNameOf(file),
  ];
  // A file that exists but is not indexed must not be answered for by a namesake.
  const matches =
    onDisk && !index.graph.files.some((file) => foldName(file) === foldName(wanted))
      ? []
      : bestMatches(wanted, index.graph.files, withoutEnding);
  if (matches.length > 1) return ambiguous(target, matches, "files");
  if (matches[0] !== undefined) return matches[0];
  const why = skipped ?? (onDisk ? leftOut : undefined);
  const reason = why ? `"${target}" is not indexed: ${why}.` : `No indexed file matches "${target}".`;
  return { target, file_indexed: false, similar_names: similarPaths(wanted, index.graph.files), reason };
}

const leftOut =
  "it is ignored, build output, outside the root or the chosen project, or in a language that RIE does not index";

/** A folder or a file, as the test of whether a file lies in it. */
export function resolveScope(index: Index, scope: string | undefined): ((file: string) => boolean) | Miss {
  const wanted = fromRoot(index, scope?.replace(/[\\/]\*\*(?:[\\/]\*)?$/, "") ?? "");
  if (scope === undefined || wanted === "") return () => true;
  if (index.graph.files.some((file) => isInside(file, wanted))) return (file) => isInside(file, wanted);
  const folders = [...new Set(index.graph.files.flatMap(ancestorsOf))].sort();
  const matches = bestMatches(wanted, folders, () => []);
  if (matches.length > 1) return ambiguous(scope, matches, "folders");
  const found = matches[0] ?? resolveFile(index, scope);
  if (!isMiss(found)) return (file) => isInside(file, found);
  if (found.candidates) return found;
  const similar_names = [...similarPaths(wanted, folders), ...(found.similar_names ?? [])].slice(0, 5);
  return { ...found, similar_names, reason: `No indexed folder or file matches "${scope}".` };
}

function fromRoot({ layout: { root, links } }: Index, target: string): string {
  let file = toSlashes(target.trim());
  if (path.isAbsolute(file)) {
    const real = toSlashes(existingPath(file) ?? file);
    // The root of a drive ends in a slash.
    const home = root.replace(/\/?$/, "/");
    if (`${real}/`.toLowerCase().startsWith(home.toLowerCase())) file = real.slice(home.length);
  }
  file = path.posix.normalize(file).replace(/^\.\/?$|\/$/, "");
  const link = [file, ...ancestorsOf(file)].find((part) => links.has(part));
  return link === undefined ? file : path.posix.join(links.get(link) ?? "", file.slice(link.length + 1));
}

/** The matches of the strictest rule that has any. */
function bestMatches(wanted: string, names: readonly string[], shortForms: (name: string) => string[]): string[] {
  const folded = foldName(wanted);
  const whole = (name: string): boolean => foldName(name) === folded;
  const suffix = (name: string): boolean => name.endsWith(`/${wanted}`);
  const foldedSuffix = (name: string): boolean => foldName(name).endsWith(`/${folded}`);
  const rules = [whole, suffix, foldedSuffix];
  for (const rule of [...rules, ...rules.map((rule) => (name: string) => shortForms(name).some(rule))]) {
    const matches = names.filter(rule);
    if (matches.length > 0) return matches;
  }
  return [];
}

function similarPaths(wanted: string, paths: readonly string[]): string[] {
  const stem = (file: string): string => path.posix.basename(file).replace(/\.\w+$/, "");
  const near = nearSpellings(stem(wanted), new Set(paths.map(stem)));
  const candidates = near.flatMap((name) => paths.filter((file) => stem(file) === name));
  return [...new Set([...nearSpellings(wanted, candidates), ...candidates])].slice(0, 5);
}
