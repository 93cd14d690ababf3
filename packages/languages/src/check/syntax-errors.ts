import {
  type ChangeSet,
  type Diagnostic,
  type FileVersion,
  type IndexState,
  isIndexed,
  listed,
  type SyntaxFault,
  unsavedOn,
} from "@rie/model";
import { isTreeSitterFile, linesOf, matchesByName } from "../languages.ts";
import type { SyntaxFault as TreeFault } from "../syntax/parsed-file.ts";

/** An error is known again by its message and its line's text, wherever that has moved. */
type Found = TreeFault & SyntaxFault & { readonly sign: string };

/** `limits` name the places that the grammar cannot parse, and that may be sound. */
export async function newSyntaxErrors(
  { records }: IndexState,
  changeSet: ChangeSet,
): Promise<{ errors: Diagnostic[]; limits: string[] }> {
  const unsaved = await (await import("./unsaved-family.ts")).readUnsaved(unsavedOn(changeSet, "after"));
  const errors: Diagnostic[] = [];
  const doubtful: string[] = [];
  for (const { before, after } of changeSet.changes) {
    if (!after || !isTreeSitterFile(after.file)) continue;
    const { file } = after;
    const record = records.get(file);
    const read = unsaved.get(file)?.packed ?? (record && isIndexed(record) ? record : undefined);
    if (read && !read.syntaxError && !matchesByName(file)) continue;
    const { added, unsure } = await compare(
      before && isTreeSitterFile(before.file) ? before : { file, text: "" },
      after,
    );
    for (const error of added) errors.push(syntaxDiagnostic(file, error, error.at));
    for (const { line } of unsure) doubtful.push(`${file}:${line}`);
  }
  const limit = `The grammar cannot parse ${listed(doubtful)}. A macro, an #if or an older fault may be the cause, so build to be sure.`;
  return { errors, limits: doubtful.length > 0 ? [limit] : [] };
}

async function compare(before: FileVersion, after: FileVersion): Promise<{ added: Found[]; unsure: Found[] }> {
  const now = await errorsOf(after);
  const old = now.length > 0 ? await errorsOf(before) : [];
  const gone = [...old];
  const keepsLines = before.text.split("\n").length === after.text.split("\n").length;
  const added = now.filter(({ sign, line, message }) => {
    const known = gone.findIndex(
      (one) => one.sign === sign || (keepsLines && one.line === line && one.message === message),
    );
    return known < 0 || gone.splice(known, 1).length === 0;
  });
  if (!matchesByName(after.file)) return { added, unsure: [] };
  const { doubtFinder, unpairedIn, unseenIn } = await import("../tags/syntax-doubts.ts");
  const unpaired = unpairedIn(after);
  if (unpaired && !unpairedIn(before)) return { added: located(after, [unpaired]), unsure: [] };
  const unseen = unseenIn(before, after);
  if (added.length === 0) return { added, unsure: located(after, unseen ? [unseen] : []) };
  const isDoubtful = doubtFinder({ ...before, errors: old }, { ...after, errors: added }, gone);
  return { added: added.filter((one) => !isDoubtful(one)), unsure: added.filter(isDoubtful) };
}

export function syntaxDiagnostic(file: string, { line, message }: SyntaxFault, start: number): Diagnostic {
  return { file, line, source: "rie", code: "syntax", message, start, end: start, syntactic: true };
}

async function errorsOf(version: FileVersion): Promise<Found[]> {
  const { parseFile } = await import("../syntax/parse-file.ts");
  return located(version, (await parseFile(version.file, version.text)).errors);
}

function located({ file, text }: FileVersion, errors: readonly TreeFault[]): Found[] {
  const lines = linesOf(file, text);
  return errors.map((error) => {
    const line = lines.lineAt(error.at);
    return { ...error, line, sign: `${error.message} ${lines.textOf(line).trim()}` };
  });
}
