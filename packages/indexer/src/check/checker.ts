import { type ImportFact, LineMap } from "@rie/model";
import type { ShapeQuestion } from "@rie/syntax";
import type { SourceFile } from "typescript/ast";
import { type API, type Diagnostic, DiagnosticCategory } from "typescript/async";
import { differs, returnTypeOf } from "../compiler/return-type.ts";
import { Snapshots } from "../compiler/snapshots.ts";
import type { CompilerTransport } from "../compiler/transport.ts";
import type { World } from "../compiler/world.ts";
import { relative } from "../disk/paths.ts";
import type { ProgramPlan } from "../layout/projects/programs.ts";
import { draftFile } from "../resolve/draft-file.ts";
import { ProgramView } from "../resolve/program-view.ts";
import { resolversOf } from "../resolve/resolvers.ts";
import { isTypeChecked } from "./check-world.ts";
import { type TypeParts, typePartsOf } from "./type-parts.ts";

export interface CompilerError {
  readonly file: string;
  readonly line: number;
  readonly code: number;
  readonly message: string;
}

export interface FoundError extends CompilerError {
  readonly start: number;
  readonly end: number;
  readonly syntactic: boolean;
}

/** Complaints about the references between virtual configs, which serve only for resolution. */
const virtualConfigCodes = [6306, 6310];
const missingSideEffectImport = 2882;

/**
 * Questions about any state of the repository, on disk or not. Each takes a world made by `checkWorld`. Asking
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
    this.#snapshots = new Snapshots(api);
  }

  /** For questions about small made-up programs, which would make this one drop the files that it has loaded. */
  get aside(): Checker {
    this.#aside ??= new Checker(this.#api, this.#transport);
    return this.#aside;
  }

  /** A tree on its own. It belongs to no program, so no checker can be asked about its nodes. */
  async parse(path: string, text: string): Promise<SourceFile> {
    const parsed = await this.#api.createSourceFile(path, text);
    await parsed.dispose();
    return parsed.sourceFile;
  }

  /** Runs `work` on each program that owns some of `files`, with those. A view is valid only inside `work`. */
  async inPrograms<T>(
    world: World,
    files: Iterable<string>,
    work: (view: ProgramView, own: string[]) => Promise<readonly T[]>,
  ): Promise<T[]> {
    const wanted = new Set(files);
    let results: T[] = [];
    for (const plan of world.programs) {
      const own = plan.files.filter((file) => wanted.has(file));
      if (own.length === 0) continue;
      const view = new ProgramView(
        this.#api,
        this.#transport,
        world,
        plan,
        await this.#snapshots.open(world, plan.key),
      );
      results = results.concat(await work(view, own));
      await view.dispose();
    }
    return results;
  }

  /** The errors in some files. With `ofProjects`, also those that their projects have in no file. */
  errors(world: World, files: Iterable<string>, { ofProjects = false } = {}): Promise<FoundError[]> {
    const { root } = world.layout;
    return this.inPrograms(world, files, async ({ project: { program }, plan }, own) => {
      const paths = own.map((file) => `${root}/${file}`);
      const [syntactic, ...others] = await Promise.all([
        program.getSyntacticDiagnostics(paths),
        ...(isTypeChecked(plan) ? [program.getSemanticDiagnostics(paths)] : []),
        ...(isTypeChecked(plan) && plan.options.declaration ? [program.getDeclarationDiagnostics(paths)] : []),
        ...(isTypeChecked(plan) && ofProjects
          ? [program.getConfigFileParsingDiagnostics(), program.getProgramDiagnostics(), program.getGlobalDiagnostics()]
          : []),
      ]);
      const config = world.files.get(own[0] ?? "")?.project || "tsconfig.json";
      const toError = (diagnostic: Diagnostic): FoundError => {
        const { fileName, startPosition, code, pos, end } = diagnostic;
        const file = fileName === undefined ? undefined : relative(root, fileName);
        const place =
          file !== undefined && world.files.has(file)
            ? { file, line: (startPosition?.line ?? 0) + 1, start: pos, end }
            : { file: config, line: 1, start: -1, end: -1 };
        return {
          ...place,
          code,
          message: messageOf(diagnostic).replaceAll(`${root}/`, ""),
          syntactic: syntactic.includes(diagnostic),
        };
      };
      return [...syntactic, ...others.flat()].filter((diagnostic) => counts(diagnostic, plan)).map(toError);
    });
  }

  /** The first error in a JSON text that may have comments. */
  async jsonError(file: string, text: string): Promise<CompilerError | undefined> {
    const { error } = await this.#api.parseConfigFileTextToJson(file, text);
    const wantsAnObject = 5092;
    return error && error.code !== wantsAnObject
      ? { file, line: new LineMap(text, file).lineAt(error.pos), code: error.code, message: error.text }
      : undefined;
  }

  async imports(world: World, files: Iterable<string>): Promise<Map<string, readonly ImportFact[]>> {
    const read = (view: ProgramView, own: string[]): Promise<[string, readonly ImportFact[]][]> => {
      const shared = resolversOf(view);
      const factsOf = async (file: string): Promise<[string, readonly ImportFact[]]> => {
        const tree = await view.project.program.getSourceFile(`${world.layout.root}/${file}`);
        return [file, tree ? (await draftFile(shared, file, tree, "imports", undefined)).imports : []];
      };
      return Promise.all(own.map(factsOf));
    };
    return new Map(await this.inPrograms(world, files, read));
  }

  /** The functions whose inferred return types are not the same in two states. */
  async differing(
    before: World,
    after: World,
    questions: ReadonlyMap<string, readonly ShapeQuestion[]>,
  ): Promise<Set<ShapeQuestion>> {
    const typesIn = async (world: World, side: "before" | "after"): Promise<Map<ShapeQuestion, string | undefined>> =>
      new Map(
        await this.inPrograms(world, questions.keys(), ({ project }, own) => {
          const ask = (file: string) => async (question: ShapeQuestion) =>
            [question, await returnTypeOf(project, `${world.layout.root}/${file}`, question[side])] as const;
          return Promise.all(own.flatMap((file) => questions.get(file)?.map(ask(file)) ?? []));
        }),
      );
    const [old, now] = [await typesIn(before, "before"), await typesIn(after, "after")];
    return new Set(
      [...questions.values()].flat().filter((question) => differs(question, old.get(question), now.get(question))),
    );
  }

  /** The types of some symbols of a file, by key. */
  async typesOf(world: World, file: string, keys: readonly string[]): Promise<Map<string, TypeParts>> {
    return new Map(
      await this.inPrograms(world, [file], ({ project }) => typePartsOf(project, `${world.layout.root}/${file}`, keys)),
    );
  }
}

function counts({ category, code, text }: Diagnostic, { options }: ProgramPlan): boolean {
  // TypeScript 5 lets any `import "name"` pass. That of a missing source file breaks at run time, so it counts.
  const isTolerated =
    code === missingSideEffectImport &&
    options.lenientSideEffectImports &&
    !/'\.\.?\/(?:[^']*\/)?[^'/.]+(?:\.[cm]?[jt]sx?)?'/.test(text);
  return category === DiagnosticCategory.Error && !virtualConfigCodes.includes(code) && !isTolerated;
}

/** The first link of a chain names the types, and the last what is wrong with them. */
function messageOf({ text, messageChain }: Diagnostic): string {
  let cause = messageChain?.[0];
  while (cause?.messageChain?.[0]) cause = cause.messageChain[0];
  return cause ? `${text} ${cause.text}` : text;
}
