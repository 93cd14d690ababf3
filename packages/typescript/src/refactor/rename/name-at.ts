import {
  LineMap,
  type NamedSymbol,
  type NamePlace,
  plainHeading,
  type Refusal,
  type SymbolFact,
  type WorkingCopy,
} from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import { traits } from "../../language.ts";
import type { LanguageService } from "../../language-service.ts";
import { nodeAt } from "../../syntax/fixes/node-at.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import { type Mention, mentionsIn } from "../mentions/mentions.ts";
import { textIn } from "../sources-matching.ts";

/** The declaration that a written name means. Of several on the lines, the one that they declare is meant. */
export async function nameAt(
  service: LanguageService,
  copy: WorkingCopy,
  place: NamePlace,
): Promise<NamedSymbol | Refusal> {
  const { file, name, column } = place;
  const state = await service.stateWith(copy.unsaved());
  const mentionsOf = async (home: string): Promise<Mention[]> =>
    (await mentionsIn(service.checker, state, [home], [name])).mentions.filter((one) => one.file === home);
  const lines = new LineMap(textIn(state, file), traits);
  const columnOf = (start: number): number => start - lines.startOf(lines.lineAt(start)) + 1;
  const all = await mentionsOf(file);
  const there = all.filter(
    ({ start }) =>
      place.lines.some(([first, last]) => first <= lines.lineAt(start) && lines.lineAt(start) <= last) &&
      (column === undefined || (columnOf(start) <= column && column < columnOf(start) + name.length)),
  );
  const where = `${file}:${place.lines[0]?.[0]}`;
  if (there.length === 0) return { refused: `"${name}" is not written at ${where}. Give the line as it is now.` };
  const known = there.filter(({ means }) => means.length > 0);
  const declared = known.filter(({ declares, start, means }) => declares ?? means.includes(`${start}:${file}`));
  const [mention, ...others] = declared.length > 0 ? declared : known;
  if (!mention)
    return { refused: `No type says what "${name}" means at ${where}. Name its declaration, or use replace_text.` };
  const rivals = others.filter(({ means }) => !means.some((id) => mention.means.includes(id)));
  if (rivals.length > 0)
    return {
      refused: `"${name}" means several things at ${where}. Name one of them with its column.`,
      candidates: [mention, ...rivals].map(({ start }) => `${file}:${lines.lineAt(start)}:${columnOf(start)}`),
    };
  const own = mention.means.filter((one) => !one.startsWith("outside"));
  const id = own.find((one) => one === `${mention.start}:${file}`) ?? own[0];
  if (id === undefined)
    return aliased(
      service,
      copy,
      all.filter(({ means }) => means[0] === mention.means[0]),
      place,
    );
  const [offset, home] = [Number.parseInt(id, 10), id.slice(id.indexOf(":") + 1)];
  const declaration = (home === file ? all : await mentionsOf(home)).find(
    ({ start, means, key = [] }) => start >= offset && [...means, ...key].includes(id),
  );
  if (!declaration)
    return { refused: `"${name}" at ${where} is declared by another name, in ${home}. Rename that one.` };
  return { symbol: await symbolAt(service, textIn(state, home), declaration), changes: [] };
}

/** What a library exports keeps its name, and gets an alias where it is imported. */
async function aliased(
  service: LanguageService,
  copy: WorkingCopy,
  mentions: readonly Mention[],
  place: NamePlace,
): Promise<NamedSymbol | Refusal> {
  const { file, name } = place;
  const tree = await service.parse(file, copy.text(file));
  const imported = mentions.find(({ start }) => {
    const { kind, propertyName } = nodeAt(tree, start).parent ?? {};
    return kind === SyntaxKind.ImportSpecifier && !propertyName;
  });
  if (!imported) return { refused: `"${name}" is declared by a library, and cannot be renamed.` };
  const { start } = imported;
  const changes = [{ kind: "edit" as const, file, edits: [{ start, end: start, text: `${name} as ` }] }];
  const alias = { ...imported, start: start + `${name} as `.length };
  return { symbol: await symbolAt(service, copy.with(changes).text(file) ?? "", alias), changes };
}

/** The symbol that a mention declares, or one that is made up for a name that the index does not hold. */
async function symbolAt(
  service: LanguageService,
  text: string,
  { file, name, start, declares }: Mention,
): Promise<SymbolFact> {
  const lines = new LineMap(text, traits);
  const line = lines.lineAt(start);
  const column = start - lines.startOf(line) + 1;
  const tree = await service.parse(file, text);
  const indexed = readTypeScript(tree, file).symbols.find(
    (one) => one.name === name && one.line === line && Math.abs(one.column - column) <= 1,
  );
  const isExport = !declares && /\bas\s+$/.test(text.slice(Math.max(start - 20, 0), start));
  const isTopLevel = isExport || declares?.visibility === "module";
  return (
    indexed ?? {
      ...{ ...plainHeading, file, key: name, name, kind: "variable", line, column, spans: [[line, line]] },
      ...{ owner: undefined, parent: isTopLevel ? undefined : "", signature: name, static: false },
      modifiers: declares?.visibility === "local" ? ["local"] : [],
      exportedAs: isExport ? [name] : [],
    }
  );
}
