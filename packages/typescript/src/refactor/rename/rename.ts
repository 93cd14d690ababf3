import {
  type FileEdit,
  isComponentFile,
  isRefusal,
  LineMap,
  type Refusal,
  type SymbolFact,
  type TextEdit,
  type WorkingCopy,
  type WorkspaceEdit,
} from "@rie/model";
import { namesakesOf, renamedFile, reservedFault, stringWarnings } from "../../components/rename-component.ts";
import { attributeRespellings, stringRenamed } from "../../components/rename-members.ts";
import { ownNameRespellings } from "../../components/rename-own-names.ts";
import { traits } from "../../language.ts";
import type { LanguageService } from "../../language-service.ts";
import type { DeclarationId } from "../mentions/declarations.ts";
import { type Mention, mentionsIn } from "../mentions/mentions.ts";
import { moveFiles } from "../move/move-files.ts";
import { textIn } from "../sources-matching.ts";
import { collisionOf, firstCapture, type Respellings } from "./captures.ts";
import { describe, foreignFault, unreadFault } from "./faults.ts";
import { renameHazards } from "./hazards.ts";
import { nameFault } from "./name-fault.ts";
import { findRelated, joinedBy, partedBy } from "./related.ts";
import { respelling } from "./respelling.ts";
import { sourcesSpelling, spellingsOf } from "./spelt.ts";
import { withStandIns } from "./stand-ins.ts";
import { placeOf, renameWarnings } from "./warnings.ts";

/** Renames a symbol and every use of it, and then has the compiler confirm that each name still means the same. */
export async function rename(
  service: LanguageService,
  copy: WorkingCopy,
  symbol: SymbolFact,
  name: string,
): Promise<WorkspaceEdit | Refusal> {
  const old = symbol.name;
  const malformed =
    symbol.modifiers.includes("event") && /^[a-z][\w:-]*$/i.test(name) ? undefined : nameFault(old, name, true);
  if (malformed) return { refused: malformed };
  if (name === old) return { changes: [] };
  const reserved = reservedFault(symbol);
  if (reserved) return reserved;
  if (symbol.kind !== "component")
    return respell(service, copy, symbol, name, (mentions) => declaredAt(copy, symbol, mentions));
  const to = renamedFile(service, copy, symbol, name);
  if (isRefusal(to)) return to;
  const tags = await respell(service, copy, symbol, name, (mentions) => namesakesOf(service, copy, symbol, mentions));
  if (isRefusal(tags)) return tags;
  const moved = await moveFiles(service, copy.with(tags.changes), new Map([[symbol.file, to]]));
  if (isRefusal(moved)) return moved;
  return {
    changes: [...tags.changes, ...moved.changes],
    warnings: [...(tags.warnings ?? []), ...(moved.warnings ?? [])],
  };
}

/** `declared` finds the declarations to start from, among the mentions of the old name. */
async function respell(
  service: LanguageService,
  copy: WorkingCopy,
  symbol: SymbolFact,
  name: string,
  declared: (mentions: readonly Mention[]) => readonly DeclarationId[] | Promise<readonly DeclarationId[]>,
): Promise<WorkspaceEdit | Refusal> {
  const old = symbol.name;
  const state = await service.stateWith(copy.unsaved());
  const files = sourcesSpelling(state, symbol, [old, name]);
  const found = await mentionsIn(service.checker, state, files, [old, name]);
  const tied = await withStandIns(service, state, found, symbol);
  const ofOld = tied.mentions.filter((mention) => mention.name === old);

  const first = await declared(ofOld);
  const isEvent = symbol.modifiers.includes("event");
  if (first.length === 0 && symbol.kind !== "component" && !isEvent)
    return {
      refused: `${symbol.key} has no name of its own that the compiler knows, or ${symbol.file} is not indexed. Use replace_text.`,
    };
  const related = await findRelated(service, copy, state, first, tied, [old, name]);
  const { declarations } = related;
  const renamed = ofOld.filter(({ means }) => means.some((id) => declarations.has(id)));
  const isMember = renamed.every(({ declares }) => declares?.isMember ?? true);
  const fault =
    (first.length > 0 ? nameFault(old, name, isMember) : undefined) ??
    foreignFault(copy, state, symbol, declarations, "name");
  if (fault) return { refused: fault };
  const taken = collisionOf(renamed, found.mentions, name);
  if (taken)
    return {
      refused: `"${name}" is already declared in the same scope, at ${placeOf(copy, taken)}. Choose another name, or rename that one first.`,
    };
  const joined = joinedBy(related, name);
  if (joined)
    return {
      refused: `At ${placeOf(copy, joined)}, a value flows between ${symbol.key} and a type that already has "${name}", so the two would become one member. Choose another name.`,
    };

  const changes = respellingsOf(copy, ofOld, declarations, name);
  if (isRefusal(changes)) return changes;
  const spelling = files.filter(
    (file) => isComponentFile(file) && new RegExp(spellingsOf(state, [old])).test(textIn(state, file)),
  );
  const unread = await unreadFault(
    service,
    copy,
    symbol,
    spelling.filter((file) => changes.has(file) || symbol.parent !== undefined),
  );
  if (unread) return { refused: unread };
  const hazards = await renameHazards(service, state, symbol, ofOld, declarations);
  const respelt = [...changes].map(([file, edits]): FileEdit => ({ kind: "edit", file, edits }));
  const next = copy.with(respelt);

  const after = await mentionsIn(
    service.checker,
    await service.stateWith(next.unsaved()),
    new Set(found.mentions.map(({ file }) => file)),
    [old, name],
  );
  const capture = firstCapture(found.mentions, after.mentions, changes);
  if (capture) {
    const effect =
      capture.gained === undefined
        ? "would no longer mean what it does now"
        : `would come to mean, or be tied to, the declaration at ${describe(next, state, capture.gained)}`;
    return {
      refused: `With ${symbol.key} renamed to "${name}", the name at ${placeOf(next, capture)} ${effect}. Choose another name, or change that place first.`,
    };
  }
  const parted = await partedBy(service, next, related, [old, name]);
  if (parted)
    return {
      refused: `At ${placeOf(next, parted)}, ${symbol.key} is matched with a key of a mapped type, which would keep its name. Make both changes with replace_text.`,
    };
  const typed =
    first.length === 0 && isEvent
      ? [stringRenamed(copy, symbol, name)]
      : [...respelt, ...needlessAliases(found.mentions, after.mentions)];
  const own = [...typed, ...(await ownNameRespellings(service, copy.with(typed), changes.keys(), old, name))];
  const attributes = await attributeRespellings(service, copy.with(own), symbol, name, spelling);
  return {
    changes: [...own, ...attributes.changes],
    hazards,
    warnings: [
      ...renameWarnings(copy, symbol, name, ofOld, declarations),
      ...attributes.warnings,
      ...(symbol.kind === "component"
        ? stringWarnings(
            copy.with(own),
            symbol,
            spelling.filter((file) => file.endsWith(".vue")),
          )
        : []),
    ],
  };
}

/** `import { a as b }` has become `import { b as b }`. A file that wrote such a thing before keeps its ways. */
function needlessAliases(before: readonly Mention[], after: readonly Mention[]): FileEdit[] {
  const used = new Set(before.flatMap(({ file, repeatedAt }) => (repeatedAt === undefined ? [] : [file])));
  return after
    .toSorted((a, b) => b.start - a.start)
    .flatMap(({ file, start, repeatedAt: end }) =>
      end === undefined || used.has(file) ? [] : { kind: "edit", file, edits: [{ start, end, text: "" }] },
    );
}

function declaredAt(
  copy: WorkingCopy,
  { file, line, column }: SymbolFact,
  mentions: readonly Mention[],
): readonly DeclarationId[] {
  const lines = new LineMap(copy.text(file) ?? "", traits);
  // The column can be that of a quote.
  const offset = lines.startOf(line) + column - 1;
  const mention = mentions.find(
    (other) => other.file === file && other.start >= offset && lines.lineAt(other.start) === line,
  );
  const ids = (mention?.key && !mention.declares ? mention.key : mention?.means) ?? [];
  const isHere = (id: DeclarationId): boolean =>
    id.endsWith(`:${file}`) && lines.lineAt(Number.parseInt(id, 10)) === line;
  return ids.some(isHere) ? ids : [];
}

function respellingsOf(
  copy: WorkingCopy,
  mentions: readonly Mention[],
  declarations: ReadonlySet<DeclarationId>,
  name: string,
): Respellings | Refusal {
  const changes = new Map<string, TextEdit[]>();
  for (const mention of mentions) {
    const edits = respelling(mention, declarations, name);
    if (edits.length === 0) continue;
    const file = changes.has(mention.file) ? mention.file : copy.open(mention.file);
    if (isRefusal(file)) return file;
    if (mention.pinned)
      return {
        refused: `At ${placeOf(copy, mention)}, "${mention.name}" cannot be renamed: ${mention.pinned}. Make the changes with replace_text.`,
      };
    if (mention.template && mention.template.written === undefined)
      return {
        refused: `At ${placeOf(copy, mention)}, the template implies the name "${mention.name}". Write it out there first.`,
      };
    if (!copy.text(file)?.startsWith(mention.template?.written ?? mention.name, mention.start)) {
      return {
        refused: `At ${placeOf(copy, mention)}, "${mention.name}" is written with an escape, or the file has just changed. Write it plainly and try again.`,
      };
    }
    if (!changes.get(file)?.push(...edits)) changes.set(file, edits);
  }
  return changes;
}
