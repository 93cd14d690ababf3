import { type Edit, opOf } from "@rie/edit/ops";
import { componentsOf, type Index, withBarrels } from "@rie/indexer";
import type { ChangeSet, Warning } from "@rie/model";
import { frameworkOf } from "@rie/typescript";
import { componentNote } from "../../text/component-note.ts";

/** Who may depend on the changed files where no type check looks: components, and frameworks that go by paths. */
export function unseenUsers(index: Index, { changes }: ChangeSet, edits: readonly Edit[] | undefined): Warning[] {
  // These name the components themselves, and more exactly.
  const isRefactoring = edits?.every((edit) => opOf(edit).isRefactoring);
  const rewritten = isRefactoring ? [] : changes.flatMap(({ before }) => before?.file ?? []);
  const importers = rewritten.length > 0 ? componentsOf(index).importing(withBarrels(index, rewritten)) : [];
  const vacated = changes.flatMap(({ before, after }) => (before && before.file !== after?.file ? [before.file] : []));
  return [
    ...componentNote(importers, "import what has changed"),
    ...vacated.flatMap((file) => {
      const framework = frameworkOf(index.layout, file);
      return framework ? [`${framework} finds ${file} by its path, so what it serves or runs changes.`] : [];
    }),
  ].map((message) => ({ kind: "unchecked", message }));
}
