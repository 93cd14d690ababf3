import { setImmediate as nextTurn } from "node:timers/promises";
import { relative } from "@rie/files";
import {
  isComponentFile,
  type Meaning,
  type NameQuery,
  type Removal,
  type RemovalError,
  type RieError,
  type Stage,
  type SyntaxFault,
} from "@rie/model";
import typescript from "typescript";
import { API, type Program } from "typescript/async";
import { mayHaveTemplates } from "../angular/related-files.ts";
import { Checker } from "../check/checker.ts";
import { newErrorsInPlace } from "../check/in-place.ts";
import { asWritten, checkConverterRan } from "../components/component-errors.ts";
import type { ProgramPlan } from "../projects/configs/programs.ts";
import { lookUp, type Stored } from "../resolve/lookup.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import { resolveFile, type UnlinkedFile } from "../resolve/resolve-file.ts";
import { resolversOf } from "../resolve/resolvers.ts";
import { withoutExport, withoutSymbol } from "../syntax/editing/removal.ts";
import type { ShapeChange } from "../syntax/shape/compare-shapes.ts";
import { type Edit, shapeChanges } from "./shape-changes.ts";
import { Snapshots } from "./snapshots.ts";
import type { CompilerState } from "./state.ts";
import type { CompilerTransport } from "./transport.ts";

/** Enough files in flight that neither process waits for the other. */
const filesInFlight = 16;

/** The client keeps every tree that it has fetched, unless told to drop them. */
const filesPerCache = 64;

/** A running compiler. Its methods must not overlap. */
export class Compiler {
  readonly version: string = typescript.version;
  readonly #transport: CompilerTransport;
  /** Works on the real projects, and on states that are not on disk. */
  readonly checker: Checker;
  readonly #api: API;
  readonly #snapshots: Snapshots;

  constructor(transport: CompilerTransport) {
    this.#transport = transport;
    this.#api = new API({ transport });
    this.#snapshots = new Snapshots(this.#api, transport);
    this.checker = new Checker(this.#api, transport);
  }

  get alive(): boolean {
    return this.#transport.alive;
  }

  busyWith(): string[] {
    return this.#transport.busyWith();
  }

  /** Whether it has yet to load a program for indexing. */
  get isCold(): boolean {
    return this.#snapshots.isEmpty;
  }

  /** Indexes `files` up to `stage`, and hands over each as it is done. A file that has vanished is left out. */
  async index(
    state: CompilerState,
    files: ReadonlySet<string>,
    stage: Stage,
    onFile: (file: UnlinkedFile) => void,
  ): Promise<void> {
    for (const plan of state.programs) {
      const queue = plan.files.filter((file) => files.has(file));
      if (queue.length === 0) continue;
      const view = await this.#snapshots.open(state, plan);
      const shared = resolversOf(view);
      const errors = await firstSyntaxErrors(view.project.program);
      const remaining = queue.entries();
      const components: UnlinkedFile[] = [];
      const work = async (): Promise<void> => {
        for (const [count, file] of remaining) {
          if (count % filesPerCache === filesPerCache - 1) this.#api.clearSourceFileCache();
          // The client sends a batch that holds a tree one request at a time, so each tree gets a turn of its own.
          await nextTurn();
          const tree = await view.treeOf(file);
          if (!tree) continue;
          const one = await resolveFile(shared, file, tree, stage, errors.get(tree.fileName));
          if (state.layout.angular && mayHaveTemplates(tree.text)) components.push(one);
          else onFile(one);
        }
      };
      await this.#together(Array.from({ length: filesInFlight }, work));
      if (components.length > 0) {
        const { withTemplates } = await import("../angular/template-uses.ts");
        for (const one of await withTemplates(view, components, stage)) onFile(one);
      }
      await view.dispose();
    }
  }

  /** What each edit changed for other files. */
  shapeChanges(state: CompilerState, edits: readonly Edit[]): Promise<Map<string, ShapeChange>> {
    return shapeChanges(this.checker, this.#snapshots, state, edits);
  }

  /** Every file that a program reads, libraries included, by its path from the root. */
  async loadedFiles(state: CompilerState, plan: ProgramPlan): Promise<string[]> {
    const view = await this.#snapshots.open(state, plan);
    const names = await view.project.program.getSourceFileNames();
    return names.map((name) => view.sourceAt(name) ?? relative(state.layout.root, name));
  }

  /** The type and the declarations of a name. */
  async lookUp(state: CompilerState, query: NameQuery, stored: Stored): Promise<Meaning | undefined> {
    const plan = state.programs.find(({ key }) => key === state.files.get(query.file)?.program);
    return plan && lookUp(await this.#snapshots.open(state, plan), query, stored);
  }

  /** A program beside those of the repository, read anew from the disk. The caller disposes of its snapshot. */
  openApart(state: CompilerState, plan: ProgramPlan): Promise<ProgramView> {
    return new Snapshots(this.#api, this.#transport).open({ ...state, programs: [plan] }, plan);
  }

  /** The errors that a removal from a file with this `text` adds to `files`. */
  async errorsWithout(
    state: CompilerState,
    { file, key, what }: Removal,
    text: string,
    files: readonly string[],
  ): Promise<RemovalError[]> {
    const without = what === "symbol" ? withoutSymbol : withoutExport;
    const tree = key === undefined ? undefined : await this.checker.parse(`${state.layout.root}/${file}`, text, state);
    const rest = tree && without(tree, key ?? "");
    return newErrorsInPlace(this.checker, state, new Map([[file, rest]]), files);
  }

  /** Ends the process at once. Work in progress fails with `reason`. */
  close(reason?: RieError): Promise<void> {
    return this.#transport.close(reason);
  }

  /** When one task fails, the others are stopped and awaited, so that none calls back after the failure. */
  async #together(tasks: readonly Promise<void>[]): Promise<void> {
    try {
      await Promise.all(tasks);
    } catch (error) {
      await this.close();
      await Promise.allSettled(tasks);
      throw error;
    }
  }
}

/** By path. It asks for all files, since naming one that has vanished would fail the question. */
async function firstSyntaxErrors(program: Program): Promise<Map<string | undefined, SyntaxFault>> {
  const found = await program.getSyntacticDiagnostics();
  checkConverterRan(found);
  const errors = await Promise.all(
    found.map((one) => (isComponentFile(one.fileName ?? "") ? asWritten(program, one, true) : one)),
  );
  return new Map(
    errors
      .filter((error) => error !== undefined)
      .toReversed()
      .map(({ fileName, startPosition, text }) => [fileName, { line: (startPosition?.line ?? 0) + 1, message: text }]),
  );
}
