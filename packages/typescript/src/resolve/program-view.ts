import type { ErasureOptions } from "@rie/erasure";
import { absolute, relative } from "@rie/files";
import { directoryOf } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import type { API, ModuleResolver, Project, Snapshot } from "typescript/async";
import type { Adapted } from "../compiler/adapted-texts.ts";
import { type CompilerState, configPath } from "../compiler/state.ts";
import type { CompilerTransport } from "../compiler/transport.ts";
import { mappingOf } from "../components/mapping.ts";
import { readComponent } from "../components/read-component.ts";
import { scriptsTree } from "../components/scripts-tree.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import type { FileSyntax } from "../syntax/file-syntax.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";

/** How the compiler names a component's script that is a module of its own. */
const partName = /(?<=\.astro)\.(\d+)\.ts$/;

/** One open program, with the translation between the compiler's paths and the repository's. */
export class ProgramView {
  readonly transport: CompilerTransport;
  readonly state: CompilerState;
  readonly plan: ProgramPlan;
  readonly snapshot: Snapshot;
  readonly project: Project;
  readonly adapted: ReadonlyMap<string, Adapted>;
  readonly erasureOptions: ErasureOptions;
  readonly #api: API;
  readonly #sources = new Map<string, string | undefined>();
  #canonical: Map<string, string> | undefined;
  #resolver: Promise<ModuleResolver> | undefined;

  constructor(
    api: API,
    transport: CompilerTransport,
    state: CompilerState,
    plan: ProgramPlan,
    snapshot: Snapshot,
    project: Project,
    adapted: ReadonlyMap<string, Adapted>,
  ) {
    this.adapted = adapted;
    this.#api = api;
    this.transport = transport;
    this.state = state;
    this.plan = plan;
    this.snapshot = snapshot;
    this.project = project;
    const { importsNotUsedAsValues, preserveValueImports } = plan.options as ErasureOptions;
    const options = project.program.getCompilerOptions();
    const isolatedModules = options.isolatedModules || options.verbatimModuleSyntax;
    this.erasureOptions = { ...options, isolatedModules, importsNotUsedAsValues, preserveValueImports };
  }

  /** Nothing for a file that has vanished. */
  treeOf(file: string): Promise<SourceFile | undefined> {
    return this.project.program.getSourceFile(`${this.state.layout.root}/${file}`);
  }

  /** A file's tree, and those of its component's further scripts. */
  async treesOf(file: string): Promise<SourceFile[]> {
    const tree = await this.treeOf(file);
    const parts = (tree?.supplementalSourceFileNames ?? []).map((name) => this.project.program.getSourceFile(name));
    return [tree, ...(await Promise.all(parts))].filter((part) => part !== undefined);
  }

  /** The compiler's names for the further scripts of some files. */
  async partsOf(files: readonly string[]): Promise<string[]> {
    const wanted = new Set(files.filter((file) => file.endsWith(".astro")));
    const names = wanted.size > 0 ? await this.project.program.getSourceFileNames() : [];
    return names.filter((name) => partName.test(name) && wanted.has(this.sourceAt(name) ?? ""));
  }

  /** Which of its component's trees a path names. That of an ordinary source is the first. */
  partAt(path: string): number {
    return this.state.layout.components.extensions.length > 0 ? Number(partName.exec(path)?.[1] ?? -1) + 1 : 0;
  }

  /** The syntax of a file's tree and its parts, with the places that it has as it is written. */
  async read(tree: SourceFile, file: string): Promise<FileSyntax[]> {
    const mapping = mappingOf(tree);
    if (!mapping) return [readTypeScript(tree, file)];
    return readComponent(await scriptsTree(this.#api, tree.fileName, mapping), await this.treesOf(file), file);
  }

  /** Runs `work` on the same program with other texts for some sources. This view and its checker stay as they are. */
  async withTexts<T>(texts: ReadonlyMap<string, string>, work: (view: ProgramView) => Promise<T>): Promise<T> {
    const { state, plan } = this;
    const files = Object.fromEntries([...texts].map(([file, text]) => [`${state.layout.root}/${file}`, text]));
    const snapshot = await this.snapshot.update({
      fileSystem: { kind: "layer", files },
      fileNotifications: { changed: Object.keys(files) },
      ensurePrograms: [this.project.id],
    });
    const project = snapshot.getConfiguredProject(configPath(state, plan)) as Project;
    const view = new ProgramView(this.#api, this.transport, state, plan, snapshot, project, this.adapted);
    const result = await work(view);
    await view.dispose();
    await snapshot.dispose();
    return result;
  }

  /** For the specifiers that the program itself does not resolve, such as `require()` in TypeScript. */
  resolver(): Promise<ModuleResolver> {
    this.#resolver ??= this.#api.createModuleResolver(this.project.program.getCompilerOptions());
    return this.#resolver;
  }

  /** The repository's source file at a path that the compiler gave, seen through symbolic links and letter case. */
  sourceAt(path: string): string | undefined {
    if (!this.#sources.has(path)) this.#sources.set(path, this.#findSource(path.replace(partName, "")));
    return this.#sources.get(path);
  }

  async dispose(): Promise<void> {
    await (await this.#resolver)?.dispose();
  }

  #findSource(path: string): string | undefined {
    const { root, owners, links } = this.state.layout;
    const file = relative(root, path);
    const source = owners.has(file) ? file : this.#asInLayout(path);
    if (source !== undefined && owners.has(source)) return source;
    for (let link = links.size > 0 ? file : ""; link !== ""; link = directoryOf(link)) {
      const target = links.get(this.#asInLayout(absolute(root, link)) ?? link);
      const real = target === undefined ? undefined : (target + file.slice(link.length)).replace(/^\//, "");
      if (real !== undefined && real !== file) return this.#findSource(absolute(root, real));
    }
    return undefined;
  }

  /** A source or a link by its own spelling. Where the disk ignores case, the compiler gives its paths in lower case. */
  #asInLayout(path: string): string | undefined {
    if (this.transport.caseSensitive) return undefined;
    const { root, owners, links } = this.state.layout;
    // On macOS a specifier also finds a file whose name is in the other Unicode form.
    const canonical = (name: string): string => this.#api.getCanonicalFileName(name).normalize();
    this.#canonical ??= new Map(
      [...owners.keys(), ...links.keys()].map((file) => [canonical(absolute(root, file)), file]),
    );
    return this.#canonical.get(canonical(path));
  }
}
