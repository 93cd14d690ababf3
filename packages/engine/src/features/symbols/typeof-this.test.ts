import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../../../fixtures/repository.ts";

test("`typeof this.name` in one class is no use of another", async () => {
  const source = (name: string): string => `export class ${name} { size = 1; grow(by: typeof this.size) {} }`;
  const files = { "tsconfig.json": tsconfig({ lib: ["es5"] }), "a.ts": source("A"), "b.ts": source("B") };
  const repository = await open(createRepository(files));
  const filesUsing = async (symbol: string) =>
    (await repository.call("find_symbol_references", { symbol })).references?.map(({ file }) => file);
  expect([await filesUsing("A"), await filesUsing("B")]).toEqual([[], []]);
  expect([await filesUsing("A.size"), await filesUsing("B.size")]).toEqual([["a.ts"], ["b.ts"]]);
});
