import { groupBy, type ImportGraph, type IndexWriter, type SourceChange, type Stage } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import type { Linker } from "../resolve/linker.ts";
import type { UnlinkedFile } from "../resolve/resolve-file.ts";
import { declaredBy, resourcesNamedBy } from "./related-files.ts";

/** Keeps the facts of templates current. A template's file is never indexed itself: its components' sources are. */
export class TemplateUpdate {
  readonly #index: TypeScriptIndex;
  readonly #writer: IndexWriter;
  readonly #unlinked: ReadonlyMap<string, UnlinkedFile>;

  /** `unlinked` shows the sources that the update has indexed so far. */
  constructor(index: TypeScriptIndex, writer: IndexWriter, unlinked: ReadonlyMap<string, UnlinkedFile>) {
    this.#index = index;
    this.#writer = writer;
    this.#unlinked = unlinked;
  }

  /** Call it once the sources that the changes reach by imports have been set back. */
  invalidate(changes: readonly SourceChange[], before: ImportGraph): void {
    const { records } = this.#index;
    const importsOf = before.importsOf.bind(before);
    // A template that components share holds the uses of them all.
    const templatesOf = (file: string): string[] => resourcesNamedBy(importsOf, file).filter((one) => before.has(one));
    const touched = new Set(changes.flatMap(({ file }) => [file, ...templatesOf(file)]));
    for (const file of before.files) {
      if (resourcesNamedBy(importsOf, file).some((one) => touched.has(one))) this.#writer.invalidate(file, "none");
      if (records.get(file)?.stage === "references") continue;
      for (const declared of declaredBy(importsOf, file)) this.#writer.invalidate(declared, "imports");
    }
    for (const { file } of changes) if (this.#isTemplate(file)) this.#writer.update(file, { stage: "references" });
  }

  /** Sets back the components that some sources, which have just been indexed, declare or share a template with. */
  follow(files: readonly string[], stage: Stage): void {
    const { graph } = this.#index;
    const importsOf = graph.importsOf.bind(graph);
    for (const file of stage === "references" ? files : []) {
      const sharing = resourcesNamedBy(importsOf, file).flatMap((one) =>
        graph.importersOf(one).map(({ from }) => from),
      );
      for (const other of [...declaredBy(importsOf, file), ...sharing])
        if (!this.#unlinked.get(other)?.uses) this.#writer.invalidate(other, "imports");
    }
  }

  link(linker: Linker): void {
    const { layout, records } = this.#index;
    const found = [...this.#unlinked.values()].flatMap(({ file: owner, templates = [] }) =>
      templates.map((template) => ({ ...template, owner })),
    );
    for (const [file, readings] of groupBy(found, (template) => template.file)) {
      const [{ owner, syntaxError, uses }] = readings;
      const { project = "", program = "" } = records.get(owner) ?? {};
      this.#writer.update(file, { project, program, syntaxError, stage: "references" });
      if (!records.has(file) || records.get(file)?.skipped) continue;
      const all = readings.flatMap((reading) => linker.referencesOf(reading));
      const references = [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
      this.#writer.put(file, { imports: [], ...(uses && { references }) });
    }
    const { graph } = this.#index;
    for (const file of layout.angular?.templates ?? []) {
      if (graph.has(file) && graph.importersOf(file).length === 0)
        this.#writer.update(file, { project: "", program: "", syntaxError: undefined });
    }
  }

  #isTemplate(file: string): boolean {
    return this.#index.layout.angular?.templates.has(file) === true;
  }
}
