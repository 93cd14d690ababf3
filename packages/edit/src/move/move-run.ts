import { foldName } from "@rie/files";
import { isParsedFile } from "@rie/languages";
import { moveParsed } from "../parsed/move.ts";
import { linkAt, moveLink } from "../plan/link-edits.ts";
import { existing, nameClash } from "../plan/text-edits.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { moveFiles } from "./move-files.ts";

/** Gathers moves that follow each other. Each round costs two looks at the whole repository, so a folder takes one. */
export class MoveRun {
  readonly #copy: WorkingCopy;
  #waiting = new Map<string, string>();

  constructor(copy: WorkingCopy) {
    this.#copy = copy;
  }

  async add(source: string, destination: string): Promise<Refusal | undefined> {
    const copy = this.#copy;
    const paths = [copy.open(source), copy.open(destination)].flatMap((path) =>
      isRefusal(path) ? [] : foldName(path),
    );
    const buildsOnEarlier = [...this.#waiting].flat().some((path) => paths.includes(foldName(path)));
    const earlier = buildsOnEarlier ? await this.finish() : undefined;
    if (earlier) return earlier;

    const link = linkAt(copy, source);
    const file = link?.to ?? existing(copy, source);
    if (isRefusal(file)) return file;
    const taken = linkAt(copy, destination)?.to;
    const to = taken ?? copy.open(destination);
    if (isRefusal(to)) return to;
    if (taken !== undefined || copy.text(to) !== undefined)
      return { refused: `${to} exists already. Choose another path, or delete it earlier in the batch.` };
    const clash = nameClash(copy, to, file);
    if (clash) return clash;
    if (link) moveLink(copy, link, to);
    else if (isParsedFile(file)) return moveParsed(copy, file, to);
    else this.#waiting.set(file, to);
    return undefined;
  }

  /** Makes the moves that wait. */
  async finish(): Promise<Refusal | undefined> {
    const moves = this.#waiting;
    this.#waiting = new Map();
    return moves.size > 0 ? moveFiles(this.#copy, moves) : undefined;
  }
}
