import type { Drafts } from "@rie/indexer";
import type { SourceFile } from "@rie/syntax";
import { writablePath } from "../files/guard-path.ts";
import { readTextFile, type TextFile } from "../files/text-file.ts";
import type { Host } from "../host.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import type { FileChange } from "../verdict/file-change.ts";
import { applied, type Splice, trimmed } from "./splice.ts";

interface Entry {
  /** The file on disk that it comes from. Absent for a new one. */
  readonly origin: string | undefined;
  readonly text: string;
  readonly splices: readonly Splice[];
}

/** The repository as a batch has left it so far. Nothing here touches the disk, except to read it. */
export class WorkingCopy {
  readonly host: Host;
  /** The files that were read, as they were then. Nothing stands for one that was not there. */
  readonly originals: Map<string, TextFile | undefined>;
  /** What the edits may have missed, and no check would notice. */
  readonly cautions: string[] = [];
  readonly #entries: Map<string, Entry | undefined>;
  readonly #trees: Map<string, { readonly text: string; readonly tree: SourceFile }>;

  /** With `from`, it starts as a copy of that one. */
  constructor(host: Host, from?: WorkingCopy) {
    this.host = host;
    this.originals = from?.originals ?? new Map();
    this.#entries = new Map(from ? from.#entries : []);
    this.#trees = from ? from.#trees : new Map();
  }

  /** Checks that a path may be written, and returns it exactly. The other methods take only paths that passed. */
  open(path: string): string | Refusal {
    const file = writablePath(this.host.root, path);
    if (isRefusal(file) || this.#entries.has(file)) return file;
    const original = this.originals.has(file) ? this.originals.get(file) : readTextFile(this.host.root, file);
    if (isRefusal(original)) return original;
    this.originals.set(file, original);
    this.#entries.set(file, original && { origin: file, text: original.text, splices: [] });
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
    let { origin, text, splices: made } = this.#entries.get(file) ?? { origin: undefined, text: "", splices: [] };
    for (const splice of splices.toSorted((a, b) => b.start - a.start || b.end - a.end)) {
      made = [...made, trimmed(text, splice)];
      text = applied(text, splice);
    }
    this.#entries.set(file, { origin, text, splices: made });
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
    return new Map(differing.map(([file, entry]) => [file, entry?.text]));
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
}
