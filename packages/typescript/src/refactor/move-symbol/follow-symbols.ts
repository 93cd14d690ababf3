import { type FileEdit, isRefusal, type Rehoming, type WorkingCopy } from "@rie/model";
import type { LanguageService } from "../../language-service.ts";
import { actsAtLoad } from "../../load-order/lowering/load-effects.ts";
import { styleOf } from "../fixes/style.ts";
import { SourceEditor } from "../source-editor.ts";
import { isTypeIn } from "./exports.ts";
import { writtenStatements } from "./module.ts";
import { survey } from "./survey.ts";
import { allRedirects } from "./write-move.ts";

/** Points the importers of some exports at the file that a batch has given them by hand. None, unless all can follow. */
export async function followSymbols(
  service: LanguageService,
  copy: WorkingCopy,
  { from, to, symbols }: Rehoming,
): Promise<FileEdit[]> {
  const found = await survey(service, copy, from, to);
  const { source, target } = found;
  const names = symbols.flatMap(([old, now]) => {
    const name = now.exportedAs.includes(now.name) ? now.name : (now.exportedAs[0] as string);
    return old.exportedAs.map((as) => [as, { name, isType: isTypeIn(target, now.name) }] as const);
  });
  const offered = new Set(source.syntax.imports.flatMap(({ exported }) => exported.map(([, as]) => as)));
  const moved = new Map(names.filter(([old]) => !offered.has(old)));
  const redirects = await allRedirects(found, moved, copy.originOf(to) === undefined);
  if (!redirects || isRefusal(redirects) || [...redirects.values()].flat().some(({ needs }) => needs.length > 0))
    return [];
  const keepsLoading = writtenStatements(source.tree).some(actsAtLoad);
  const changes: FileEdit[] = [];
  for (const [file, own] of redirects) {
    const editor = new SourceEditor(service.parse, file, copy.text(file) ?? "", await styleOf(service, copy, file));
    for (const { apply } of own) await apply?.(editor, keepsLoading);
    changes.push(...editor.changes());
  }
  return changes;
}
