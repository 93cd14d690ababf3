import path from "node:path";
import { IndexStore, indexFormat } from "@rie/store";
import { expect } from "vitest";
import { open } from "../../../../fixtures/open.ts";

/** Compares every fact in a checkout's index with those of an index built from nothing. */
export async function expectFresh(root: string): Promise<void> {
  const stateDir = `${root}-fresh`;
  const fresh = await open(root, { stateDir });
  const { references } = await fresh.call("reindex");
  await fresh.close();
  expect(references).toBeGreaterThan(0);
  expect(factsIn(path.join(root, ".rie"))).toEqual(factsIn(stateDir));
}

function factsIn(stateDir: string): object {
  const store = new IndexStore(path.join(stateDir, `index-v${indexFormat}.db`));
  const imports = store.files.imports();
  const facts = store.files.records().map(({ stamp: _, ...record }) => [
    record.path,
    {
      ...record,
      text: store.files.text(record.path),
      imports: imports.get(record.path),
      declarations: store.files.declarations(record.path),
      symbols: store.symbols.inFile(record.path),
      uses: store.uses.from(record.path),
    },
  ]);
  store.close();
  return Object.fromEntries(facts);
}
