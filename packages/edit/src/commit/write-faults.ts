import { ancestorsOf, isRefusal, type Refusal } from "@rie/model";
import { entryPath } from "./guard-path.ts";

/** Why some writes cannot form one batch, whatever the files hold. Nothing, for `after`, is a deletion. */
export function faultIn(
  root: string,
  writes: readonly { readonly file: string; readonly after: Buffer | undefined }[],
): Refusal | undefined {
  const seen = new Set<string>();
  const created = new Set(writes.filter(({ after }) => after).map(({ file }) => file));
  for (const { file } of writes) {
    const target = entryPath(root, file);
    if (isRefusal(target)) return target;
    if (target !== file) return { refused: `${file} leads to ${target}. Name that file instead.` };
    if (seen.has(file)) return { refused: `${file} comes twice in one batch.` };
    seen.add(file);
    const above = ancestorsOf(file).find((folder) => created.has(folder));
    if (above) return { refused: `${file} lies below ${above}, which the same batch writes as a file.` };
  }
  return undefined;
}
