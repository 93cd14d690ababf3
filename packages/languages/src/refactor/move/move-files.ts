import {
  type FileEdit,
  groupBy,
  isInside,
  isRefusal,
  type Moves,
  type Refactor,
  type Refusal,
  type WorkingCopy,
  type WorkspaceEdit,
} from "@rie/model";
import type { TreeSitterIndex } from "../../backend.ts";
import { type UnsavedFamily, unsavedFamily } from "../../check/unsaved-family.ts";
import { familyOf, isTreeSitterFile, treeSitterLanguageOf } from "../../languages.ts";
import { rename } from "../rename.ts";
import { type Mention, rulesOf } from "../rules.ts";
import { lostMeaning } from "./lost-meaning.ts";

/** Moves files, and mends what names them by each family's rules. */
export async function moveFiles(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  moves: Moves,
  folders: Moves,
): ReturnType<Refactor["moveFiles"]> {
  const changes: FileEdit[] = [];
  const warnings: string[] = [];
  // A file that leaves its language is as good as deleted, which is for the verdict to judge.
  const stays = ([file, to]: [string, string]): boolean => isTreeSitterFile(to) && familyOf(to) === familyOf(file);
  for (const own of groupBy([...moves].filter(stays), ([file]) => familyOf(file)).values()) {
    const edit = await moveInFamily(index, copy.with(changes), new Map(own), folders);
    if (isRefusal(edit)) return { ...edit, file: own[0][0] };
    changes.push(...edit.changes);
    warnings.push(...(edit.warnings ?? []));
  }
  return { changes: [...changes, ...asChanges([...moves].filter((move) => !stays(move)))], warnings };
}

async function moveInFamily(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  asked: Moves,
  folders: Moves,
): Promise<WorkspaceEdit | Refusal> {
  const [first = ""] = asked.keys();
  const rules = (await rulesOf(first)).move;
  if (!rules) return { changes: asChanges(asked) };
  const [old, now] = withManifests(index, copy, first, folders);
  const familyIn = async (state: TreeSitterIndex, changes: readonly FileEdit[]): Promise<UnsavedFamily | undefined> =>
    unsavedFamily(state, copy.with(changes).unsaved(), familyOf(first));
  const before = await familyIn(old, []);
  if (!before) return { changes: asChanges(asked) };
  const moves = new Map(asked);
  for (const [file, to] of rules.companionsOf?.(asked, before) ?? []) {
    const fault = [copy.open(file), copy.open(to)].find(isRefusal) ?? takenPath(copy, to, moves);
    if (fault) return { refused: `${file} must go along to ${to}. ${fault.refused}` };
    moves.set(file, to);
  }
  const moved = (file: string): string => moves.get(file) ?? file;
  const changes = asChanges(moves);
  const plan = rules.plan({ moves, moved, before, after: (await familyIn(now, changes)) as UnsavedFamily });
  if (isRefusal(plan)) return plan;

  const created = [...(plan.created ?? [])].map(([file, text]) => ({ file, start: 0, end: 0, text }));
  const edits = editsOf(copy, [...plan.edits.map((edit) => ({ ...edit, file: moved(edit.file) })), ...created]);
  if (isRefusal(edits)) return edits;
  changes.push(...edits);
  const further = plan.finish?.((await familyIn(now, changes)) as UnsavedFamily) ?? [];
  const last = isRefusal(further) ? further : editsOf(copy, further);
  if (isRefusal(last)) return last;
  changes.push(...last);
  const final = (await familyIn(now, changes)) as UnsavedFamily;
  const lost = lostMeaning({ moves, moved, before, after: final });
  if (lost) return { refused: lost };

  const warnings = [...(plan.warnings ?? [])];
  for (const { file, key, name } of plan.renames ?? []) {
    const symbol = final.symbolsOf(file).find((one) => one.key === key);
    const edit = symbol ? await rename(now, copy.with(changes), symbol, name) : { changes: [] };
    if (isRefusal(edit)) return edit;
    changes.push(...edit.changes);
    warnings.push(...(edit.warnings ?? []));
  }
  return { changes, warnings };
}

function asChanges(moves: Iterable<readonly [string, string]>): FileEdit[] {
  return [...moves].map(([file, to]) => ({ kind: "move", file, to }));
}

function takenPath(copy: WorkingCopy, to: string, moves: Moves): Refusal | undefined {
  const isTaken = copy.text(to) !== undefined || [...moves.values()].includes(to);
  return isTaken ? { refused: "That path is taken. Choose another place." } : undefined;
}

/** Insertions at one place keep their order, and an edit inside a replaced range gives way. */
function editsOf(copy: WorkingCopy, all: readonly Mention[]): FileEdit[] | Refusal {
  const changes: FileEdit[] = [];
  for (const [home, own] of groupBy(all, ({ file }) => file)) {
    const file = copy.open(home);
    if (isRefusal(file)) return file;
    const edits: { start: number; end: number; text: string }[] = [];
    for (const { start, end, text } of own.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      const previous = edits.at(-1);
      if (previous?.start === start && previous.end === start)
        Object.assign(previous, { end, text: previous.text + text });
      else if (!previous || previous.end <= start) edits.push({ start, end, text });
    }
    changes.push({ kind: "edit", file, edits });
  }
  return changes;
}

/** The index with a family's manifests where they lie before and after. Another backend may have moved them by now. */
function withManifests(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  member: string,
  folders: Moves,
): [TreeSitterIndex, TreeSitterIndex] {
  const { family, tooling } = treeSitterLanguageOf(member);
  const destination = (file: string): string => {
    const [from, to] = [...folders].find(([folder]) => isInside(file, folder)) ?? [];
    return from === undefined ? file : `${to}${file.slice(from.length)}`.replace(/^\//, "");
  };
  const texts = new Map(index.layout.familyManifests.get(family));
  const unsaved = [...copy.unsaved()].filter(([file]) => tooling?.manifests?.test(file));
  for (const [file, text] of unsaved) if (text === undefined) texts.delete(file);
  for (const [file, text] of unsaved) {
    const origin = copy.originOf(file) ?? file;
    if (text !== undefined) texts.set(destination(origin) === file ? origin : file, text);
  }
  const stateWith = (manifests: ReadonlyMap<string, string>): TreeSitterIndex => ({
    ...index,
    layout: { ...index.layout, familyManifests: new Map([[family, manifests]]) },
  });
  return [stateWith(texts), stateWith(new Map([...texts].map(([file, text]) => [destination(file), text])))];
}
