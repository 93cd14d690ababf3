import { isBuiltin } from "node:module";
import path from "node:path";
import { ancestorsOf, directoryOf, groupBy, isInside, mapPath, moduleStemOf } from "@rie/model";
import type { ProjectLayout } from "../projects/layout.ts";
import { isRelative } from "../refactor/specifiers/forms.ts";

/**
 * Which of some files a specifier may mean. An alias can stand in a config that cannot be read, so
 * one that is not known is matched by its tail: `@/lib/api` means any `lib/api` of the importer's package.
 */
export function specifierReader(layout: ProjectLayout, files: readonly string[]): SpecifierReader {
  const byName = groupBy(files, (file) => path.posix.basename(moduleStemOf(file)));
  const namesakes = (name: string): string[] => byName.get(path.posix.basename(moduleStemOf(name))) ?? [];
  const at = (name: string): string[] => namesakes(name).filter((file) => moduleStemOf(file) === moduleStemOf(name));
  const endingIn = (tail: string, home: string): string[] =>
    namesakes(tail).filter(
      (file) => isInside(file, home) && `/${moduleStemOf(file)}`.endsWith(`/${moduleStemOf(tail)}`),
    );
  const homes = new Set(layout.packageDirectories);
  const aliases = [...layout.projects.values()].flatMap(({ id, options }) =>
    Object.entries((options.paths ?? {}) as Record<string, string[]>).map(([pattern, targets]) => ({
      home: directoryOf(id),
      pattern,
      targets: targets.map((target) => path.posix.relative(layout.root, target)),
    })),
  );
  aliases.push(...layout.aliases.map(({ scope, pattern, target }) => ({ home: scope, pattern, targets: [target] })));

  const known = (from: string, specifier: string): string[] | undefined => {
    if (isRelative(specifier)) return at(path.posix.join(directoryOf(from), specifier));
    const aliased = aliases
      .filter(({ home }) => isInside(from, home))
      .flatMap(({ pattern, targets }) => targets.flatMap((target) => mapPath(specifier, pattern, target)))
      .flatMap(at);
    if (aliased.length > 0) return aliased;

    const [, name = "", subpath = ""] = /^((?:@[^/]+\/)?[^/]*)\/?(.*)$/.exec(specifier) ?? [];
    const member = ancestorsOf(from)
      .map((above) => layout.virtualLinks.get(path.posix.join(above, "node_modules", name)))
      .find((home) => home !== undefined);
    if (member !== undefined) {
      const deep = subpath === "" ? [] : endingIn(subpath, member);
      return deep.length > 0 ? deep : layout.entries.filter((entry) => isInside(entry, member)).flatMap(at);
    }
    return layout.dependencies.has(name) || specifier.includes(":") || isBuiltin(specifier) ? [] : undefined;
  };
  const guessed = (from: string, specifier: string): string[] => {
    const home = ancestorsOf(from).find((above) => homes.has(above)) ?? "";
    const whole = endingIn(specifier.replace(/^[@~$#]*\/?/, ""), home);
    return whole.length > 0 || !specifier.includes("/") ? whole : endingIn(specifier.replace(/^[^/]*\//, ""), home);
  };
  return (from, written) => {
    const specifier = written.replace(/\?.*/, "");
    const found = known(from, specifier);
    return { files: found ?? guessed(from, specifier), isGuess: !found };
  };
}

/** The files that a specifier may mean, by its text alone. A guess takes it for an alias that no config names. */
export type SpecifierReader = (from: string, specifier: string) => { files: string[]; isGuess: boolean };

/** A quick look, which also finds some in comments. */
export function specifiersIn(text: string): string[] {
  return [...text.matchAll(/\b(?:from|import|require|src=)\s*\(?\s*["']([^"'\n]+)["']/g)].map(([, one = ""]) => one);
}
