import { join } from "@rie/files";
import { ancestorsOf, componentExtensionOf, isTsFile } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import type { Project } from "../projects/configs/projects.ts";
import { needsTool } from "../projects/configs/tool-paths.ts";
import type { ProjectLayout } from "../projects/layout.ts";
import { packageName } from "../refactor/specifiers/forms.ts";
import { memo } from "../resolve/memo.ts";
import { type Import, type ImportsOf, loadsOf } from "./loads.ts";

type FilesByProject = ReadonlyMap<string, ReadonlySet<string>>;

const known = new WeakMap<ImportsOf, WeakMap<ProjectLayout, FilesByProject>>();

/** The sources that each project's own compiler checks: those that it lists, and those that they import. */
export function projectFiles({ layout, importsOf }: CompilerState): FilesByProject {
  const byLayout = memo(known, importsOf, () => new WeakMap());
  return memo(
    byLayout,
    layout,
    () => new Map([...layout.projects].map(([id, project]) => [id, filesOf(layout, importsOf, project)])),
  );
}

/** Whether a project's compiler loads a file of this kind at all. */
export function takesFile({ id, options, components }: Project, file: string): boolean {
  const extension = componentExtensionOf(file);
  if (extension) return components.includes(extension);
  return isTsFile(file) || (options.allowJs ?? options.checkJs ?? id === "") === true;
}

/** Of a referenced project, and of a package that is imported by its build output, it reads only declarations. */
function filesOf(layout: ProjectLayout, importsOf: ImportsOf, project: Project): Set<string> {
  const referenced = new Set(project.references);
  for (const id of referenced) for (const next of layout.projects.get(id)?.references ?? []) referenced.add(next);
  const builtApart = new Set([...referenced].flatMap((id) => layout.projects.get(id)?.files ?? []));
  const packages = new Set(layout.packageDirectories);
  const homeOf = (file: string): string => ancestorsOf(file).find((folder) => packages.has(folder)) ?? "";
  const readsSource = ({ from, specifier, target }: Import): boolean => {
    if (target.kind !== "source") return false;
    const file = target.types ?? target.file;
    if (builtApart.has(file) || !takesFile(project, file)) return false;
    const mayBeNative = specifier.startsWith("#") || layout.workspacePackages.has(packageName(specifier));
    if (!mayBeNative && needsTool(layout, project.id, { from, specifier, target })) return false;
    if (specifier.startsWith(".") || layout.owners.get(file)?.project === project.id) return true;
    const isRedirected =
      homeOf(file) !== homeOf(from) && layout.virtualManifests.has(join(homeOf(file), "package.json"));
    return !isRedirected && !project.aliasesOutput;
  };
  const listed = project.files.filter((file) => !builtApart.has(file));
  return new Set(loadsOf(listed, (file) => importsOf(file).filter(readsSource)).sources);
}
