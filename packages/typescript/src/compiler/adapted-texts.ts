import { exists, textAt } from "@rie/files";
import { applyEdit, directoryOf, type TextEdit } from "@rie/model";
import type { API } from "typescript/async";
import { isKitModule, kitEdits, proxyOf } from "../components/kit-types.ts";
import type { CompilerState } from "./state.ts";

/** A source as its framework's checker shows it to the compiler. */
export interface Adapted {
  readonly hash: string;
  /** In order. They add no line. */
  readonly edits: readonly TextEdit[];
  /** By absolute path: its own text, if that differs, and the generated files that follow from it. */
  readonly texts: Readonly<Record<string, string>>;
}

/** The sources of a check's state that the compiler must not see as they are. `known` are those of the last state. */
export async function adaptedTexts(
  api: API,
  { layout, files, unsaved, adaptsTexts }: CompilerState,
  known: ReadonlyMap<string, Adapted> | undefined,
): Promise<Map<string, Adapted>> {
  const adapt = async (file: string, hash: string, project: string): Promise<Adapted> => {
    const path = `${layout.root}/${file}`;
    const text = textAt(layout.root, file, unsaved);
    const parsed = await api.createSourceFile(path, text);
    await parsed.dispose();
    const edited = (edits: readonly TextEdit[]): string => edits.reduceRight(applyEdit, text);
    const edits = kitEdits(parsed.sourceFile, "module");
    const proxy = `${layout.root}/${proxyOf(file, directoryOf(project))}`;
    const texts = {
      [path]: edited(edits),
      ...(exists(proxy) && { [proxy]: `// @ts-nocheck\n${edited(kitEdits(parsed.sourceFile, "proxy"))}` }),
    };
    return { hash, edits, texts };
  };
  const adapted = new Map<string, Adapted>();
  for (const [file, { hash, project }] of adaptsTexts && layout.dependencies.has("@sveltejs/kit") ? files : []) {
    if (!isKitModule(file) || !layout.projects.get(project)?.components.includes(".svelte")) continue;
    const earlier = known?.get(file);
    adapted.set(file, earlier?.hash === hash ? earlier : await adapt(file, hash, project));
  }
  return adapted;
}

/** Where an offset of the adapted text lies in the source. */
export function offsetBefore(edits: readonly TextEdit[], offset: number): number {
  return edits.reduce((at, { start, text }) => (at > start ? Math.max(start, at - text.length) : at), offset);
}
