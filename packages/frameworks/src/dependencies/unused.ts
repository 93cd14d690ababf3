import { asObject, type Json, join } from "@rie/files";
import { baseNameOf, compareText, directoryOf, type ImportFact, isInside, LineMap, memoizeWeak } from "@rie/model";
import type { Facts } from "../plugin.ts";
import { commands, foundByTool, loadedFor, needs, shortNamesOf, systemCommand, toolNamesOf } from "./conventions.ts";
import { lockfileNames, peersIn } from "./lockfiles.ts";
import {
  type Installed,
  isSample,
  type Manifest,
  manifestsAbove,
  manifestsOf,
  namesIn,
  packageOf,
  typesPackageOf,
} from "./manifests.ts";
import { isConfig, type Mentions, mentionsIn } from "./mentions.ts";

/** The `dependencies` and `devDependencies` of which there is no trace of a use. Any file's import counts, live or not. */
export function unusedDependencies(
  facts: Facts,
  imports: readonly ImportFact[],
  installedIn: (folder: string) => Installed,
): { name: string; manifest: string; line: number }[] {
  const manifests = manifestsOf(facts);
  const mentions = manifests.some(({ listed }) => listed.size > 0) ? mentionsIn(facts, manifests) : [];
  const found = manifests
    .filter(
      ({ file, folder, isBroken }) =>
        !isBroken && !isSample(file) && facts.graph.files.some((one) => isInside(one, folder)),
    )
    .flatMap((manifest) => {
      const isBelow = (file: string): boolean => isInside(file, manifest.folder);
      // A package manager may hoist it for a package that forgot to list it, and a bundle may hold that package's code.
      const imported = imports.flatMap(({ from, specifier, target }) => {
        const names = [packageOf(specifier), target.kind === "package" ? target.name : undefined];
        const isOwn = (name: string): boolean =>
          isBelow(from) || !manifestsAbove(manifests, from).some(({ listed }) => listed.has(name));
        return names.filter((name) => name !== undefined && manifest.listed.has(name) && isOwn(name));
      });
      const isSeen = (file: string): boolean =>
        isBelow(file) || (!file.endsWith("package.json") && isShared(manifests, manifest, file));
      const project: Project = {
        manifest,
        files: facts.files.filter(isBelow),
        mentions: mentions.filter(({ file }) => isSeen(file)),
        installed: installedIn(manifest.folder),
        own: manifests,
        isLockedPeer: (name) => lockedPeers(facts).some((peers) => peers?.has(name) ?? true),
      };
      return unusedIn(project, new Set(imported)).map((name) => ({
        name,
        manifest: manifest.file,
        line: lineOf(manifest, name),
      }));
    });
  return found.sort((a, b) => compareText(a.manifest, b.manifest) || a.line - b.line);
}

interface Project {
  readonly manifest: Manifest;
  readonly files: readonly string[];
  readonly mentions: readonly Mentions[];
  readonly installed: Installed;
  /** All of the repository. */
  readonly own: readonly Manifest[];
  isLockedPeer(name: string): boolean;
}

/** Nothing stands for a lockfile that is too large to read. */
const lockedPeers = memoizeWeak((facts: Facts) =>
  facts.files
    .filter((file) => lockfileNames.includes(baseNameOf(file)))
    .map((file) => facts.text(file))
    .map((text) => (text === undefined ? undefined : new Set(peersIn(text)))),
);

/** A config of an outer package, such as a workflow or a base config, serves the inner ones too. */
function isShared(manifests: readonly Manifest[], { folder }: Manifest, file: string): boolean {
  const home = manifestsAbove(manifests, file)[0]?.folder ?? "";
  return isInside(folder, home) && (directoryOf(file) === home || isConfig(file)) && !file.endsWith("-workspace.yaml");
}

function unusedIn(project: Project, imported: ReadonlySet<string | undefined>): string[] {
  const { json, listed } = project.manifest;
  const promised = namesIn(json, "peerDependencies", "optionalDependencies");
  const open = new Set(namesIn(json, "dependencies", "devDependencies"));
  for (const name of open)
    if (imported.has(name) || promised.includes(name) || isNamed(project, name) || isConventional(project, name))
      open.delete(name);
  if (runsUnknownCommand(project)) for (const name of open) if (!manifestOf(project, name)) open.delete(name);

  // Types can declare globals, so they are only known to be unused together with their package.
  const isTypes = (name: string): boolean => name.startsWith("@types/");
  const suspects = new Set([...open].filter((name) => !isTypes(name)));
  dropNeeded(
    project,
    [...listed].filter((name) => !open.has(name)),
    suspects,
  );
  // Without an install, only a lockfile tells what the used packages need.
  if ([...listed].some((name) => !suspects.has(name) && !manifestOf(project, name)))
    for (const name of suspects) if (project.isLockedPeer(name)) suspects.delete(name);
  const types = [...suspects].map(typesPackageOf);
  return [...open].filter((name) => suspects.has(name) || types.includes(name));
}

function isNamed(project: Project, name: string): boolean {
  // The rest of a name may be computed, as in `kit-${driver}` and `join("@scope", name)`.
  const starts = [...name.matchAll(/[/-]/g)].map(({ index }) => name.slice(0, index + 1));
  const names = [name, ...starts, ...commandsOf(project, name)];
  const short = shortNamesOf(name);
  return project.mentions.some(
    ({ words, isConfig }) => names.some((one) => words.has(one)) || (isConfig && short.some((one) => words.has(one))),
  );
}

function isConventional({ files, mentions, manifest }: Project, name: string): boolean {
  const tools = toolNamesOf(name).map((tool) => tool.replaceAll("-", ""));
  // `.prettierrc`, `biome.json`, `.husky/`, `tailwind.config.js`, `plopfile.js`, `cypress/`, and `theme.less`.
  const isItsFile = (file: string): boolean => {
    const plain = file.replaceAll("-", "");
    const named =
      /(?:^|\/)(?:\.(\w+?)(?:rc|ignore)?(?:[./]|$)|(\w+)(?:file\.\w+|\.(?:config\.\w+|conf\.\w+|jsonc?|ya?ml|toml))$)/.exec(
        plain,
      );
    return (
      tools.includes(named?.[1] ?? named?.[2] ?? "") ||
      file.endsWith(`.${name}`) ||
      isInside(file, join(manifest.folder, name))
    );
  };
  return (
    foundByTool.test(name) ||
    files.some(isItsFile) ||
    loadedFor.some(
      ({ packages, file, word }) =>
        packages.test(name) &&
        (files.some((one) => file?.test(one)) || mentions.some(({ words }) => word !== undefined && words.has(word))),
    )
  );
}

/** Takes out of `suspects` what the used packages need from the project, themselves or through their dependencies. */
function dropNeeded(project: Project, used: readonly string[], suspects: Set<string>): void {
  const queue = used.map((name) => ({ name, installed: project.installed }));
  const seen = new Set<Json>();
  const forDevelopment = namesIn(project.manifest.json, "devDependencies");
  for (const { name, installed } of queue) {
    if (suspects.size === 0) return;
    const found = installed(name);
    const manifest = found?.manifest ?? manifestOf(project, name);
    if (manifest && seen.has(manifest)) continue;
    if (manifest) seen.add(manifest);
    const peers = manifest ? namesIn(manifest, "peerDependencies", "peerDependenciesMeta") : [];
    // A package of the repository may be bundled, and then its user needs what it needs.
    const bundled = project.own
      .filter(({ json }) => json.name === name)
      .flatMap(({ json }) => namesIn(json, "dependencies"));
    const isNeeded = (other: string): boolean =>
      peers.includes(other) ||
      bundled.includes(other) ||
      // A tool finds the plugins of its own scope.
      (forDevelopment.includes(other) &&
        used.includes(name) &&
        other.startsWith(`@${name.replace(/^@|\/cli$/g, "")}/`)) ||
      (Object.hasOwn(needs, name) && needs[name]?.test(other)) ||
      (!manifest && mayBePeer(name, other));
    for (const other of [...suspects].filter(isNeeded)) {
      suspects.delete(other);
      queue.push({ name: other, installed: project.installed });
    }
    if (found)
      queue.push(
        ...namesIn(found.manifest, "dependencies").flatMap((next) =>
          found.sees(next) ? { name: next, installed: found.sees } : [],
        ),
      );
  }
}

/** Without its manifest, a package is taken to need those of its scope, and one whose name is part of its own. */
function mayBePeer(name: string, other: string): boolean {
  const scope = /^@[^/]+\//.exec(name)?.[0];
  const parts = `-${name.replace(/[@/]/g, "-")}-`;
  return (scope !== undefined && other.startsWith(scope)) || parts.includes(`-${other}-`);
}

function manifestOf({ installed, own }: Project, name: string): Json | undefined {
  return installed(name)?.manifest ?? own.find(({ json }) => json.name === name)?.json;
}

function commandsOf(project: Project, name: string): readonly string[] {
  const manifest = manifestOf(project, name);
  if (!manifest)
    return Object.hasOwn(commands, name)
      ? (commands[name] ?? [])
      : toolNamesOf(name).filter((tool) => scriptCommands(project).includes(tool));
  return typeof manifest.bin === "string" ? [name.replace(/^@.*\//, "")] : namesIn(manifest, "bin");
}

/** Any package that is not installed may be the one that brings such a command. */
function runsUnknownCommand(project: Project): boolean {
  const above = manifestsAbove(project.own, project.manifest.file).flatMap(({ listed }) => [...listed]);
  const known = new Set(above.flatMap((name) => [name, ...commandsOf(project, name)]));
  return scriptCommands(project).some((command) => !known.has(command) && !systemCommand.test(command));
}

function scriptCommands({ manifest }: Project): string[] {
  return Object.values(asObject(manifest.json.scripts))
    .flatMap((script) =>
      String(script)
        .replace(/"[^"]*"|'[^']*'/g, "")
        .split(/&&|\|\||[;|]/),
    )
    .flatMap(
      (line) => /^\s*(?:(?:\w+=\S*|cross-env|npx|(?:pnpm|yarn) exec)\s+)*(\w[\w-]*)(?:\s|$)/.exec(line)?.[1] ?? [],
    );
}

function lineOf({ text }: Manifest, name: string): number {
  const lists = [...text.matchAll(/"(?:devD|d)ependencies"\s*:\s*\{[^}]*/g)];
  const list = lists.find(([found]) => found.includes(`"${name}"`));
  return new LineMap(text).lineAt(list ? list.index + list[0].indexOf(`"${name}"`) : 0);
}
