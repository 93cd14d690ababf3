import path from "node:path";
import { asOnDisk, contentsOf, type Difference, decodeText, differencesFrom, isSecretFile } from "@rie/files";
import { backends, type Index, languages, unparsedBulk } from "@rie/indexer";
import { type ChangeSet, type FileChange, isRefusal } from "@rie/model";
import { readTextFile } from "../working-copy/text-file.ts";
import { editsBetween } from "./edits-between.ts";

/** Their content bears on no check, but an import of one breaks when it leaves. */
const importableAsset = /\.(?:s?css|sass|less|styl|svg|png|jpe?g|gif|webp|avif|woff2?|wasm|graphql|gql)$/;

/** The changes that bear on a type check, as if an edit had made them. */
export function changesSince(layout: Index["layout"], ref: string): ChangeSet {
  const differences = differencesFrom(layout.root, ref, "renames");
  const changes = fileChanges(layout, differences);
  const unsaved = new Map<string, string | undefined>();
  for (const { after } of changes) if (after) unsaved.set(after.file, undefined);
  for (const { before } of changes) if (before) unsaved.set(before.file, before.text);
  const gone = differences.flatMap(({ file, status, old, isOutsideCone }) =>
    old && !isOutsideCone && !unsaved.has(old.file) && (status === "deleted" || old.file !== file) ? old.file : [],
  );
  return { changes, links: [], gone, onDisk: "after", unsaved };
}

function fileChanges(layout: Index["layout"], differences: readonly Difference[]): FileChange[] {
  const { root } = layout;
  const matters = (file: string): boolean =>
    !isSecretFile(file, languages) &&
    !/(?:^|\/)node_modules\//.test(file) &&
    (unparsedBulk(layout).has(file) ||
      backends.some((backend) => backend.reads(file) || backend.readsBesides?.(file, layout)));
  const hasLeft = (old: string, now: string | undefined): boolean => old !== now && importableAsset.test(old);
  const pairs = differences.flatMap(({ file, status, old, isOutsideCone }) =>
    // What lies outside a sparse checkout's cone is checked neither before nor after. A file that moved there has left.
    isOutsideCone && old?.file === file
      ? []
      : {
          old:
            old && (matters(old.file) || hasLeft(old.file, status === "deleted" ? undefined : file)) ? old : undefined,
          inGit: status !== "deleted" && matters(file) ? file : undefined,
        },
  );
  const contents = contentsOf(pairs.flatMap(({ old }) => old ?? []));
  const versions = pairs.map(({ old, inGit }) => {
    const to = inGit && asOnDisk(root, inGit);
    const now = to === undefined ? undefined : readTextFile(root, to);
    const after = to !== undefined && now && !isRefusal(now) ? { file: to, text: now.text } : undefined;
    return { before: old && { file: old.file, text: decodeText(contents.get(old.file) as Buffer) }, after };
  });
  joinUnstagedMoves(versions);
  return versions.flatMap(({ before, after }): FileChange[] => {
    if (!before || !after) return before || after ? [{ before, after, edits: [] }] : [];
    // A checkout may have other line ends than the commit.
    const text =
      after.text.includes("\r\n") && !before.text.includes("\r") ? before.text.replaceAll("\n", "\r\n") : before.text;
    return [{ before: { ...before, text }, after, edits: editsBetween(text, after.text) }];
  });
}

/** Git sees a move only once it is staged. */
function joinUnstagedMoves(versions: { before: FileChange["before"]; after: FileChange["after"] }[]): void {
  for (const gone of versions.filter(({ before, after }) => before && !after)) {
    const added = versions.filter(({ before, after }) => after && !before);
    const namesakes = added.filter(
      ({ after }) => path.posix.basename(after?.file ?? "") === path.posix.basename(gone.before?.file ?? ""),
    );
    const arrival =
      added.find(({ after }) => after?.text === gone.before?.text) ??
      (namesakes.length === 1 ? namesakes[0] : undefined);
    if (arrival) [gone.after, arrival.after] = [arrival.after, undefined];
  }
}
