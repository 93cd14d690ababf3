import path from "node:path";
import type { Facts } from "@rie/frameworks";
import { namedBy, placeBeside, respelled } from "@rie/frameworks/links";
import { factsWith, linksIn } from "@rie/indexer/links";
import {
  type FileEdit,
  groupBy,
  isInside,
  isRefusal,
  type Link,
  type Moves,
  mapOffset,
  memoize,
  type Spelling,
  type TextEdit,
  type WorkspaceEdit,
} from "@rie/model";
import type { EditableCopy } from "../working-copy/working-copy.ts";
import type { Batch } from "./batch.ts";

/** The links of the repository before some moves, and what the moves need of them. */
export class LinkedMoves {
  readonly #batch: Batch;
  readonly #facts: Facts;
  readonly #links: readonly Link[];
  readonly #besides: ReadonlyMap<string | undefined, readonly Link[]>;

  constructor(batch: Batch) {
    this.#batch = batch;
    this.#facts = factsWith(batch.index, batch.copy.unsaved());
    this.#links = linksIn(this.#facts);
    this.#besides = groupBy(this.#links, ({ beside }) => beside);
  }

  /** The mocks, snapshots and twins of a file, each with its place beside the new one. */
  companionsOf(file: string, to: string): { file: string; to: string }[] {
    const companions = new Set(this.#besides.get(file)?.map((link) => link.to));
    return [...companions].flatMap((companion) => {
      const place = placeBeside(companion, file, to);
      return place === undefined || place === companion || companion === file ? [] : { file: companion, to: place };
    });
  }

  /** Respells what the backends have left. `made` leads from the start to `copy`. */
  mend(copy: EditableCopy, moves: Moves, made: readonly FileEdit[]): WorkspaceEdit {
    const moved = (file: string): string => moves.get(file) ?? file;
    const texts = groupBy(
      this.#links.filter(({ spelling }) => spelling),
      ({ from, spelling }) => `${from}\0${spelling?.range}`,
    );
    const touched = [...texts.values()].filter((links) =>
      links.some(({ from, to }) => moves.has(from) || moves.has(to)),
    );
    if (touched.length === 0) return { changes: [] };
    const now = groupBy(linksIn(factsWith(this.#batch.index, copy.unsaved())), ({ from }) => from);
    const folderAfter = memoize((folder: string) => this.#folderAfter(folder, moves));
    // A folder whose files only go deeper is still there, and so may others be that a later edit adds.
    const namedAfter = (folder: string): string =>
      isInside(folderAfter(folder), folder) ? folder : folderAfter(folder);
    const edits: { file: string; edit: TextEdit }[] = [];
    const warnings: string[] = [];
    for (const links of touched) {
      const [link] = links;
      const spelling = link.spelling as Spelling;
      const file = copy.open(moved(link.from));
      const old = this.#facts.text(link.from)?.slice(...spelling.range) ?? "";
      const start = startAfter(made, moved(link.from), spelling);
      if (isRefusal(file) || start === undefined || !copy.text(file)?.startsWith(old, start)) continue;
      const reached = new Set(now.get(file)?.flatMap((one) => (one.spelling?.range[0] === start ? one.to : [])));
      if (links.every(({ to }) => reached.has(moved(to)))) continue;
      const follow = link.kind === "listing" ? namedAfter : folderAfter;
      const to = spelling.form === "pattern" ? follow(namedBy(link.from, spelling, old)) : moved(link.to);
      // One text cannot follow one of several files.
      if (spelling.form !== "pattern" && links.some((other) => other.to !== link.to)) continue;
      // In `cd api && node run.js`, the path counts from a folder that may move too.
      const text = respelled(link, spelling, old, file, to, spelling.base && namedAfter(spelling.base));
      if (text === undefined && !moves.has(link.to))
        warnings.push(`${file}:${link.line} cannot name ${link.to} from its new place.`);
      const range = { start, end: start + old.length };
      if (text !== undefined && text !== old && !this.#batch.isQuotedLater(file, copy.text(file) ?? "", range))
        edits.push({ file, edit: { ...range, text } });
    }
    const byFile = [...groupBy(edits, ({ file }) => file)];
    return {
      changes: byFile.map(([file, own]) => ({ kind: "edit", file, edits: apart(own.map(({ edit }) => edit)) })),
      warnings,
    };
  }

  /** A pattern follows its folder only if all of that goes to one place that was empty. */
  #folderAfter(folder: string, moves: Moves): string {
    const inside = this.#facts.files.filter((file) => isInside(file, folder));
    const places = new Set(
      inside.map((file) => {
        const [tail, to] = [`/${path.posix.relative(`/${folder}`, `/${file}`)}`, moves.get(file)];
        return to?.endsWith(tail) ? to.slice(0, -tail.length) : folder;
      }),
    );
    const [place = folder] = places;
    return places.size === 1 && !this.#facts.files.some((file) => isInside(file, place)) ? place : folder;
  }
}

/** Nothing, if an edit has touched the range. */
function startAfter(made: readonly FileEdit[], file: string, { range }: Spelling): number | undefined {
  const edits = made.flatMap((change) =>
    change.kind === "edit" && change.file === file ? change.edits.toSorted((a, b) => b.start - a.start) : [],
  );
  const { offset, exact } = mapOffset(range[0], edits);
  return exact ? offset : undefined;
}

/** Two plugins may each have read a part of one text. */
function apart(edits: readonly TextEdit[]): TextEdit[] {
  const kept: TextEdit[] = [];
  for (const edit of edits) if (!kept.some(({ start, end }) => start <= edit.end && edit.start <= end)) kept.push(edit);
  return kept;
}
