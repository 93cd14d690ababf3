import type { Entry } from "../disk/observations.ts";
import { absolute, foldName, relative, upwards } from "../disk/paths.ts";
import { isAbsent, stampOf } from "../disk/stamp.ts";
import { Listing } from "../git/listing.ts";
import type { ScanContext } from "./context.ts";
import { type IgnoreLayer, ignoreLayer, inheritedLayers, isIgnored } from "./git-ignore.ts";
import { has } from "./not-source.ts";

/** Which entries of one folder count. */
export interface FolderView {
  /** A folder's name ends in `/`. */
  ignores(name: string): boolean;
  /** `home` is the absolute path of a folder in this one. */
  enter(home: string, entries: readonly Entry[]): FolderView;
}

/** The files that git tracks or would add, in each repository on the way. Elsewhere, `.gitignore` files decide. */
export class GitView {
  /** The tracked files that a sparse checkout keeps off the disk, from the root. */
  readonly outsideCone: string[] = [];
  readonly #context: ScanContext;
  readonly #excluded: readonly string[];
  readonly #listings: Listing[] = [];

  /** The scan never enters a folder with an `excluded` name. */
  constructor(context: ScanContext, excluded: Iterable<string>) {
    this.#context = context;
    this.#excluded = [...excluded, ".rie"];
  }

  ofRoot(entries: readonly Entry[]): FolderView {
    const { root, disk } = this.#context;
    const top = upwards(root).find((folder) => disk.realPath(absolute(folder, ".git")));
    const layers = inheritedLayers(this.#context);
    const listing = top !== undefined && layers ? this.#list(root) : undefined;
    // A root that the repository around it ignores was asked for all the same.
    if (!listing) return this.#byRules(layers ?? [], root, entries);
    if (top !== root && listing.answer.files.length === 0) return this.#byRules([], root, entries);
    return this.#byListing(listing, listing.answer.files, root, entries);
  }

  /** Whether git would now list other files, though the folders that the scan entered are as they were. */
  changed(): boolean {
    return this.#listings.some((listing) => listing.changed());
  }

  #byListing(listing: Listing, files: readonly string[], home: string, entries: readonly Entry[]): FolderView {
    const listed = byEntry(files, entries);
    for (const { name, kind } of entries) {
      if (name === ".gitignore") listing.ignoreFiles.push(`${home}/${name}`);
      else if (kind === "directory" && !listed.has(name) && !this.#excluded.includes(name))
        listing.unlistedFolders.push(`${home}/${name}`);
    }
    return {
      ignores: (name) => !listed.has(name.endsWith("/") ? name.slice(0, -1) : name),
      enter: (inner, innerEntries) => {
        const below = listed.get(inner.slice(home.length + 1));
        return below?.length === 0
          ? this.#ofRepository([], inner, innerEntries)
          : this.#byListing(listing, below ?? [], inner, innerEntries);
      },
    };
  }

  #byRules(inherited: readonly IgnoreLayer[], home: string, entries: readonly Entry[]): FolderView {
    const layers = has(entries, ".gitignore", "file")
      ? [...inherited, ...ignoreLayer(home, this.#context.disk.text(`${home}/.gitignore`))]
      : inherited;
    return {
      ignores: (name) => isIgnored(layers, `${home}/${name}`),
      enter: (inner, innerEntries) => this.#ofRepository(layers, inner, innerEntries),
    };
  }

  /** A folder that may be the top of a repository of its own. */
  #ofRepository(layers: readonly IgnoreLayer[], home: string, entries: readonly Entry[]): FolderView {
    const listing = entries.some(({ name }) => name === ".git") ? this.#list(home) : undefined;
    return listing && listing.answer.files.length > 0
      ? this.#byListing(listing, listing.answer.files, home, entries)
      : this.#byRules(layers, home, entries);
  }

  #list(home: string): Listing | undefined {
    const { root, problems } = this.#context;
    const listing = new Listing(home, this.#excluded);
    this.#listings.push(listing);
    for (const file of listing.answer.skipped)
      if (isAbsent(stampOf(`${home}/${file}`))) this.outsideCone.push(relative(root, `${home}/${file}`));
    const { failure } = listing.answer;
    if (failure && !/^(?:not a git repository|git is not installed)/.test(failure)) {
      problems.add(
        `Git cannot list the files of ${relative(root, home) || "the root"} (${failure}), so tracked files that an ignore rule matches are left out. Run \`git status\` there to see the remedy.`,
      );
    }
    return failure ? undefined : listing;
  }
}

/** For each entry that `files` name, the paths below it. */
function byEntry(files: readonly string[], entries: readonly Entry[]): Map<string, string[]> {
  const names = new Set(entries.map(({ name }) => name));
  let folded: Map<string, string> | undefined;
  // Where the disk ignores letter case or Unicode form, git keeps a name as it was added.
  const onDisk = (name: string): string => {
    if (names.has(name)) return name;
    folded ??= new Map(entries.map((entry) => [foldName(entry.name), entry.name]));
    return folded.get(foldName(name)) ?? name;
  };
  const listed = new Map<string, string[]>();
  for (const file of files) {
    const slash = file.indexOf("/");
    const name = onDisk(slash < 0 ? file : file.slice(0, slash));
    const below = listed.get(name) ?? [];
    if (slash >= 0) below.push(file.slice(slash + 1));
    listed.set(name, below);
  }
  return listed;
}
