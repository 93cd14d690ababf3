import type { Edit } from "@rie/edit/ops";
import type { Edge } from "@rie/model";
import type { Site } from "../calls/call-trace.ts";

export interface Untangling {
  /** Without all of them there is no loop, and with any one of them there is. */
  readonly cuts: Cut[];
  readonly hazards: Hazard[];
  /** Of `cuts`. */
  readonly total: number;
  readonly totals: { readonly cuts: number; readonly hazards: number; readonly ready: number };
  /** The ready edits of all cuts, whatever the page, as one batch for `edit`. */
  readonly edits: Edit[];
  readonly groups: number;
  readonly files_in_cycles: number;
  readonly files_searched: number;
  readonly notes: string[];
}

/** All that one file imports from another at runtime. The edge is the first such statement. */
export interface Cut extends Edge {
  readonly also: Edge[];
  readonly fix: Fix;
  readonly advice: string;
  /** Ready for `edit` with the fixes `import_direct` and `import_type`, and with `move_symbol` where that is safe. Otherwise empty. */
  readonly edits: Edit[];
  /** The files of a shortest loop that only this cut breaks, starting at `from`. */
  readonly loop: string[];
}

/** A loop takes a search and can be long, so it is found only for what is shown. */
export type Unlooped<T extends Cut | Hazard> = Omit<T, "loop"> & { loop(): T["loop"] };

export type Fix = "import_direct" | "import_type" | "move_symbol" | "lazy" | "remove";

/** A read that can come before its value is there. */
export interface Hazard extends Site {
  readonly name: string;
  /** What runs it. A `copy` is an import that CommonJS leaves empty for good, so that it fails whenever it is used. */
  readonly use: "extends" | "decorator" | "metadata" | "static" | "top_level" | "copy";
  readonly effect: "throws" | "undefined";
  readonly format: "esm" | "commonjs";
  /** The file that has not got far enough. */
  readonly waits_for: string;
  /** The calls that lead from top-level code to the read. */
  readonly calls: Site[];
  /** Whether it depends on a test whose outcome cannot be told. */
  readonly conditional: boolean;
  readonly loop: Edge[];
  /** The cut that breaks that loop, a ready one if there is a choice. A loop by a `require` in a function has none. */
  readonly cut?: Pick<Cut, "from" | "to" | "line" | "fix">;
  /** A file that triggers it when it is the first of its group to load, and how many do. */
  readonly entry: string;
  readonly entries: number;
  /** Up to three files that nothing else loads, and that enter the group by such a file. */
  readonly roots: string[];
}
