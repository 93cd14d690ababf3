import { type Diagnostic, type ImportFact, isComponentFile, LineMap, type SymbolId } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import type { API } from "typescript/async";
import { differs, returnTypeOf } from "../compiler/return-type.ts";
import { Snapshots } from "../compiler/snapshots.ts";
import { type CompilerState, mapperOptions } from "../compiler/state.ts";
import type { CompilerTransport } from "../compiler/transport.ts";
import { convertAlone } from "../components/mapper-package.ts";
import { scriptsTree } from "../components/scripts-tree.ts";
import { traits } from "../language.ts";
import { checkedFiles, type ProgramPlan } from "../projects/configs/programs.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import { resolveFile } from "../resolve/resolve-file.ts";
import { resolversOf } from "../resolve/resolvers.ts";
import type { ShapeQuestion } from "../syntax/shape/compare-shapes.ts";
import { distinct, programErrors, withoutSecrets } from "./program-errors.ts";
import { type TypeParts, typePartsOf } from "./type-parts.ts";

/**
 * Questions about any state of the repository, on disk or not. Each takes a state made by `stateForCheck`. Asking
 * about another state than the last costs a new checker, so ask all about one before turning to the other.
 */
export class Checker {
  readonly #api: API;
  readonly #transport: CompilerTransport;
  readonly #snapshots: Snapshots;
  #aside: Checker | undefined;

  constructor(api: API, transport: CompilerTransport) {
    this.#api = api;
    this.#transport = transport;
    this.#snapshots = new Snapshots(api, transport);
  }

  /** For questions about small made-up programs, which would make this one drop the files that it has loaded. */
  get aside(): Checker {
    this.#aside ??= new Checker(this.#api, this.#transport);
    return this.#aside;
  }

  /**
   * A tree on its own. It belongs to no program, so no checker can be asked about its nodes. Of a component it holds
   * the scripts, and `state` spares converting it anew.
   */
  async parse(path: string, text: string, state?: CompilerState): Promise<SourceFile> {
    if (isComponentFile(path)) {
      const options = state ? mapperOptions(state) : { settings: [] };
      return scriptsTree(this.#api, path, await convertAlone(this.#api, path, text, options));
    }
    const parsed = await this.#api.createSourceFile(path, text);
    await parsed.dispose();
    return parsed.sourceFile;
  }

  /** Runs `work` on each program that owns some of `files`, with those. A view is valid only inside `work`. */
  async inPrograms<T>(
    state: CompilerState,
    files: Iterable<string>,
    work: (view: ProgramView, own: string[]) => Promise<readonly T[]>,
    filesOf: (plan: ProgramPlan) => readonly string[] = (plan) => plan.files,
  ): Promise<T[]> {
    const wanted = new Set(files);
    let results: T[] = [];
    for (const plan of state.programs) {
      const own = filesOf(plan).filter((file) => wanted.has(file));
      if (own.length === 0) continue;
      const view = await this.#snapshots.open(state, plan);
      results = results.concat(await work(view, own));
      await view.dispose();
    }
    return results;
  }

  /** Runs `work` on each file's tree in its own program, where the checker can be asked about its nodes. */
  inFiles<T>(
    state: CompilerState,
    files: Iterable<string>,
    work: (view: ProgramView, tree: SourceFile, file: string) => Promise<readonly T[]>,
  ): Promise<T[]> {
    return this.inPrograms(state, files, async (view, own) => {
      const read = async (file: string): Promise<readonly T[]> => {
        const tree = await view.treeOf(file);
        return tree ? work(view, tree, file) : [];
      };
      return (await Promise.all(own.map(read))).flat();
    });
  }

  /** The errors in some files, in every project that checks them. With `ofProjects`, also those in no file. */
  async errors(state: CompilerState, files: Iterable<string>, { ofProjects = false } = {}): Promise<Diagnostic[]> {
    const asked = [...files];
    let hasSecrets = false;
    const find = async (state: CompilerState): Promise<Diagnostic[]> => {
      const work = (view: ProgramView, own: string[]): Promise<Diagnostic[]> => {
        hasSecrets ||= this.#snapshots.masksSecrets;
        return programErrors(view, own, ofProjects);
      };
      return distinct(await this.inPrograms(state, asked, work, checkedFiles));
    };
    const masked = await find(state);
    return hasSecrets ? withoutSecrets(await find({ ...state, withSecrets: true }), masked) : masked;
  }

  /** The first error in a JSON text that may have comments. */
  async jsonError(file: string, text: string): Promise<JsonError | undefined> {
    const { error } = await this.#api.parseConfigFileTextToJson(file, text);
    const wantsAnObject = 5092;
    if (!error || error.code === wantsAnObject) return undefined;
    const line = new LineMap(text, traits).lineAt(error.pos);
    return { line, source: "typescript", code: error.code, message: error.text };
  }

  async imports(state: CompilerState, files: Iterable<string>): Promise<Map<string, readonly ImportFact[]>> {
    const read = (view: ProgramView, own: string[]): Promise<[string, readonly ImportFact[]][]> => {
      const shared = resolversOf(view);
      const factsOf = async (file: string): Promise<[string, readonly ImportFact[]]> => {
        const tree = await view.treeOf(file);
        return [file, tree ? (await resolveFile(shared, file, tree, "imports", undefined)).imports : []];
      };
      return Promise.all(own.map(factsOf));
    };
    return new Map(await this.inPrograms(state, files, read));
  }

  /** The functions whose inferred return types are not the same in two states. */
  async differing(
    before: CompilerState,
    after: CompilerState,
    questions: ReadonlyMap<string, readonly ShapeQuestion[]>,
  ): Promise<Set<ShapeQuestion>> {
    const typesIn = async (
      state: CompilerState,
      side: "before" | "after",
    ): Promise<Map<ShapeQuestion, string | undefined>> =>
      new Map(
        await this.inFiles(state, questions.keys(), ({ project }, tree, file) => {
          const ask = async (question: ShapeQuestion) =>
            [question, await returnTypeOf(project.checker, tree, question[side])] as const;
          return Promise.all(questions.get(file)?.map(ask) ?? []);
        }),
      );
    const [old, now] = [await typesIn(before, "before"), await typesIn(after, "after")];
    return new Set(
      [...questions.values()].flat().filter((question) => differs(question, old.get(question), now.get(question))),
    );
  }

  /** The types of some symbols of a file, by key. */
  async typesOf(state: CompilerState, file: string, symbols: readonly SymbolId[]): Promise<Map<string, TypeParts>> {
    return new Map(
      await this.inFiles(state, [file], async (view, tree) =>
        typePartsOf(view.project.checker, (await view.read(tree, file))[0], symbols),
      ),
    );
  }
}

export type JsonError = Pick<Diagnostic, "line" | "source" | "code" | "message">;
