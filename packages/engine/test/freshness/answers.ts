import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { openRepository, type Repository } from "../../src/index.ts";

/** Everything that an index can be asked, as lines, so that a difference reads well. */
export async function answersOf(repository: Repository, stage: "imports" | "references" = "references") {
  const { files, edges, unresolved, packages, assets, notes } = await repository.call("dependency_graph", { limit: 0 });
  const { symbols = [] } = await repository.call("find_module", { name: ".", match: "regex", limit: 0 });
  const lines = [files, edges, unresolved, packages, assets, notes, symbols].flat().map((item) => JSON.stringify(item));
  if (stage === "imports") return lines;
  const { redone: _, ...counts } = await repository.call("update_index");
  for (const { symbol } of symbols) {
    const { references = [], re_exported_by } = await repository.call("find_symbol_references", { symbol, limit: 0 });
    lines.push(...references.map((use) => `${symbol} ${JSON.stringify(use)}`), `${symbol} ${re_exported_by}`);
  }
  return [...lines, JSON.stringify(counts)];
}

/** The answers of an index built from nothing. */
export async function freshAnswersOf(root: string, stage?: "imports" | "references") {
  const stateDir = fs.mkdtempSync(path.join(os.tmpdir(), "rie-fresh-"));
  const repository = await openRepository(root, { stateDir });
  try {
    return await answersOf(repository, stage);
  } finally {
    await repository.close();
    fs.rmSync(stateDir, { recursive: true });
  }
}
