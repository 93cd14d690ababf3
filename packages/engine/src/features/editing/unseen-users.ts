import type { Index } from "@rie/indexer";
import type { ChangeSet, Warning } from "@rie/model";
import { frameworkOf } from "@rie/typescript";

/** The frameworks that go by the paths of changed files, where no type check looks. */
export function unseenUsers(index: Index, { changes }: ChangeSet): Warning[] {
  const vacated = changes.flatMap(({ before, after }) => (before && before.file !== after?.file ? [before.file] : []));
  return vacated.flatMap((file) => {
    const framework = frameworkOf(index.layout, file);
    const message = `${framework} finds ${file} by its path, so what it serves or runs changes.`;
    return framework ? { kind: "unchecked", message } : [];
  });
}
