import { ancestorsOf, toSlashes } from "@rie/model";
import type { Drafts, SourceFile } from "@rie/typescript";
import { editedBytes } from "../files/edited-bytes.ts";
import { entryPath, writablePath } from "../files/guard-path.ts";
import { readTextFile, type TextFile } from "../files/text-file.ts";
import type { Host } from "../host.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import type { FileChange, LinkChange } from "../verdict/file-change.ts";
import { applied, type Splice, trimmed } from "./splice.ts";

interface Entry {
  /** The file on disk that it comes from. Absent for a new one. */
  readonly origin: string | undefined;
  readonly text: string;
  readonly splices: readonly Splice[];
  /** The same as they were asked for, before they were trimmed. */
  readonly asked: readonly Splice[];
}

/** The repository as a batch has left it so far. Nothing here touches the disk, except to read it. */
export class WorkingCopy {
  readonly host: Host;
  /** The files that were read, as they were then. Nothing stands for one that was not there. */
  readonly originals: Map<string, TextFile | undefined>;
  /** What the edits may have missed, and no check would notice. */
  readonly cautions: string[] = [];
  /** The symbolic links that were moved or deleted, by their place on disk. */
  readonly links: Map<string, LinkChange>;
  readonly #entries: Map<string, Entry | undefined>;
  readonly #trees: Map<string, { readonly text: string; readonly tree: SourceFile }>;

  /** With `from`, it starts as a copy of that one. */
  constructor(host: Host, from?: WorkingCopy) {
    this.host = host;
    this.originals = from?.originals ?? new Map();
    this.links = new Map(from?.links);
    this.#entries = new Map(from ? from.#entries : []);
    this.#trees = from ? from.#trees : new Map();
  }

  /** Checks that a path may be written, and returns it exactly. The other methods take only paths that passed. */
  open(path: string): string | Refusal {
    const file = this.#amongLinks(path) ?? writablePath(this.host.root, path);
    if (isRefusal(file) || this.#entries.has(file)) return file;
    const isKnown = this.originals.has(file) || this.links.has(file);
    const original = isKnown ? this.originals.get(file) : readTextFile(this.host.root, file);
    if (isRefusal(original)) return original;
    this.originals.set(file, original);
    this.#entries.set(file, original && { origin: file, text: original.text, splices: [], asked: [] });
    return file;
  }

  /** Nothing, when the file does not exist. */
  text(file: string): string | undefined {
    return this.#entries.get(file)?.text;
  }

  /** The file on disk that this one comes from. */
  originOf(file: string): string | undefined {
    return this.#entries.has(file) ? this.#entries.get(file)?.origin : file;
  }

  /** What the file would hold on disk. Nothing, when it does not exist. */
  bytes(file: string): Buffer | Refusal | undefined {
    const entry = this.#entries.get(file);
    const origin = entry?.origin === undefined ? undefined : this.originals.get(entry.origin);
    return entry && editedBytes(file, entry.text, origin, entry.asked);
  }

  /** A source's tree, as the file is now or as it would be with `text`. */
  async tree(file: string, text = this.text(file) ?? ""): Promise<SourceFile> {
    const known = this.#trees.get(file);
    if (known?.text === text) return known.tree;
    const tree = await this.host.checker.parse(`${this.host.root}/${file}`, text);
    this.#trees.set(file, { text, tree });
    return tree;
  }

  /** The ranges are of the present text, and must not overlap. */
  splice(file: string, splices: readonly Splice[]): void {
    const entry = this.#entries.get(file) ?? { origin: undefined, text: "", splices: [], asked: [] };
    const ordered = splices.toSorted((a, b) => b.start - a.start || b.end - a.end);
    let { text, splices: made } = entry;
    for (const splice of ordered) {
      made = [...made, trimmed(text, splice)];
      text = applied(text, splice);
    }
    this.#entries.set(file, { origin: entry.origin, text, splices: made, asked: [...entry.asked, ...ordered] });
  }

  delete(file: string): void {
    this.#entries.set(file, undefined);
  }

  /** Moves only the file. Its imports and its importers are the caller's to mend. */
  move(file: string, to: string): void {
    this.#entries.set(to, this.#entries.get(file));
    this.delete(file);
  }

  /** The files that differ from the disk. */
  drafts(): Drafts {
    const differing = [...this.#entries].filter(
      ([file, entry]) => entry?.text !== this.originals.get(file)?.text || (entry && entry.origin !== file),
    );
    return new Map([
      ...[...this.links.keys()].map((link) => [link, undefined] as const),
      ...differing.map(([file, entry]) => [file, entry?.text] as const),
    ]);
  }

  /** One change for each file, with a move as one. */
  changes(): FileChange[] {
    const drafts = this.drafts();
    const kept = [...drafts.keys()].flatMap((file): FileChange[] => {
      const entry = this.#entries.get(file);
      if (!entry) return [];
      const { origin, text, splices } = entry;
      const before = origin === undefined ? undefined : { file: origin, text: this.originals.get(origin)?.text ?? "" };
      return [{ before, after: { file, text }, splices }];
    });
    const gone = [...drafts.keys()].flatMap((file): FileChange[] => {
      const original = this.originals.get(file);
      return original && !kept.some(({ before }) => before?.file === file)
        ? [{ before: { file, text: original.text }, after: undefined, splices: [] }]
        : [];
    });
    return [...kept, ...gone];
  }

  /** What a path means where the disk no longer tells, because a link on it has come or gone. */
  #amongLinks(path: string): string | Refusal | undefined {
    if (this.links.size === 0) return undefined;
    const places = [path, ...ancestorsOf(toSlashes(path))].map((place) => entryPath(this.host.root, place));
    const passed = [...this.links.values()].find(
      ({ from, to }) => places.includes(to ?? from) || places.includes(from),
    );
    if (!passed) return undefined;
    const isVacant = places[0] === passed.from && ![...this.links.values()].some(({ to }) => to === passed.from);
    return isVacant
      ? passed.from
      : {
          refused: `${path} leads through the link ${passed.from}, which this batch moves or deletes. Name the real file, or send a second batch.`,
        };
  }
}
