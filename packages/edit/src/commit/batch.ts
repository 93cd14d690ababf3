import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { ifPossible, readBytes, readLink } from "@rie/files";
import { ancestorsOf, directoryOf } from "@rie/model";
import { entryPath } from "./guard-path.ts";
import { causeOf } from "./system-cause.ts";
import { whenReleased } from "./when-released.ts";

/** The mode of a symbolic link, whose bytes are the path of its target, as in git. */
export const linkMode = 0o120000;

/** One file's change. `undefined` stands for an absent file. */
export interface Step {
  readonly file: string;
  /** The hash of what the file must hold for the step to go ahead. */
  readonly expected: string | undefined;
  readonly bytes: Buffer | undefined;
  /** Without one, a file keeps its mode, and a new file gets the usual. */
  readonly mode: number | undefined;
}

/** A step that did not happen. Without a `cause`, someone else has changed the file. */
export interface Obstacle {
  readonly file: string;
  readonly cause?: string;
}

/** The work on the disk for one edit, in either direction. */
export class Batch {
  readonly #root: string;
  readonly #token: string;

  /** `token` names the temporary files, so that a later process can find them. */
  constructor(root: string, token: string) {
    this.#root = root;
    this.#token = token;
  }

  /** The steps that cannot go ahead as the files are now. */
  obstacles(steps: readonly Step[]): Obstacle[] {
    return steps.flatMap((step) => attempt(step, () => this.#holds(step.file, step.expected)) ?? []);
  }

  /** Stops at the first obstacle. All bytes are on the disk before any file changes, so a full disk changes none. */
  apply(steps: readonly Step[]): Obstacle | undefined {
    for (const work of [this.#stage, this.#swap]) {
      for (const step of deletesFirst(steps)) {
        const obstacle = attempt(step, () => work.call(this, step));
        if (obstacle) return obstacle;
      }
    }
    if (needsFlush(steps)) this.#flush(steps);
    return undefined;
  }

  /** Takes those steps that are still to do, goes on past obstacles, and returns them. It is safe to repeat. */
  settle(steps: readonly Step[]): Obstacle[] {
    const obstacles = new Map<string, Obstacle>();
    const each = (work: (step: Step) => boolean): void => {
      for (const step of deletesFirst(steps)) {
        const obstacle = obstacles.get(step.file) ?? attempt(step, () => work(step));
        if (obstacle) obstacles.set(step.file, obstacle);
      }
    };
    // First of all, since that frees the space which the rest may need.
    each((step) => this.#removeTemporary(step));
    each((step) => {
      if (this.#holds(step.file, digest(step.bytes, step.mode))) return true;
      try {
        return this.#holds(step.file, step.expected) && this.#stage(step) && this.#swap(step);
      } finally {
        this.#removeTemporary(step);
      }
    });
    this.#flush(steps);
    return [...obstacles.values()];
  }

  /** The folders that the steps would create. */
  missingFolders(steps: readonly Step[]): string[] {
    const folders = new Set(steps.flatMap(({ file, bytes }) => (bytes ? ancestorsOf(file) : [])));
    return [...folders].filter((folder) => !fs.existsSync(this.#at(folder)));
  }

  /** A folder that holds anything stays. */
  removeFolders(folders: readonly string[]): void {
    for (const folder of folders.toSorted((a, b) => b.length - a.length)) {
      if (this.#isAllowed(`${folder}/${this.#token}`)) ifPossible(() => fs.rmdirSync(this.#at(folder)));
    }
  }

  #holds(file: string, hash: string | undefined): boolean {
    if (!this.#isAllowed(file)) return false;
    const link = readLink(this.#root, file);
    return (link ? digest(link, linkMode) : digest(readBytes(this.#root, file))) === hash;
  }

  /** Asked again at each step: a folder may have become a link, and a journal may have come with the repository. */
  #isAllowed(file: string): boolean {
    return entryPath(this.#root, file) === file;
  }

  #stage({ file, bytes, mode }: Step): boolean {
    if (!bytes) return true;
    if (!this.#isAllowed(file)) return false;
    fs.mkdirSync(this.#at(directoryOf(file)), { recursive: true });
    if (mode === linkMode) {
      fs.symlinkSync(bytes, this.#at(this.#temporary(file)));
      return true;
    }
    const found = this.#stats(file);
    const old = found?.isFile() ? found : undefined;
    const wanted = mode ?? (old && modeOf(old));
    const descriptor = fs.openSync(this.#at(this.#temporary(file)), "wx", wanted);
    try {
      fs.writeFileSync(descriptor, bytes);
      if (old) ifPossible(() => fs.fchownSync(descriptor, old.uid, old.gid));
      // The umask has had its say in `open`.
      if (wanted !== undefined && modeOf(fs.fstatSync(descriptor)) !== wanted) fs.fchmodSync(descriptor, wanted);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    return true;
  }

  #swap({ file, expected, bytes }: Step): boolean {
    return whenReleased(() => {
      // Where case is ignored, a new file would replace one whose name differs only in case.
      if (!this.#holds(file, expected) || (expected === undefined && this.#stats(file))) return false;
      if (bytes) fs.renameSync(this.#at(this.#temporary(file)), this.#at(file));
      else fs.unlinkSync(this.#at(file));
      return true;
    });
  }

  #removeTemporary({ file }: Step): true {
    const temporary = this.#temporary(file);
    if (this.#isAllowed(temporary) && this.#stats(temporary)) whenReleased(() => fs.unlinkSync(this.#at(temporary)));
    return true;
  }

  /** Makes the renames last through a loss of power. Not every system can open a folder for that. */
  #flush(steps: readonly Step[]): void {
    for (const folder of new Set(steps.map(({ file }) => directoryOf(file)))) {
      ifPossible(() => {
        const descriptor = fs.openSync(this.#at(folder), fs.constants.O_RDONLY | fs.constants.O_DIRECTORY);
        try {
          fs.fsyncSync(descriptor);
        } finally {
          fs.closeSync(descriptor);
        }
      });
    }
  }

  #temporary(file: string): string {
    return path.posix.join(directoryOf(file), `.rie-${this.#token}-${digest(file)?.slice(0, 12)}.tmp`);
  }

  #stats(file: string): fs.Stats | undefined {
    return fs.lstatSync(this.#at(file), { throwIfNoEntry: false });
  }

  #at(file: string): string {
    return path.join(this.#root, file);
  }
}

/** One file is whole after a loss of power, old or new, so only several are worth the wait for the disk. */
export function needsFlush(steps: readonly Step[]): boolean {
  return steps.length > 1;
}

/** A link never has the hash of a file. */
export function digest(content: Buffer | string | undefined, mode?: number): string | undefined {
  if (content === undefined) return undefined;
  return `${mode === linkMode ? "link:" : ""}${createHash("sha256").update(content).digest("hex")}`;
}

export function modeOf(stats: fs.Stats): number {
  return stats.isSymbolicLink() ? linkMode : stats.mode & 0o7777;
}

/** Where the file system ignores case, the old name of a file must go before its new one comes. */
function deletesFirst(steps: readonly Step[]): Step[] {
  return [...steps.filter(({ bytes }) => !bytes), ...steps.filter(({ bytes }) => bytes)];
}

function attempt({ file }: Step, work: () => boolean): Obstacle | undefined {
  try {
    return work() ? undefined : { file };
  } catch (error) {
    return { file, cause: causeOf(error) };
  }
}
