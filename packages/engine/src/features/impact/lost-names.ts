import { type Index, inSameFamily, traitsOf } from "@rie/indexer";
import type { FileChange } from "./change-seeds.ts";
import { type Seed, seedsAt } from "./hit.ts";
import { linesSpelling, namesDeclaredIn } from "./source-lines.ts";

/** The code that still spells a name whose declaration or import is gone. No reference is left to follow there. */
export function lostNameSeeds(index: Index, changes: readonly FileChange[]): Seed[] {
  const lost = changes.map(({ file, hunks }) => {
    const own = new Set([...index.symbolsIn(file).values()].map(({ name }) => name));
    const written = hunks.flatMap(({ after, written }) =>
      written === 0
        ? []
        : index
            .lines(file)
            .textOf(after + 1, after + written)
            .split("\n"),
    );
    const [before, now] = [namesDeclaredIn(hunks.flatMap(({ removed }) => removed)), namesDeclaredIn(written)];
    const declared = before.declared.filter((name) => !own.has(name));
    return { file, declared, imported: before.imported.filter((name) => !now.imported.includes(name)) };
  });
  const shared = lost.filter(({ file, declared }) => declared.length > 0 && !traitsOf(file).importsEveryName);
  const sharedWith = (other: string): string[] =>
    shared.flatMap(({ file, declared }) => (inSameFamily(file, other) ? declared : []));
  return [
    ...lost.flatMap(({ file, declared, imported }) => spelling(index, file, [...declared, ...imported])),
    ...index.graph.files.flatMap((file) => spelling(index, file, sharedWith(file))),
  ];
}

function spelling(index: Index, file: string, names: readonly string[]): Seed[] {
  return names.length === 0 ? [] : seedsAt(index, file, linesSpelling(index.lines(file), new Set(names)));
}
