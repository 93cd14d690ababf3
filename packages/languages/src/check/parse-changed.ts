import { type FileVersion, memoizeWeak } from "@rie/model";
import type { ParsedFile } from "../syntax/parsed-file.ts";

/** One side of a changed file, parsed once for all parts of a check. */
export const parseChanged = memoizeWeak(
  async ({ file, text }: FileVersion): Promise<ParsedFile> =>
    (await import("../syntax/parse-file.ts")).parseFile(file, text),
);
