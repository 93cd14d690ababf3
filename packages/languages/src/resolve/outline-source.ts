import type { FileOutline } from "@rie/model";
import { outlineParsed } from "../syntax/file-outline.ts";
import { parseFile } from "../syntax/parse-file.ts";
import type { ParsedFile } from "../syntax/parsed-file.ts";

/** Of a file in one of these languages. No other file is read. */
export async function outlineSource(file: string, text: string): Promise<FileOutline> {
  return outlineParsed((await parseFile(file, text)) as ParsedFile, text);
}
