import path from "node:path";
import { directoryOf, isInside, isSourceFile } from "@rie/model";

/** The entries of `paths`, with their targets from the root. */
export type Aliases = readonly (readonly [pattern: string, target: string])[];

/** A specifier as it is written, and the file that it leads to. */
export interface Link {
  readonly from: string;
  readonly specifier: string;
  readonly target: string;
}

const sourceEnding = /(?:\.d)?\.[cm]?ts$|\.[cm]?js$|\.[jt]sx$/;

/** The ways to reach `target` from `from`, those closest to the style of `old` first. Not all of them need work. */
export function spellingsOf(old: Link, from: string, target: string, aliases: Aliases): string[] {
  const forms = formsOf(old, target);
  const relative = forms.map((form) => relativeSpecifier(from, form));
  if (isRelative(old.specifier)) return relative;
  const starred = aliases.flatMap(([pattern, place]) =>
    /.\*$/.test(pattern) && /(?:^|\/)\*$/.test(place)
      ? [[pattern.slice(0, -1), place.replace(/\/?\*$/, "")] as const]
      : [],
  );
  const prefixes = [...prefixesOf(old), ...starred.sort((a, b) => b[1].length - a[1].length)];
  const aliased = prefixes.flatMap(([prefix, folder]) =>
    forms
      .filter((form) => form !== folder && isInside(form, folder))
      .map((form) => prefix + path.posix.relative(`/${folder}`, `/${form}`)),
  );
  return [...new Set([...aliased, ...relative])];
}

export function isRelative(specifier: string): boolean {
  return /^\.\.?(?:\/|$)/.test(specifier);
}

export function relativeSpecifier(from: string, target: string): string {
  // Made-up folders above the root keep the `..` of a target outside it.
  const base = "/_".repeat(target.split("/").filter((name) => name === "..").length + 1);
  const route = path.posix.relative(`${base}/${directoryOf(from)}`, `${base}/${target}`);
  return route === "" ? "." : isRelative(route) ? route : `./${route}`;
}

/** The target's path with the ending that the old specifier had, and then with those that may work in its stead. */
function formsOf({ specifier, target: oldTarget }: Link, target: string): string[] {
  const namesFully = path.posix.basename(specifier) === path.posix.basename(oldTarget);
  if (!isSourceFile(target) || !isSourceFile(oldTarget))
    return namesFully ? [target] : [target.replace(/\.\w+$/, ""), target];
  const stem = target.replace(sourceEnding, "");
  const emitted =
    stem +
    (/\.[cm]\w+$/.exec(path.posix.extname(target))?.[0].replace("ts", "js") ??
      (specifier.endsWith(".jsx") && target.endsWith("x") ? ".jsx" : ".js"));
  if (sourceEnding.test(specifier))
    return namesFully && (/tsx?$/.test(specifier) || /jsx?$/.test(target)) ? [target, emitted] : [emitted, target];
  const asFolder =
    path.posix.basename(stem) === "index" && !/(?:^|\/)index$/.test(specifier) ? [directoryOf(stem)] : [];
  return [...asFolder, stem, emitted];
}

/** What the start of a specifier stands for, judging by the names that it shares with its target. The widest first. */
function prefixesOf({ specifier, target }: Link): (readonly [prefix: string, folder: string])[] {
  const written = specifier.replace(sourceEnding, "").split("/");
  const real = target.replace(sourceEnding, "").split("/");
  if (real.at(-1) === "index" && written.at(-1) !== "index") real.pop();
  const prefix = (): readonly [string, string] => [written.map((name) => `${name}/`).join(""), real.join("/")];
  const prefixes = [prefix()];
  while (written.length > 0 && written.at(-1) === real.at(-1)) {
    written.pop();
    real.pop();
    prefixes.unshift(prefix());
  }
  // An alias may end inside a name, as `~*` and `#*` do.
  const [head, name] = [written.join("/"), real.at(-1)];
  return name && written.length === 1 && head.endsWith(name)
    ? [[head.slice(0, -name.length), real.slice(0, -1).join("/")], ...prefixes]
    : prefixes;
}
