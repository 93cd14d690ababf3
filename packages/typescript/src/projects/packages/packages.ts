import path from "node:path";
import { absolute, asObject, asString, asStrings, type Json, readJson, type ScanContext } from "@rie/files";
import { ancestorsOf, directoryOf, isInside } from "@rie/model";
import picomatch from "picomatch";

export interface Package {
  readonly directory: string;
  readonly name: string | undefined;
  readonly manifest: Json;
  /** The directory of the workspace that it is a member of. */
  readonly workspace: string | undefined;
}

export async function readPackages(context: ScanContext, configs: readonly string[]): Promise<Package[]> {
  const manifests = new Map<string, Json>();
  const workspaces = new Map<string, string[]>();
  for (const file of configs) {
    const name = path.posix.basename(file);
    const globs = name === "pnpm-workspace.yaml" ? await pnpmGlobs(context, file) : [];
    if (name === "package.json" || name === "lerna.json") {
      const json = readJson(context, absolute(context.root, file)) ?? {};
      const listed = name === "lerna.json" ? (json.packages ?? lernaDefault(context, file)) : json.workspaces;
      globs.push(...(asStrings(listed) ?? asStrings(asObject(listed).packages) ?? []));
      if (name === "package.json") manifests.set(directoryOf(file), json);
    }
    if (globs.length > 0) workspaces.set(directoryOf(file), [...(workspaces.get(directoryOf(file)) ?? []), ...globs]);
  }
  const isMember = membership(workspaces);
  return [...manifests].map(([directory, manifest]) => ({
    directory,
    name: asString(manifest.name),
    manifest,
    workspace: [directory, ...ancestorsOf(directory)].find((above) => isMember(above, directory)),
  }));
}

/** Without `packages`, Lerna takes the package manager's workspaces, or else `packages/*`. */
function lernaDefault(context: ScanContext, file: string): string[] {
  const home = absolute(context.root, directoryOf(file));
  const listed =
    readJson(context, `${home}/package.json`)?.workspaces ?? context.disk.text(`${home}/pnpm-workspace.yaml`);
  return listed === undefined ? ["packages/*"] : [];
}

/** Whether it is published without an `exports` map. Applications often lack `private`, but have none of these fields. */
export function isOpen({ manifest }: Package): boolean {
  const isPublished =
    !manifest.private && ["files", "types", "typings", "publishConfig"].some((key) => key in manifest);
  return isPublished && manifest.exports === undefined;
}

export function dependenciesOf(manifest: Json): Json {
  const kinds = ["peerDependencies", "optionalDependencies", "devDependencies", "dependencies"];
  return Object.assign({}, ...kinds.map((kind) => asObject(manifest[kind])));
}

export function isPackageName(name: string): boolean {
  return /^(?:@[\w-][\w.-]*\/)?[\w-][\w.-]*$/.test(name);
}

async function pnpmGlobs(context: ScanContext, file: string): Promise<string[]> {
  const { parseDocument } = (await import("yaml")).default;
  const document = parseDocument(context.disk.text(absolute(context.root, file)) ?? "");
  const [error] = document.errors;
  if (!error) return asStrings(asObject(document.toJS()).packages) ?? [];
  context.problems.add(
    `${file}:${error.linePos?.[0].line ?? 1}: invalid YAML, so its packages are not linked. Fix the file.`,
  );
  return [];
}

function membership(workspaces: ReadonlyMap<string, string[]>): (workspace: string, directory: string) => boolean {
  return (workspace, directory) => {
    const globs = workspaces
      .get(workspace)
      ?.map((glob) => glob.replace(/\/+$/, ""))
      .filter((glob) => glob !== "" && glob !== "!");
    if (!globs || !isInside(directory, workspace)) return false;
    if (directory === workspace) return true;
    const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
    const wanted = globs.filter((glob) => !glob.startsWith("!"));
    return picomatch(wanted, { ignore })(workspace === "" ? directory : directory.slice(workspace.length + 1));
  };
}
