import { type Stamp, stampOf } from "../disk/stamp.ts";
import { listingInputs } from "./listing-inputs.ts";
import { fieldsOf, runGit } from "./run-git.ts";

/** The files below a folder that git tracks or would add. A submodule or a nested repository is listed as a file. */
export class Listing {
  readonly answer: Answer;
  /** Whoever walks the disk adds the ignore files on the way, by absolute path. */
  readonly ignoreFiles: string[] = [];
  /** Likewise the folders that it does not enter, since they hold no listed file. */
  readonly unlistedFolders: string[] = [];

  readonly #folder: string;
  readonly #excluded: readonly string[];
  #inputs: (readonly [string, Stamp])[] | undefined;

  /** Git does not search the folders with an `excluded` name. */
  constructor(folder: string, excluded: readonly string[]) {
    this.#folder = folder;
    this.#excluded = excluded;
    this.answer = this.#ask();
  }

  /**
   * Git is asked again only when a file that it goes by has changed. Those files are looked up at the first call, which
   * a single command never makes. The folders with listed files are the walker's to watch.
   */
  changed(): boolean {
    if (this.#inputs?.every(([path, stamp]) => stamp.trusted && inputStamp(path).value === stamp.value)) return false;
    const paths = [...this.ignoreFiles, ...listingInputs(this.#folder, this.unlistedFolders)];
    // Stamped before git is asked, so that no change falls between the two.
    const inputs = paths.map((path) => [path, inputStamp(path)] as const);
    const isSame = comparable(this.#ask()) === comparable(this.answer);
    this.#inputs = isSame ? inputs : undefined;
    return !isSame;
  }

  #ask(): Answer {
    const excluded = this.#excluded.map((name) => `--exclude=${name}`);
    const args = ["ls-files", "-z", "-t", "--cached", "--others", "--exclude-standard", ...excluded];
    const result = runGit(this.#folder, args);
    const tagged = fieldsOf(result);
    return {
      files: tagged.map((line) => line.slice(2, line.endsWith("/") ? -1 : undefined)),
      skipped: tagged.filter((line) => line.startsWith("S")).map((line) => line.slice(2)),
      failure: result.ok ? undefined : result.reason,
    };
  }
}

interface Answer {
  readonly files: readonly string[];
  /** Tracked files that git does not look for on the disk, as outside the cone of a sparse checkout. */
  readonly skipped: readonly string[];
  /** Why git gave no list. */
  readonly failure: string | undefined;
}

/** Staging a file only moves it in the list. */
function comparable({ files, skipped, failure }: Answer): string {
  return JSON.stringify([[...new Set(files)].sort(), skipped, failure]);
}

/** What may not be read is as good as absent to git. */
function inputStamp(path: string): Stamp {
  try {
    return stampOf(path);
  } catch {
    return { value: "denied", trusted: true, size: 0 };
  }
}
