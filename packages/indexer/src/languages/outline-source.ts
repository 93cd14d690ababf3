import type { FileOutline } from "@rie/model";
import { outlineParsed, type ParsedFile, parseFile } from "@rie/syntax/languages";

/** Of a file in one of these languages. No other file is read. */
export async function outlineSource(file: string, text: string): Promise<FileOutline> {
  return outlineParsed((await parseFile(file, text)) as ParsedFile, text);
}
