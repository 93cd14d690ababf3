import fs from "node:fs";
import { systemErrorCode } from "@rie/model";
import { decodeText } from "../text.ts";
import { orAbsent, type Stamp, stampOf } from "./stamp.ts";

export interface Entry {
  readonly name: string;
  readonly kind: "file" | "directory" | "link";
}

interface Observation {
  readonly path: string;
  readonly read: () => unknown;
  readonly value: unknown;
  stamp: Stamp;
}

/** Reads files and directories, and remembers what it saw. What was derived from them holds until `changed()`. */
export class Observations {
  readonly #seen = new Map<string, Observation>();
  /** The paths that could not be read for lack of permission. */
  readonly denied = new Set<string>();

  readonly #unsaved: ReadonlyMap<string, string | undefined>;

  /** `unsaved` are texts by absolute path that stand in for the disk's. Nothing stands for a deleted file. */
  constructor(unsaved: ReadonlyMap<string, string | undefined> = new Map()) {
    this.#unsaved = unsaved;
  }

  text(path: string): string | undefined {
    if (this.#unsaved.has(path)) return this.#unsaved.get(path);
    return this.#observe("text", path, () => decodeText(fs.readFileSync(path)));
  }

  /** Nothing for a larger file. */
  textUpTo(path: string, bytes: number): string | undefined {
    return this.#observe(`text up to ${bytes}`, path, () =>
      fs.statSync(path).size > bytes ? undefined : decodeText(fs.readFileSync(path)),
    );
  }

  /** Sorted by name. Sockets, pipes and devices are left out. */
  entries(path: string): readonly Entry[] | undefined {
    const real = this.#realEntries(path);
    const below = [...this.#unsaved].filter(([file]) => file.startsWith(`${path}/`));
    if (below.length === 0) return real;
    const kinds = new Map(real?.map(({ name, kind }) => [name, kind]));
    for (const [file, text] of below) {
      const [name = "", deeper] = file.slice(path.length + 1).split("/");
      if (text !== undefined) kinds.set(name, deeper === undefined ? "file" : "directory");
      else if (deeper === undefined) kinds.delete(name);
    }
    return Array.from(kinds, ([name, kind]) => ({ name, kind })).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  #realEntries(path: string): readonly Entry[] | undefined {
    return this.#observe("entries", path, () =>
      fs
        .readdirSync(path, { withFileTypes: true })
        .flatMap((entry): Entry[] => {
          const kind = kindOf(entry);
          return kind && entry.name !== ".rie" ? [{ name: entry.name, kind }] : [];
        })
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
    );
  }

  realPath(path: string): string | undefined {
    return this.#observe("real", path, () => fs.realpathSync.native(path));
  }

  /** Whether the text at a path was asked for, there or not. */
  hasRead(path: string): boolean {
    return this.#seen.has(`text ${path}`);
  }

  changed(): boolean {
    for (const seen of this.#seen.values()) {
      const stamp = this.#stamp(seen.path);
      if (seen.stamp.trusted && stamp.value === seen.stamp.value) continue;
      if (JSON.stringify(seen.read()) !== JSON.stringify(seen.value)) return true;
      seen.stamp = stamp;
    }
    return false;
  }

  #observe<T>(how: string, path: string, read: () => T): T | undefined {
    const key = `${how} ${path}`;
    let seen = this.#seen.get(key);
    if (!seen) {
      const attempt = (): T | undefined => this.#permitted(path, () => orAbsent(read));
      seen = { path, stamp: this.#stamp(path), read: attempt, value: attempt() };
      this.#seen.set(key, seen);
    }
    return seen.value as T | undefined;
  }

  #stamp(path: string): Stamp {
    return this.#permitted(path, () => stampOf(path)) ?? { value: "denied", trusted: true, size: 0 };
  }

  #permitted<T>(path: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (systemErrorCode(error) !== "EACCES" && systemErrorCode(error) !== "EPERM") throw error;
      this.denied.add(path);
      return undefined;
    }
  }
}

function kindOf(entry: fs.Dirent): Entry["kind"] | undefined {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "directory";
  return entry.isSymbolicLink() ? "link" : undefined;
}
