import type { TextRange } from "./file-outline.ts";

/** One file has another loaded, without an import. Either may be no source. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly kind: LinkKind;
  /** In `from`. It is 1 where no text names the target. */
  readonly line: number;
  /** Absent where a convention joins the two. */
  readonly spelling?: Spelling | undefined;
  /** The file whose folder and name decide those of `to`, which therefore moves with it: a mock's module, a snapshot's test. */
  readonly beside?: string | undefined;
  /** Of a listing that names a folder: a tool works on what lies there, and does not just leave it out. */
  readonly isNeeded?: boolean | undefined;
  /** The top-level name in `to` that is asked for, as in `app.main:create`. Without it, any export may be used. */
  readonly name?: string | undefined;
  /** Where `from` spells that name, if a rename may change it there. */
  readonly nameAt?: number | undefined;
}

export type LinkKind =
  // Code names the file, as in `new URL("./worker.ts", import.meta.url)`.
  | "path"
  // Code has a glob or a template that matches it.
  | "pattern"
  // A manifest, a script, a tool's config or a workflow names it, or matches it.
  | "config"
  // An HTML page loads it.
  | "page"
  // A view or a template names a template, a static file or a library of tags.
  | "template"
  // A page runs inside it, or with its data.
  | "layout"
  // A migration creates a model of it.
  | "migration"
  // A framework needs it for another reason, such as a route's matcher.
  | "convention"
  // A text names it and loads nothing, as a list of ignored files does. Only moves see these.
  | "listing"
  // The same module for another platform.
  | "twin"
  // A test runner loads it before the tests.
  | "setup"
  | "mock"
  | "snapshot"
  | "fixture";

/** How the text of `from` names the target, so that a move can name the new place in the same way. */
export interface Spelling {
  /** Of the path alone: without quotes, a prefix such as `<rootDir>/`, or a suffix such as `?worker`. */
  readonly range: TextRange;
  /** A `path` may lack its ending, a `dotted` name is a module's, and a `name` lacks all folders. Of a `pattern`, the range holds the folders before the part that varies. */
  readonly form: "path" | "dotted" | "pattern" | "name";
  /** The folder from which the text counts. Without it, that is the folder of `from`, wherever that file goes. */
  readonly base?: string | undefined;
  /** Without a `base`: the way from the folder of `from` to where the text starts, such as `../`. */
  readonly via?: string | undefined;
  /** Whether the text cannot lead above its start, as an address from a site's root cannot. */
  readonly isConfined?: boolean | undefined;
}

/** Of a source that a framework finds by where it lies. */
export interface Placed {
  readonly by: string;
  /** Such a file is often loaded, but nothing says that this one is. */
  readonly isGuess: boolean;
  /** It is loaded only to be served, and so only for a test that makes requests. */
  readonly isOnlyServed: boolean;
}

/** A source, or one symbol of it, that a tool or a framework loads though no file names it. */
export interface Entry {
  readonly file: string;
  /** Without it, the file is loaded, and any of its exports may be used. */
  readonly key?: string | undefined;
  /** The tool or framework. */
  readonly by: string;
}
