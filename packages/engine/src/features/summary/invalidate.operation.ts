import { isMiss, type Miss } from "@rie/indexer";
import { count, isInside } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { text } from "../../operation/inputs.ts";
import type { Session } from "../../session/session.ts";

export interface Invalidated {
  /** How many summaries left the cache. */
  readonly removed: number;
}

export const invalidate = defineOperation({
  name: "invalidate",
  command: "invalidate [file]",
  description: "Removes cached summaries. Rarely needed: each is checked against its file whenever it is used.",
  effect: "state",
  input: z.strictObject({ file: text("A file or a folder. Without it, all").optional() }),
  examples: [{ file: "src/loader.ts" }, {}],
  run: (session, { file }) => remove(session, file),
  render: ({ removed }: Invalidated) => [`Removed ${count(removed, "summary", "summaries")} from the cache.`],
});

async function remove(session: Session, target: string | undefined): Promise<Invalidated | Miss> {
  const [{ removeSummaries }, { pathFromRoot, readablePath }, { locateFile }] = await Promise.all([
    import("./summary-cache.ts"),
    import("../reading/readable-path.ts"),
    import("../reading/locate.ts"),
  ]);
  const under = (place: string): Invalidated => ({
    removed: removeSummaries(session, (file) => isInside(file, place)),
  });
  if (target === undefined) return under("");
  const entry = readablePath(session.root, target);
  // A deleted file may still have a summary.
  const asWritten = under(entry?.file ?? pathFromRoot(session.root, target) ?? target);
  if (entry || asWritten.removed > 0) return asWritten;
  const file = await locateFile(session, target);
  return isMiss(file) ? file : under(file);
}
