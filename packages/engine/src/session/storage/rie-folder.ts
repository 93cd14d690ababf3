// A clone or an archive can bring a `.rie` with links, a false index or a journal. This file tells it from RIE's own.
import fs from "node:fs";
import path from "node:path";
import { hashOf, runGit } from "@rie/files";
import { systemErrorCode } from "@rie/model";
import { whileLocked } from "@rie/store";
import { checkoutOf } from "./git-directory.ts";

/** Every name that RIE opens in the folder, and SQLite beside it. Other files there are the user's. */
const ownName =
  /^(?:(?:index|summaries|vectors)-v\d|cache-|state\.db|(?:edit|move)\.lock|(?:batches|empty-folders|owner)$)/i;

/** A root's `.rie`. */
export class RieFolder {
  readonly path: string;
  readonly #root: string;
  /** Git changes the folder's ctime when it puts a file there, so its answer holds until then. */
  #asked: { readonly at: string; readonly tracked?: boolean; readonly failure?: string } | undefined;

  /** Every call asks several times, and no file can come or go without a change of that ctime. */
  #claimed: { readonly at: string; readonly directory: string } | undefined;

  constructor(root: string) {
    this.#root = root;
    this.path = path.join(root, ".rie");
  }

  /** Whether this checkout wrote what it holds. To ask writes nothing. */
  get isOwn(): boolean {
    return fs.lstatSync(this.path).isDirectory() && this.#isSealed() && !this.#isOffLimits();
  }

  /** Returns a folder with no file that came from elsewhere: this one, or a new one in it if this must be left alone. It must be no link. */
  claim(tell: (note: string) => void): string {
    const { ino, ctimeMs } = fs.lstatSync(this.path);
    const at = `${ino} ${ctimeMs}`;
    if (this.#claimed?.at === at) return this.#claimed.directory;
    // A second change within one tick of the file system's clock would not show.
    const isSettled = Date.now() - ctimeMs > 2000;
    const directory = this.#claim(tell);
    this.#claimed = isSettled ? { at, directory } : undefined;
    return directory;
  }

  #claim(tell: (note: string) => void): string {
    hideFromGit(this.path);
    if (this.#isOffLimits()) return this.#inner(tell);
    if (this.#isSealed()) return this.path;
    const seal = this.#seal();
    const lock = path.join(this.path, `owner-${seal}.lock`);
    whileLocked(lock, 10_000, () => {
      if (this.#isSealed()) return;
      this.#clear(tell);
      fs.writeFileSync(`${lock}.partial`, seal);
      fs.renameSync(`${lock}.partial`, path.join(this.path, "owner"));
    });
    return this.path;
  }

  /** No clone or archive can know the inode and birth time that one of its files will get. A move keeps both. */
  #seal(): string {
    const stats = fs.lstatSync(path.join(this.path, ".gitignore"), { bigint: true, throwIfNoEntry: false });
    return hashOf(`${stats?.ino} ${stats?.birthtimeNs}`).slice(0, 16);
  }

  #isSealed(): boolean {
    const owner = path.join(this.path, "owner");
    if (!fs.existsSync(path.join(this.path, ".gitignore"))) return false;
    return (
      !!fs.lstatSync(owner, { throwIfNoEntry: false })?.isFile() && fs.readFileSync(owner, "utf8") === this.#seal()
    );
  }

  /** Also a sealed folder: a pull overwrites ignored files without a word. */
  #isOffLimits(): boolean {
    const entries = fs.readdirSync(this.path, { withFileTypes: true });
    const opened = entries.filter(({ name }) => ownName.test(name) || name === ".gitignore");
    if (opened.some((entry) => !entry.isFile() && !entry.isDirectory())) return true;
    if (!entries.some(({ name }) => ownName.test(name))) return false;
    return this.#isTracked() ?? !this.#isSealed();
  }

  /** Nothing, where git does not answer. */
  #isTracked(): boolean | undefined {
    const checkout = checkoutOf(this.#root);
    if (!checkout) return false;
    const at = `${checkout.gitDirectory} ${fs.lstatSync(this.path, { bigint: true }).ctimeNs}`;
    if (this.#asked?.at !== at) {
      const listed = runGit(this.#root, ["ls-files", "-z", "--", ":(icase).rie"]);
      // The folder itself is listed where it is a submodule.
      const isOpened = (file: string): boolean => /^\.rie$/i.test(file) || ownName.test(file.slice(".rie/".length));
      this.#asked = listed.ok
        ? { at, tracked: listed.output.toString().split("\0").some(isOpened) }
        : { at, failure: listed.reason };
    }
    return this.#asked.tracked;
  }

  #inner(tell: (note: string) => void): string {
    const inner = path.join(this.path, `local-${this.#seal()}`);
    const cause = this.#asked?.failure
      ? `git cannot tell whether they did (${this.#asked.failure})`
      : "they are links, or git tracks them";
    if (makeFolder(inner))
      tell(`Files in ${this.path} may have come with a clone, so RIE uses none of them: ${cause}.`);
    hideFromGit(inner);
    return inner;
  }

  /** Caches go. A state.db stays if it is this checkout's, and is never deleted. */
  #clear(tell: (note: string) => void): void {
    const entries = fs.readdirSync(this.path, { withFileTypes: true }).filter(({ name }) => ownName.test(name));
    const state = entries.filter(({ name }) => /^state\.db(?:-wal|\.damaged-.*)?$/.test(name));
    const isOwnState = this.#hasOwnState();
    const kept = isOwnState ? /^(?:state\.db|batches$|edit\.lock$|empty-folders$)/ : /^empty-folders$/;
    if (!isOwnState && state.length > 0) {
      const aside = fs.mkdtempSync(path.join(this.path, "foreign-"));
      for (const { name } of state) fs.renameSync(path.join(this.path, name), path.join(aside, name));
      tell(
        `${this.path} was not written in this place, so its pins, notes and undo history were moved to ${aside}. If they are yours, end RIE and move those files back.`,
      );
    }
    for (const entry of entries) {
      // The old seal stays until it is replaced, so that a crash cannot make the folder look like one without.
      if (entry.isFile() && (kept.test(entry.name) || entry.name === "owner")) continue;
      fs.rmSync(path.join(this.path, entry.name), { force: true, recursive: true });
    }
  }

  /** The first release wrote no seal, so only the file's times tell whether its state.db was unpacked here. */
  #hasOwnState(): boolean {
    const state = fs.lstatSync(path.join(this.path, "state.db"), { bigint: true, throwIfNoEntry: false });
    if (!state?.isFile() || fs.existsSync(path.join(this.path, "owner"))) return false;
    // Unpacking gives a file the archive's mtime. Other systems than Linux let it set the birth time too.
    const earliest = (process.platform === "linux" && state.birthtimeNs) || state.ctimeNs;
    if (earliest <= state.mtimeNs && state.mtimeNs <= state.ctimeNs) return true;
    // Or it was restored with a whole checkout, whose git directory is older than one that `git init` made afterwards.
    const checkout = checkoutOf(this.#root);
    if (checkout?.top !== path.resolve(this.#root)) return false;
    return fs.statSync(path.join(checkout.gitDirectory, "HEAD"), { bigint: true }).mtimeNs < state.ctimeNs;
  }
}

/** Never makes the folder above, which may be a root that has gone. Returns whether the folder is new. */
export function makeFolder(folder: string): boolean {
  return unlessThere(folder, () => fs.mkdirSync(folder));
}

export function hideFromGit(folder: string): void {
  const file = path.join(folder, ".gitignore");
  unlessThere(file, () => fs.writeFileSync(file, "*\n", { flag: "wx" }));
}

function unlessThere(file: string, make: () => void): boolean {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) return false;
  try {
    make();
    return true;
  } catch (error) {
    if (systemErrorCode(error) !== "EEXIST") throw error;
    return false;
  }
}
