import { declarationFileOf, implementationFileOf, type Refusal, type WorkingCopy } from "@rie/model";

/** The declaration file that would describe a script, or the script that a declaration file would describe. */
export function counterpartOf(file: string): string | undefined {
  return implementationFileOf(file) ?? (file.endsWith("x") ? undefined : declarationFileOf(file));
}

/** Imports follow the declaration file, so moving only one of the two compiles and then fails at run time. */
export function separatedCounterpart(copy: WorkingCopy, sources: ReadonlyMap<string, unknown>): Refusal | undefined {
  const unsaved = copy.unsaved();
  for (const file of unsaved.keys()) {
    const origin = copy.originOf(file) ?? file;
    const [other, wanted] = [counterpartOf(origin), counterpartOf(file)];
    if (origin !== file && other && wanted && sources.has(other) && unsaved.get(wanted) === undefined)
      return { refused: `${origin} and ${other} are one module. Move the second to ${wanted} in the same batch.` };
  }
  return undefined;
}
