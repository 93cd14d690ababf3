import { type FileEdit, isRefusal, type Refusal, type WorkingCopy, wordAt } from "@rie/model";
import type { LanguageService } from "../../language-service.ts";
import { actsAtLoad } from "../../load-order/lowering/load-effects.ts";
import { styleOf } from "../fixes/style.ts";
import { SourceEditor } from "../source-editor.ts";
import { addCode } from "./arrive.ts";
import { type Carried, carriedImports } from "./carried-imports.ts";
import { assignsExports } from "./exports.ts";
import { lastRequire, leave } from "./leave.ts";
import { mockRedirects } from "./mocks.ts";
import { localOf, writtenStatements } from "./module.ts";
import type { Move } from "./move.ts";
import { isCompletedThere } from "./state.ts";
import type { Survey } from "./survey.ts";
import { type MovedExports, type Redirect, redirectsIn } from "./users.ts";

interface Wishes {
  /** Whether the old file has users that no import shows. */
  readonly isEntry: boolean;
  /** Whether a file must go on loading the module behind a specifier, or without one, the old file. */
  keepsLoading(file: string, specifier?: string): boolean;
}

/** The changes of all files, and the old names that the old file goes on offering. Or else why not, as a clause. */
export async function writeMove(
  service: LanguageService,
  copy: WorkingCopy,
  move: Move,
  found: Survey,
  { isEntry, keepsLoading }: Wishes,
): Promise<{ changes: FileEdit[]; kept: ReadonlySet<string> } | Refusal | string> {
  const { source, target, offer, isNew } = move;
  const carried = carriedImports(move);
  if (typeof carried === "string") return carried;
  const all = [...offer.moved.keys()];
  const redirects = await allRedirects(found, offer.moved, isNew);
  if (isRefusal(redirects)) return redirects;
  const isPinned =
    !redirects ||
    isCompletedThere(source, move.selection) ||
    (assignsExports(source) !== undefined && offer.moved.has("default"));
  const needs = [...[...(redirects?.values() ?? [])].flat().flatMap((one) => one.needs), ...ownNeeds(move, carried)];
  const kept = new Set(isPinned || isEntry ? all : needs);

  const editorOf = async (file: string, styled = file): Promise<SourceEditor> =>
    new SourceEditor(
      service.parse,
      file,
      copy.text(file) ?? "",
      await styleOf(service, copy, styled),
      source.tree.text,
    );
  const [old, home] = [await editorOf(source.file), await editorOf(target.file, isNew ? source.file : target.file)];
  const fault =
    addCode(home, move) ??
    (await leave(old, move, {
      kept,
      isUnused: kept.size === 0 && [...(redirects?.values() ?? [])].flat().length === 0,
      shared: carried.shared,
      keepsLoading: (specifier) => keepsLoading(source.file, specifier),
    }));
  if (fault) return fault;
  await mendImports(home, move, carried, keepsLoading);
  const changes = [...old.changes(), ...home.changes(source.file)];
  for (const [file, own] of isPinned ? [] : redirects) {
    const editor = await editorOf(file);
    for (const { apply, isBarrel } of own)
      if (!isBarrel || kept.size < all.length) await apply?.(editor, keepsLoading(file));
    changes.push(...editor.changes());
  }
  return { changes, kept };
}

/** By file. Nothing, where a mock or a twin needs the importers to go on asking the old file. */
export async function allRedirects(
  { source, target, usersOf, hasStandIn }: Survey,
  moved: MovedExports,
  isNew: boolean,
): Promise<Map<string, Redirect[]> | Refusal | undefined> {
  const users = hasStandIn ? undefined : await usersOf([...moved.keys()]);
  if (!users || isRefusal(users)) return users;
  const hasEffects = writtenStatements(source.tree).some(actsAtLoad);
  const redirects = new Map<string, Redirect[]>();
  for (const [file, user] of users) {
    const mocks = mockRedirects(user, moved, isNew);
    if (!mocks) return undefined;
    if (file !== target.file) redirects.set(file, [...redirectsIn(user, moved, { ...source, hasEffects }), ...mocks]);
  }
  return redirects;
}

async function mendImports(
  editor: SourceEditor,
  move: Move,
  carried: Carried,
  keepsLoading: Wishes["keepsLoading"],
): Promise<void> {
  const { target, selection, isNew } = move;
  const below = isNew ? undefined : lastRequire({ source: target });
  // Each goes below the same statement, or else above the same code.
  const imports = target.isCommonJs && move.source.isCommonJs ? carried.imports.toReversed() : carried.imports;
  for (const one of imports) await editor.addImport(one, move.source.isCommonJs ? below : undefined);
  for (const binding of [...carried.dropped, ...handedOn(move)])
    await editor.dropName(localOf(binding).getStart(), keepsLoading(target.file, binding.from?.specifier?.text));
  for (const { name, kind, at } of target.uses)
    if (
      kind === "export" &&
      selection.names.has(name) &&
      !/^\w+\s+as\s|default\s+$/.test(target.tree.text.slice(at)) &&
      target.imports.get(name)?.from?.exported.some(([, as]) => as === name)
    )
      await editor.dropName(at);
}

/** The entries by which the new file has handed on a name that it now declares. */
function handedOn({ source, target, offer, routes }: Move): Carried["dropped"] {
  return [...target.syntax.bindings.values()].filter(
    (one) =>
      one.from?.form === "export" &&
      routes.meaning(target.file, one.from.specifier?.text ?? "") === source.file &&
      offer.moved.get(one.imported)?.name === localOf(one).text,
  );
}

/** The moved exports that one of the two files still takes from the old one, as in `exports.a()`. */
function ownNeeds(move: Move, { dropped }: Carried): string[] {
  const { source, target, offer, routes, selection } = move;
  const gone = [...dropped, ...handedOn(move)];
  const asked = target.syntax.imports.flatMap((one) => {
    if (one.form === "export-star" || routes.meaning(target.file, one.specifier?.text ?? "") !== source.file) return [];
    return one.names.filter((name) => !gone.some(({ from, imported }) => from === one && imported === name));
  });
  const readsOwn = (name: string): boolean =>
    selection.outside.some(
      ({ name: head, at, kind }) =>
        /^(?:exports|module)$/.test(head) &&
        kind !== "type" &&
        new RegExp(`^(?:module\\.)?exports\\.${name.replaceAll("$", "\\$")}\\b(?!\\s*=[^=])`).test(
          source.tree.text.slice(at, at + name.length + 24),
        ),
    );
  return [...offer.moved.keys()].filter(
    (name) =>
      asked.includes(name) || (asked.includes("*") && wordAt(target.tree.text, name) !== undefined) || readsOwn(name),
  );
}
