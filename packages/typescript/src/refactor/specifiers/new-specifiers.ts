import { type ImportFact, implementationFileOf, isComponentFile, isTsFile, isTsOrJsFile } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import { aliasesFor, aliasesOf, barrelAliases, optionsOf } from "./aliases.ts";
import { formsOf, relativeSpecifier } from "./forms.ts";
import { entriesOf, packageOf } from "./packages.ts";

/**
 * The specifiers by which `file` might import what `home` declares, best first. The compiler must confirm them.
 * None, where the import would be the first to tie one project or package to another. `written` are the file's own,
 * and `imports` give examples.
 */
export function specifiersFor(
  imports: readonly ImportFact[],
  state: CompilerState,
  file: string,
  home: string,
  written: readonly string[],
): string[] {
  const [user, owner] = [packageOf(state, file), packageOf(state, home)];
  const projectOf = (source: string): string => state.files.get(source)?.project ?? "";
  const known = imports.flatMap(({ from, specifier, target }) =>
    target.kind === "source" && projectOf(from) === projectOf(file) ? [{ from, specifier, to: target.file }] : [],
  );
  // A module that the file imports already may be the declaring one, or a barrel for it.
  const present = written.filter(
    (specifier) => specifier.startsWith(".") || known.some((other) => other.specifier === specifier),
  );
  const inPackage = known.filter(({ from, to }) => packageOf(state, from) === packageOf(state, to));
  const own = inPackage.filter(({ from }) => from === file);
  const alike = inPackage.filter(({ to }) => isTsFile(to) === isTsFile(home));
  const examples = ([own, alike].find(({ length }) => length > 0) ?? inPackage).map(({ specifier }) => specifier);
  const forms = endingsFor(home, [...written, ...examples], optionsOf(state, file));
  const paths = aliasesOf(state, file);
  const aliases = [...forms.flatMap((form) => aliasesFor(form, paths)), ...barrelAliases(home, paths)];

  if (owner !== user) {
    const used = known.filter(
      ({ from, to, specifier }) =>
        packageOf(state, from) === user && packageOf(state, to) === owner && !specifier.startsWith("."),
    );
    return [
      ...new Set([...present, ...entriesOf(state, owner, user), ...used.map(({ specifier }) => specifier), ...aliases]),
    ];
  }
  const isListed = state.layout.projects.get(projectOf(file))?.files.includes(home);
  if (projectOf(home) !== projectOf(file) && !isListed && !known.some(({ to }) => projectOf(to) === projectOf(home)))
    return [...present];
  const relatives = forms.map((form) => relativeSpecifier(file, form)).filter((specifier) => specifier !== ".");
  const prefersAliases = examples.filter((specifier) => specifier.startsWith(".")).length * 2 < examples.length;
  return [...new Set([...present, ...(prefersAliases ? aliases : []), ...relatives])];
}

/** A file's path as a specifier would end: as the examples do, and then in the way that always resolves. */
function endingsFor(home: string, examples: readonly string[], options: Readonly<Record<string, unknown>>): string[] {
  if (isComponentFile(home)) return [home];
  const { folder, stem, emitted } = formsOf(home);
  const example =
    examples.find(
      (specifier) => specifier.startsWith(".") && !/\.(?:json|s?css|svg|png|vue|svelte|astro)$/.test(specifier),
    ) ?? examples.find((specifier) => /^[@~#]\//.test(specifier));
  if (example !== undefined && isTsFile(example) && !implementationFileOf(home)) return [home, emitted];
  const isNode = /^node(?:1[6-9]|2\d|next)$/i.test(String(options.moduleResolution ?? options.module));
  const hasExtension = example === undefined ? isNode : isTsOrJsFile(example) && !isTsFile(example);
  return hasExtension || emitted !== `${stem}.js` ? [emitted] : [...folder, stem, emitted];
}
