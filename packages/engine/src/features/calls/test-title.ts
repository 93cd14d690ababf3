import type { Index } from "@rie/indexer";
import { testTitleAt } from "@rie/model";
import type { Code } from "./calls.ts";

/** The title of the test that some code on a line belongs to. A helper that several tests share has none. */
export function testTitleOf(index: Index, { file, symbol }: Code, line: number | undefined): string | undefined {
  if (line === undefined || !index.hasRole(file, "test")) return undefined;
  const title = testTitleAt(index.lines(file), line);
  return symbol && testTitleAt(index.lines(file), symbol.line) === undefined ? undefined : title;
}
