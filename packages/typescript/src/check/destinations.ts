import { relative } from "@rie/files";
import { directoryOf } from "@rie/model";
import { ModuleKind } from "typescript/async";
import type { CompilerState } from "../compiler/state.ts";
import { memo } from "../resolve/memo.ts";
import type { Checker } from "./checker.ts";
import { focusOn } from "./focus.ts";

/** The files that a specifier leads to, from the root. */
export interface Destinations {
  readonly imported: string | undefined;
  readonly required: string | undefined;
}

/** Where specifiers would lead if they were written in some files, by file and specifier. */
export async function destinationsOf(
  checker: Checker,
  state: CompilerState,
  questions: ReadonlyMap<string, readonly string[]>,
): Promise<Map<string, Map<string, Destinations>>> {
  const { root } = state.layout;
  // Resolving takes a program's options and none of its files.
  const unloaded = focusOn(state, { roots: new Set(questions.keys()) });
  const answers = await checker.aside.inPrograms(unloaded, questions.keys(), async (view, own) => {
    const resolver = await view.resolver();
    const known = new Map<string, Promise<Destinations>>();
    const resolve = async (
      folder: string,
      specifier: string,
      mode: ModuleKind.ESNext | ModuleKind.CommonJS,
    ): Promise<string | undefined> => {
      const { resolvedModule } = await resolver.resolveModuleName(specifier, `${root}/${folder}`, mode, {
        snapshot: view.snapshot,
      });
      return (
        resolvedModule &&
        (view.sourceAt(resolvedModule.resolvedFileName) ?? relative(root, resolvedModule.resolvedFileName))
      );
    };
    const ask = (folder: string, specifier: string): Promise<Destinations> =>
      memo(known, `${folder}\0${specifier}`, async () => {
        const [imported, required] = await Promise.all([
          resolve(folder, specifier, ModuleKind.ESNext),
          resolve(folder, specifier, ModuleKind.CommonJS),
        ]);
        return { imported, required };
      });
    const answer = async (file: string): Promise<[string, Map<string, Destinations>]> => {
      const entries = (questions.get(file) ?? []).map(
        async (specifier) => [specifier, await ask(directoryOf(file), specifier)] as const,
      );
      return [file, new Map(await Promise.all(entries))];
    };
    return Promise.all(own.map(answer));
  });
  return new Map(answers);
}
