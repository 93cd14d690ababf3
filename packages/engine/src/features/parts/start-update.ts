import { randomUUID } from "node:crypto";
import type { Ledger } from "@rie/indexer";
import { type Survey, survey, Update } from "@rie/indexer";
import type { IndexingTools } from "../../session/session.ts";

/** Enters every source into an empty ledger, with its hash and its place. None is indexed yet. */
export async function startUpdate(tools: IndexingTools, ledger: Ledger): Promise<{ update: Update; found: Survey }> {
  const found = survey(tools.layout, new Map(), tools.config.limits.maxFileBytes);
  // Nothing tells what a running compiler has read of generated files, so it is made to read all again.
  const update = new Update({ ...tools, ledger, environment: randomUUID() });
  await update.absorb(found, true);
  return { update, found };
}
