import { type IndexCounts, indexCounts } from "@rie/indexer";
import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import type { Session } from "../../session/session.ts";
import type { Page } from "../../text/page.ts";

export const reindex = defineOperation({
  name: "reindex",
  command: "reindex",
  description: "Rebuilds the index. Rarely needed: every call sees the files as they are.",
  effect: "state",
  input: z.strictObject({}),
  examples: [{}],
  async run(session) {
    await session.indexer.discard(session);
    return indexAll(session);
  },
  render: renderCounts,
});

export async function indexAll(session: Session): Promise<IndexCounts> {
  const index = await session.index("references");
  await (await import("../search/ask.ts")).prepareSearch(session, index);
  return indexCounts(index, session.redone.size);
}

export function renderCounts({ files, symbols, edges, references, redone }: IndexCounts): Page {
  const contents = [count(symbols, "symbol"), count(edges, "edge"), count(references, "reference")].join(", ");
  if (redone === files) return [`Indexed ${count(files, "file")}: ${contents}.`];
  return [
    `${redone === 0 ? "Up to date" : `Redid ${count(redone, "file")}`}. The index holds ${count(files, "file")}: ${contents}.`,
  ];
}
