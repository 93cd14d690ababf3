import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { readBytes, readLink } from "@rie/files";
import { ancestorsOf, compareText, type Refusal } from "@rie/model";
import { BatchCounter, type EditedFile, type EditRecord, type EditState, MovingStateStore } from "@rie/store";
import { Batch, digest, linkMode, modeOf, needsFlush, type Obstacle, type Step } from "./batch.ts";
import { beyondHistory, nothingToUndo } from "./history.ts";
import { explain, journalFailure, leftAlone, notUndone, triesAgain } from "./wording.ts";
import { faultIn, readOnlyFault } from "./write-faults.ts";

/** One file's part in an edit. `undefined` stands for an absent file. */
export interface Write {
  /** As `entryPath` gives it. */
  readonly file: string;
  readonly before: Buffer | undefined;
  readonly after: Buffer | undefined;
  /** Where a moved file came from, whose mode it takes. That path comes as a write of its own, and its folder goes if empty. */
  readonly from?: string;
  /** Whether `before`, or `after`, is the target of a symbolic link. */
  readonly wasLink?: boolean;
  readonly isLink?: boolean;
}

interface Undone {
  readonly id: number;
  readonly summary: string;
  readonly files: string[];
}

/**
 * Changes files all together or not at all, and takes edits back. An edit's old bytes are recorded before any file
 * changes, so recovery has one direction: an interrupted edit and an interrupted undo both end at those bytes.
 *
 * Its user holds the edit lock around every call.
 */
export class Journal {
  readonly #root: string;
  readonly #store: MovingStateStore;
  readonly #counter: BatchCounter;
  readonly #tell: (note: string) => void;

  /** `tell` hears what the user should know beside a result, such as a recovery. `home` is where state.db belongs. */
  constructor(root: string, stateDirectory: string, tell: (note: string) => void, home?: string) {
    this.#root = root;
    this.#store = new MovingStateStore({ directory: stateDirectory, home }, (note) =>
      tell(this.#counter.read().open ? `${note} An edit was under way, so check that it is not half done.` : note),
    );
    this.#counter = new BatchCounter(stateDirectory);
    this.#tell = tell;
  }

  commit(writes: readonly Write[], summary: string): { id: number } | Refusal {
    return this.#whenRecovered(() => {
      const invalid = faultIn(this.#root, writes) ?? readOnlyFault(this.#root, writes);
      if (invalid) return invalid;
      const token = randomBytes(4).toString("hex");
      const batch = new Batch(this.#root, token);
      const obstacles = batch.obstacles(writes.map(stepOf));
      if (obstacles.length > 0) return { refused: `${explain(obstacles)} Nothing was written.` };

      const changed = writes.filter(
        ({ before, after, wasLink, isLink }) =>
          wasLink !== isLink || !(before && after ? before.equals(after) : before === after),
      );
      const files = changed.map((write) => this.#describe(write));
      const steps = changed.map((write, at) => ({ ...stepOf(write), mode: files[at]?.modeAfter }));
      const folders = batch.missingFolders(steps);
      const size = files.reduce((sum, { before }) => sum + (before?.length ?? 0), 0);
      const record = { time: Date.now(), summary, state: "writing" as const, token, folders, size };
      this.#counter.set("open");
      const id = this.#store.transaction(({ edits }) => edits.add(record, files), { flush: needsFlush(steps) });
      const vacated = new Set(changed.flatMap(({ from }) => ancestorsOf(from ?? "").slice(0, -1)));
      const failure = this.#finish(batch, steps, id, "written", [...vacated]);
      if (!failure) return { id };
      return this.#abandon(batch, files.map(stepBack), folders, failure, () =>
        this.#store.transaction(({ edits }) => edits.remove(id)),
      );
    });
  }

  /** Takes back one edit: the one named, or the latest that stands. So each call goes one further back. */
  undo(id?: number): Undone | Refusal {
    return this.#whenRecovered(() => {
      const { all, edit, files } = this.#store.transaction(({ edits }) => {
        const all = edits.all();
        const edit = all.find((edit) => (id === undefined ? edit.state === "written" : edit.id === id));
        return { all, edit, files: edit ? edits.files(edit.id) : [] };
      });
      if (edit?.state !== "written") return nothingToUndo(id, all);
      const batch = new Batch(this.#root, edit.token);
      // A file that someone has put back already needs nothing, and loses nothing.
      const steps = files
        .map(stepBack)
        .filter((step) => batch.obstacles([{ ...step, expected: digest(step.bytes, step.mode) }]).length > 0);
      const obstacles = batch.obstacles(steps);
      if (obstacles.length > 0) return this.#refuseUndo(edit, all, obstacles);
      const locked = readOnlyFault(this.#root, steps);
      if (locked) return locked;

      const redo = steps.map(({ file, bytes, mode }) => ({
        file,
        expected: digest(bytes, mode),
        bytes: readLink(this.#root, file) ?? readBytes(this.#root, file),
        mode: this.#mode(file),
      }));
      const folders = batch.missingFolders(steps);
      this.#counter.set("open");
      this.#setState(edit.id, "undoing");
      const failure = this.#finish(batch, steps, edit.id, "undone", edit.folders);
      if (failure) return this.#abandon(batch, redo, folders, failure, () => this.#setState(edit.id, "written"));
      return { id: edit.id, summary: edit.summary, files: files.map(({ file }) => file).sort(compareText) };
    });
  }

  /** Ends a batch that a crash interrupted, and tells of it. The refusal is for files that cannot be written. */
  recover(): Refusal | undefined {
    const interrupted = this.#store.transaction(({ edits }) =>
      edits
        .all()
        .filter(({ state }) => state === "writing" || state === "undoing")
        .map((edit) => ({ edit, files: edits.files(edit.id) })),
    );
    for (const { edit, files } of interrupted) {
      this.#counter.set("open");
      const batch = new Batch(this.#root, edit.token);
      const obstacles = batch.settle(files.map(stepBack));
      const what = `${edit.state === "writing" ? "Edit" : "The undo of edit"} ${edit.id} (${edit.summary}) was interrupted`;
      const stuck = obstacles.filter(({ cause }) => cause);
      if (stuck.length > 0) return { refused: `${what}, and is half done. ${explain(stuck)} ${triesAgain}` };
      batch.removeFolders(edit.folders);
      if (edit.state === "writing") this.#store.transaction(({ edits }) => edits.remove(edit.id));
      else this.#setState(edit.id, "undone");
      this.#tell(`${what}, so its files were put back as they were before the edit.${leftAlone(obstacles)}`);
    }
    this.#counter.set("closed");
    return undefined;
  }

  close(): void {
    this.#store.close();
  }

  #whenRecovered<T>(work: () => T | Refusal): T | Refusal {
    try {
      return this.recover() ?? work();
    } catch (error) {
      // Failures among the files are obstacles, so this one is the journal's, from before any file changed.
      return { refused: `${journalFailure(error)} Nothing was written.` };
    }
  }

  /** Takes the steps and records that. Returns why not, if it could not. */
  #finish(
    batch: Batch,
    steps: readonly Step[],
    id: number,
    state: EditState,
    folders: readonly string[] = [],
  ): string | undefined {
    const obstacle = batch.apply(steps);
    if (obstacle) return explain([obstacle]);
    batch.removeFolders(folders);
    try {
      this.#store.transaction(
        ({ edits }) => {
          edits.setState(id, state);
          for (const old of beyondHistory(edits.all())) edits.remove(old.id);
        },
        { flush: needsFlush(steps) },
      );
    } catch (error) {
      return journalFailure(error);
    }
    this.#closeBatch();
    return undefined;
  }

  #abandon(
    batch: Batch,
    back: readonly Step[],
    folders: readonly string[],
    failure: string,
    record: () => void,
  ): Refusal {
    const obstacles = batch.settle(back);
    const stuck = obstacles.filter(({ cause }) => cause);
    if (stuck.length > 0) return { refused: `${failure} The change is half done. ${explain(stuck)} ${triesAgain}` };
    batch.removeFolders(folders);
    this.#closeBatch(record);
    return { refused: `${failure} The files were put back as they were.${leftAlone(obstacles)}` };
  }

  /** The files are whole by now, so a failure here changes no outcome. The batch stays open for the next call. */
  #closeBatch(record?: () => void): void {
    try {
      record?.();
      this.#counter.set("closed");
    } catch (error) {
      this.#tell(journalFailure(error));
    }
  }

  #describe({ file, before, after, from, wasLink, isLink }: Write): EditedFile {
    const modeBefore = before && this.#mode(file);
    const kept = (from === undefined ? undefined : this.#mode(from)) ?? (wasLink ? undefined : modeBefore);
    const modeAfter = after && (isLink ? linkMode : kept);
    return { file, before, afterHash: digest(after, modeAfter), modeBefore, modeAfter };
  }

  #refuseUndo(edit: EditRecord, all: readonly EditRecord[], obstacles: readonly Obstacle[]): Refusal {
    const changed = new Set(obstacles.map(({ file }) => file));
    const later = this.#store.transaction(({ edits }) =>
      all.filter(
        ({ id, state }) => id > edit.id && state === "written" && edits.paths(id).some((file) => changed.has(file)),
      ),
    );
    return notUndone(edit, later, obstacles);
  }

  #setState(id: number, state: EditState): void {
    this.#store.transaction(({ edits }) => edits.setState(id, state));
  }

  #mode(file: string): number | undefined {
    const stats = fs.lstatSync(path.join(this.#root, file), { throwIfNoEntry: false });
    return stats && modeOf(stats);
  }
}

function stepOf({ file, before, after, wasLink }: Write): Step {
  return { file, expected: digest(before, wasLink ? linkMode : undefined), bytes: after, mode: undefined };
}

/** A mode that the edit did not change is not changed back, since the user may have set another since. */
function stepBack({ file, before, afterHash, modeBefore, modeAfter }: EditedFile): Step {
  const mode = modeBefore === modeAfter && modeBefore !== linkMode ? undefined : modeBefore;
  return { file, expected: afterHash, bytes: before, mode };
}
