import {
  directoryOf,
  type FileEdit,
  groupBy,
  isRefusal,
  listed,
  type Moves,
  type Refusal,
  type TextEdit,
  type WorkingCopy,
  type WorkspaceEdit,
} from "@rie/model";
import { ownTagRespellings } from "../../components/rename-own-names.ts";
import type { LanguageService } from "../../language-service.ts";
import { isRelative } from "../specifiers/forms.ts";
import { type Choice, choiceFor, isSpecifier, moved } from "./choices.ts";
import { type Locator, locate } from "./locate.ts";
import { moveInSettings } from "./settings.ts";
import { sitesFor } from "./sites.ts";

/** Moves files at once, and respells each specifier that would otherwise no longer lead where it did. */
export async function moveFiles(
  service: LanguageService,
  start: WorkingCopy,
  moves: Moves,
  folders: Moves = new Map(),
): Promise<WorkspaceEdit | Refusal> {
  const changes = await ownTagRespellings(service, start, moves);
  let copy = start.with(changes);
  const before = await service.stateWith(copy.unsaved());
  const sites = await sitesFor(service, copy, before, moves);
  if (isRefusal(sites)) return sites;
  const wasAt = await locate(service, before, byFile(sites.filter(isSpecifier).map(({ from, text }) => [from, text])));

  const make = (some: readonly FileEdit[]): void => {
    changes.push(...some);
    copy = copy.with(some);
  };
  make(moveInSettings(copy, before, moves, folders));
  make([...moves].map(([file, to]) => ({ kind: "move", file, to })));
  const after = await service.stateWith(copy.unsaved());
  const places = new Map([...folders, ...moves]);
  const choices = sites.flatMap((site) => choiceFor(site, places, wasAt, after) ?? []);
  const questions = choices.flatMap(({ site, spellings, target }) =>
    target === undefined ? [] : spellings.map((text) => [moved(moves, site.from), text] as const),
  );
  const isAt = await locate(service, after, byFile(questions));

  const intruders: string[] = [];
  const edits: [string, TextEdit][] = [];
  for (const choice of choices) {
    const { start, end, text: old } = choice.site;
    const from = moved(moves, choice.site.from);
    const text = spellingOf(choice, from, isAt);
    if (choice.leavesPackage && isRelative(text)) intruders.push(from);
    if (text !== old) edits.push([from, { start, end, text: escaped(text, copy.text(from)?.[start - 1]) }]);
  }
  make([...byFile(edits)].map(([file, own]) => ({ kind: "edit", file, edits: own })));

  const warnings = [...moves].flatMap(([file, to]) => moveWarnings(copy, file, to));
  if (intruders.length > 0)
    warnings.push(`A path now leads into another package, which does not offer the file: ${listed(intruders)}.`);
  return { changes, warnings };
}

/** Where none works, as for a source that becomes a text file, the check reports the one that names the new place. */
export function spellingOf({ site, spellings, target, modes = [] }: Choice, from: string, isAt: Locator): string {
  return (
    spellings.find((spelling) => modes.every((mode) => isAt(from, spelling)[mode] === target)) ??
    spellings.find((spelling) => spelling !== site.text && isRelative(spelling)) ??
    site.text
  );
}

function escaped(text: string, quote: string | undefined): string {
  return quote && /["'`]/.test(quote) ? text.replaceAll(quote, `\\${quote}`) : text;
}

function byFile<T>(entries: readonly (readonly [file: string, T])[]): Map<string, T[]> {
  return new Map([...groupBy(entries, ([file]) => file)].map(([file, own]) => [file, own.map(([, value]) => value)]));
}

/** What a move may break where no check would object. */
function moveWarnings(copy: WorkingCopy, file: string, to: string): string[] {
  const usesFolder =
    directoryOf(file) !== directoryOf(to) && /\b(?:__dirname|import\.meta\.dirname)\b/.test(copy.text(to) ?? "");
  return usesFolder
    ? [
        `${to} builds paths from its own folder, which has changed. Only those that lead to a file of the repository were mended.`,
      ]
    : [];
}
