import path from "node:path";
import { foldName, namesIn, readLink, statsOf } from "@rie/files";
import { backendOf, traitsOf } from "@rie/indexer";
import {
  ancestorsOf,
  directoryOf,
  type FileChange,
  type FileEdit,
  isRefusal,
  LineMap,
  type Refusal,
  type TextEdit,
  toSlashes,
  trimEdit,
  type UnsavedFiles,
  type WorkingCopy,
} from "@rie/model";
import { entryPath, writablePath } from "../commit/guard-path.ts";
import { editedBytes } from "./edited-bytes.ts";
import { readTextFile, type TextFile } from "./text-file.ts";

interface Entry {
  /** The file on disk that it comes from. Absent for a new one. */
  readonly origin: string | undefined;
  readonly text: string;
  readonly edits: readonly TextEdit[];
  /** The same as they were asked for, before they were trimmed. */
  readonly asked: readonly TextEdit[];
  readonly takesFrom?: readonly string[];
}

/** A symbolic link that was moved or, without `to`, deleted. */
export interface MovedLink {
  readonly from: string;
  readonly to: string | undefined;
  /** What it holds on disk. */
  readonly target: Buffer;
}

/** The working copy as ops see it: with the rules for paths and links, and with bytes. */
export class EditableCopy implements WorkingCopy {
  readonly root: string;
  /** The files that were opened, as they were then, with nothing for one that was not there. All copies share it. */
  readonly originals: Map<string, TextFile | undefined>;
  /** By their place on disk. */
  readonly links: Map<string, MovedLink>;
  readonly #changed: Map<string, Entry | undefined>;

  constructor(root: string, from?: EditableCopy) {
    this.root = root;
    this.originals = from?.originals ?? new Map();
    this.links = new Map(from?.links);
    this.#changed = new Map(from ? from.#changed : []);
  }

  open(named: string): string | Refusal {
    const file = this.#amongLinks(named) ?? writablePath(this.root, named);
    if (isRefusal(file) || this.originals.has(file)) return file;
    const original = this.links.has(file) ? undefined : readTextFile(this.root, file);
    if (isRefusal(original)) return original;
    this.originals.set(file, original);
    return file;
  }

  /** Opens a file that must be there. */
  existing(named: string): string | Refusal {
    const file = this.open(named);
    if (isRefusal(file) || this.text(file) !== undefined) return file;
    return { refused: `There is no file ${named}. For writing, paths are exact and start at the root.` };
  }

  text(file: string): string | undefined {
    return this.#entry(file)?.text;
  }

  lines(file: string): LineMap {
    return new LineMap(this.text(file) ?? "", traitsOf(file));
  }

  originOf(file: string): string | undefined {
    return this.originals.has(file) ? this.#entry(file)?.origin : file;
  }

  isBinary(file: string): boolean {
    return this.#original(file)?.binary === true;
  }

  /** What the file would hold on disk. Nothing, when it does not exist. */
  bytes(file: string): Buffer | Refusal | undefined {
    const entry = this.#entry(file);
    return entry && editedBytes(file, entry.text, this.#original(file), entry.asked);
  }

  /**
   * Refuses a new file that would be one with another on Windows or macOS. That counts on Linux too, where the two
   * would end up in a commit that others cannot check out. `leaving` is a file that goes in the same step.
   */
  nameClash(file: string, leaving?: string): Refusal | undefined {
    const [folder, unsaved] = [directoryOf(file), this.unsaved()];
    const other = [
      ...namesIn(path.join(this.root, folder)).map((name) => path.posix.join(folder, name)),
      ...unsaved.keys(),
    ].find(
      (one) =>
        one !== file && foldName(one) === foldName(file) && (!unsaved.has(one) || unsaved.get(one) !== undefined),
    );
    if (other === undefined || other === leaving) return undefined;
    return {
      refused: `${file} and ${other} are one file on Windows or macOS. Name that one exactly, or choose another name.`,
    };
  }

  /** The exact path, if a symbolic link stands there by now. Moving or deleting that path means the link. */
  linkAt(named: string): string | undefined {
    return this.#link(named)?.to;
  }

  /** For a path that is about to be moved or deleted. */
  linkWarnings(file: string): string[] {
    const stats = this.#link(file)?.from === file ? statsOf(path.join(this.root, file)) : undefined;
    const isUnchecked = stats && (stats.isDirectory() || backendOf(file)?.hasCompiler === false);
    return isUnchecked
      ? [
          `Imports through the link ${file} were followed in TypeScript and JavaScript, and elsewhere known only by its name.`,
        ]
      : [];
  }

  with(changes: readonly FileEdit[]): EditableCopy {
    const next = new EditableCopy(this.root, this);
    for (const change of changes) {
      if (change.kind === "edit") next.#edit(change.file, change.edits, change.takesFrom);
      else next.#move(change.file, change.kind === "move" ? change.to : undefined);
    }
    return next;
  }

  unsaved(): UnsavedFiles {
    const differing = (this.#changed.size > 0 ? [...this.originals] : []).filter(([file, original]) => {
      const entry = this.#changed.get(file);
      return this.#changed.has(file) && (entry?.text !== original?.text || (entry && entry.origin !== file));
    });
    return new Map([
      ...[...this.links.keys()].map((link) => [link, undefined] as const),
      ...differing.map(([file]) => [file, this.text(file)] as const),
    ]);
  }

  /** One change for each file, with a move as one. */
  changes(): FileChange[] {
    const files = [...this.unsaved().keys()];
    const kept = files.flatMap((file): FileChange[] => {
      const entry = this.#entry(file);
      if (!entry) return [];
      const { origin, text, edits, takesFrom } = entry;
      const before = origin === undefined ? undefined : { file: origin, text: this.#original(file)?.text ?? "" };
      return [{ before, after: { file, text }, edits, takesFrom }];
    });
    const origins = new Set(kept.map(({ before }) => before?.file));
    const gone = files.flatMap((file): FileChange[] => {
      const original = this.originals.get(file);
      return original && !origins.has(file)
        ? [{ before: { file, text: original.text }, after: undefined, edits: [] }]
        : [];
    });
    return [...kept, ...gone];
  }

  #entry(file: string): Entry | undefined {
    if (this.#changed.has(file)) return this.#changed.get(file);
    const original = this.originals.get(file);
    return original && { origin: file, text: original.text, edits: [], asked: [] };
  }

  #original(file: string): TextFile | undefined {
    return this.originals.get(this.#entry(file)?.origin ?? "");
  }

  #edit(file: string, wanted: readonly TextEdit[], giver?: string): void {
    const entry: Entry = this.#entry(file) ?? { origin: undefined, text: "", edits: [], asked: [] };
    const ordered = wanted.toSorted((a, b) => b.start - a.start || b.end - a.end);
    const edits = [...entry.edits, ...ordered.map((edit) => trimEdit(entry.text, edit))];
    const parts = ordered.map(({ end, text }, at) => text + entry.text.slice(end, ordered[at - 1]?.start));
    const text = entry.text.slice(0, ordered.at(-1)?.start) + parts.reverse().join("");
    const { origin = [], takesFrom: earlier = [] } = (giver !== undefined && this.#entry(giver)) || {};
    const takesFrom = [...new Set([entry.takesFrom ?? [], origin, earlier].flat())];
    this.#changed.set(file, { origin: entry.origin, text, edits, takesFrom, asked: [...entry.asked, ...ordered] });
  }

  /** Without a place, it deletes. */
  #move(file: string, to: string | undefined): void {
    const link = this.#link(file);
    if (!link) {
      if (to !== undefined) this.#changed.set(to, this.#entry(file));
      this.#changed.set(file, undefined);
    } else if (to === link.from) this.links.delete(to);
    else this.links.set(link.from, { ...link, to });
  }

  #link(named: string): MovedLink | undefined {
    const file = entryPath(this.root, named);
    if (isRefusal(file)) return undefined;
    const arrived = [...this.links.values()].find(({ to }) => to === file);
    const target = arrived || this.links.has(file) ? undefined : readLink(this.root, file);
    return target ? { from: file, to: file, target } : arrived;
  }

  /** What a path means where the disk no longer tells, because a link on it has come or gone. */
  #amongLinks(named: string): string | Refusal | undefined {
    if (this.links.size === 0) return undefined;
    const places = [named, ...ancestorsOf(toSlashes(named))].map((place) => entryPath(this.root, place));
    const passed = [...this.links.values()].find(
      ({ from, to }) => places.includes(to ?? from) || places.includes(from),
    );
    if (!passed) return undefined;
    const isVacant = places[0] === passed.from && ![...this.links.values()].some(({ to }) => to === passed.from);
    return isVacant
      ? passed.from
      : {
          refused: `${named} leads through the link ${passed.from}, which this batch moves or deletes. Name the real file, or send a second batch.`,
        };
  }
}
