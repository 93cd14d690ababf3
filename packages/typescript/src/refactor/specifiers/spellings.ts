import path from "node:path";
import { isInside, isTsFile, isTsOrJsFile, withoutExtension } from "@rie/model";
import { type Aliases, aliasesFor } from "./aliases.ts";
import { formsOf, isRelative, relativeSpecifier } from "./forms.ts";

/** A specifier as it is written, and the file that it leads to. */
export interface Link {
  readonly from: string;
  readonly specifier: string;
  readonly target: string;
}

/** The ways to reach `target` from `from`, those closest to the style of `old` first. Not all of them need work. */
export function spellingsOf(old: Link, from: string, target: string, aliases: Aliases): string[] {
  const forms = formsLike(old, target);
  const relative = forms.map((form) => relativeSpecifier(from, form));
  const slashed = old.specifier.endsWith("/")
    ? formsOf(target).folder.map((form) => `${relativeSpecifier(from, form)}/`)
    : [];
  if (isRelative(old.specifier)) return [...slashed, ...relative];
  const prefixed = prefixesOf(old).flatMap(([prefix, folder]) =>
    forms
      .filter((form) => form !== folder && isInside(form, folder))
      .map((form) => prefix + path.posix.relative(`/${folder}`, `/${form}`)),
  );
  // A bare path under `baseUrl` is no alias that someone chose.
  const named = aliases.filter(([pattern]) => pattern !== "*");
  return [...new Set([...prefixed, ...forms.flatMap((form) => aliasesFor(form, named)), ...relative])];
}

/** The target's path with the ending that the old specifier had, and then with those that may work in its stead. */
function formsLike({ specifier, target: oldTarget }: Link, target: string): string[] {
  const namesFully = path.posix.basename(specifier) === path.posix.basename(oldTarget);
  if (!isTsOrJsFile(target) || !isTsOrJsFile(oldTarget))
    return namesFully ? [target] : [...shortForms(target, /(?:^|\/)index$/.test(specifier)), target];
  const { folder, stem, emitted: script } = formsOf(target);
  const emitted = specifier.endsWith(".jsx") && target.endsWith("x") ? `${stem}.jsx` : script;
  if (isTsOrJsFile(specifier))
    return namesFully && (isTsFile(specifier) || !isTsFile(target)) ? [target, emitted] : [emitted, target];
  return [...(/(?:^|\/)index$/.test(specifier) ? [] : folder), stem, emitted];
}

/** What the start of a specifier stands for, judging by the names that it shares with its target. The widest first. */
function prefixesOf({ specifier, target }: Link): (readonly [prefix: string, folder: string])[] {
  const written = withoutExtension(specifier).split("/");
  const real = withoutExtension(target).split("/");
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

/** Without what a bundler or a style's preprocessor adds by itself, shortest first. */
function shortForms(target: string, keepsIndex: boolean): string[] {
  const stem = target.replace(/\.\w+$/, "");
  const plain = /\.s[ac]ss$/.test(target) ? stem.replace(/(?<=^|\/)_(?=[^/]*$)/, "") : stem;
  return [...new Set([keepsIndex ? plain : plain.replace(/\/index$/, ""), plain, stem])];
}
