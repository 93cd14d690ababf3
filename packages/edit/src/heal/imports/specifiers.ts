import path from "node:path";
import { parseJson, type World } from "@rie/indexer";
import { ancestorsOf, directoryOf } from "@rie/model";
import { readTextFile } from "../../files/text-file.ts";
import type { Host } from "../../host.ts";
import { isRefusal } from "../../refusal.ts";

type Json = Readonly<Record<string, unknown>>;

export function optionsOf({ files, layout }: World, file: string): Json {
  return layout.projects.get(files.get(file)?.project ?? "")?.options ?? {};
}

/**
 * The specifiers by which `file` might import what `home` declares, best first. The compiler must confirm them.
 * None, where the import would be the first to tie one project or package to another. `written` are the file's own.
 */
export function specifiersFor(
  host: Host,
  world: World,
  file: string,
  home: string,
  written: readonly string[],
): string[] {
  const packages = new Set(world.layout.packageDirectories);
  const packageOf = (source: string): string => ancestorsOf(source).find((folder) => packages.has(folder)) ?? "";
  const projectOf = (source: string): string => world.files.get(source)?.project ?? "";
  const known = host
    .allImports()
    .flatMap(({ from, specifier, target }) =>
      target.kind === "source" && projectOf(from) === projectOf(file) ? [{ from, specifier, to: target.file }] : [],
    );
  // A module that the file imports already may be the declaring one, or a barrel for it.
  const present = written.filter(
    (specifier) => specifier.startsWith(".") || known.some((other) => other.specifier === specifier),
  );
  const inPackage = known.filter(({ from, to }) => packageOf(from) === packageOf(to));
  const own = inPackage.filter(({ from }) => from === file);
  const examples = (own.length > 0 ? own : inPackage).map(({ specifier }) => specifier);
  const options = optionsOf(world, file);
  const forms = endingsFor(home, [...written, ...examples], options);
  const aliases = forms.flatMap((form) => aliasesOf(`${host.root}/${form}`, options));

  if (packageOf(home) !== packageOf(file)) {
    const used = known.filter(
      ({ from, to, specifier }) =>
        packageOf(from) === packageOf(file) && packageOf(to) === packageOf(home) && !specifier.startsWith("."),
    );
    return [
      ...new Set([
        ...present,
        ...entriesOf(host, packageOf(home), packageOf(file)),
        ...used.map(({ specifier }) => specifier),
        ...aliases,
      ]),
    ];
  }
  const isListed = world.layout.projects.get(projectOf(file))?.files.includes(home);
  if (projectOf(home) !== projectOf(file) && !isListed && !known.some(({ to }) => projectOf(to) === projectOf(home)))
    return [...present];
  const relatives = forms
    .map((form) => path.posix.relative(`/${directoryOf(file)}`, `/${form}`))
    .filter((form) => form !== "")
    .map((form) => (/^\.\.(?:\/|$)/.test(form) ? form : `./${form}`));
  const prefersAliases = examples.filter((specifier) => specifier.startsWith(".")).length * 2 < examples.length;
  return [...new Set([...present, ...(prefersAliases ? aliases : []), ...relatives])];
}

/** A file's path as a specifier would end: as the examples do, and then in the way that always resolves. */
function endingsFor(home: string, examples: readonly string[], options: Json): string[] {
  const [, stem = home, flavour = ""] = /^(.*?)(?:\.d)?\.([cm]?)[jt]sx?$/.exec(home) ?? [];
  const emitted = `${stem}.${flavour}js`;
  const example =
    examples.find(
      (specifier) => specifier.startsWith(".") && !/\.(?![cm]?[jt]sx?$)(?:json|s?css|svg|png)$/.test(specifier),
    ) ?? examples.find((specifier) => /^[@~#]\//.test(specifier));
  if (example !== undefined && /\.[cm]?tsx?$/.test(example) && !/\.d\.[cm]?ts$/.test(home)) return [home, emitted];
  const isNode = /^node(?:1[6-9]|2\d|next)$/i.test(String(options.moduleResolution ?? options.module));
  const hasExtension = example === undefined ? isNode : /\.[cm]?jsx?$/.test(example);
  return hasExtension || flavour !== "" ? [emitted] : [stem.replace(/\/index$/, ""), stem, emitted];
}

/** By the project's `paths`, whose targets are absolute. */
function aliasesOf(target: string, { paths }: Json): string[] {
  return Object.entries((paths ?? {}) as Record<string, string[]>).flatMap(([alias, places]) =>
    places.flatMap((place) => {
      const [head = "", tail] = place.split("*");
      if (tail === undefined) return target.startsWith(`${path.posix.dirname(place)}/`) ? [alias] : [];
      return target.startsWith(head) && target.endsWith(tail)
        ? [alias.replace("*", () => target.slice(head.length, target.length - tail.length))]
        : [];
    }),
  );
}

/** A package's public names, if the package at `user` depends on it. */
function entriesOf(host: Host, directory: string, user: string): string[] {
  const { name, exports } = manifestOf(host, directory);
  const { dependencies, devDependencies, peerDependencies } = manifestOf(host, user);
  if (
    typeof name !== "string" ||
    !Object.hasOwn(Object.assign({}, dependencies, devDependencies, peerDependencies), name)
  )
    return [];
  const subpaths = Object.keys(exports ?? {}).filter((key) => key.startsWith("./") && !/\*|\.json$/.test(key));
  return [name, ...subpaths.map((key) => name + key.slice(1))];
}

function manifestOf({ root }: Host, directory: string): Json {
  const file = readTextFile(root, path.posix.join(directory, "package.json"));
  return (file && !isRefusal(file) && parseJson(file.text).value) || {};
}
