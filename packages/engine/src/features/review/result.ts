import type { ApiChange } from "@rie/model";
import type { Findings } from "../editing/findings.ts";
import type { AffectedTest } from "../impact/tests/affected-tests.ts";
import type { RouteEntry } from "../routes/route-entry.ts";

export interface Review extends Omit<Findings, "total"> {
  /** The ref that was compared with. */
  readonly since: string;
  readonly files: ChangedFile[];
  /** Breaking changes first. */
  readonly api: ApiEntry[];
  /** Whether some of the API could not be compared. `notes` say what. */
  readonly api_incomplete: boolean;
  /** The highest of `libraries`. Without any, `patch` when code other than tests has changed. */
  readonly bump: Bump;
  /** Those whose public API was compared. */
  readonly libraries: { readonly name: string; readonly bump: Bump }[];
  readonly routes: ChangedRoute[];
  /** What is unused now, and was not before. */
  readonly unused: UnusedEntry[];
  readonly tests: AffectedTest[];
  readonly totals: Record<"files" | "api" | "errors" | "warnings" | "routes" | "unused" | "tests", number> & {
    readonly breaking: number;
  };
  /** With `format`. */
  readonly report?: string;
  readonly notes: string[];
}

export type Bump = "none" | "patch" | "minor" | "major";

export interface ChangedFile {
  readonly file: string;
  readonly status: "added" | "modified" | "deleted" | "renamed";
  /** Where a renamed one was. */
  readonly from?: string;
  /** What comes or goes with its container is not listed apart. */
  readonly symbols: {
    readonly symbol: string;
    readonly name: string;
    readonly change: "changed" | "added" | "deleted";
  }[];
}

export interface ApiEntry extends ApiChange {
  /** Of `symbol`. */
  readonly file: string;
  /** Absent when the declaration is gone. */
  readonly line?: number | undefined;
}

export interface ChangedRoute extends RouteEntry {
  /** A `changed` one has another handler or other middleware. A `reached` one runs code that has changed. */
  readonly change: "added" | "removed" | "changed" | "reached";
  /** For a changed one: how, in words. */
  readonly reason?: string;
}

export interface UnusedEntry {
  /** `path#name`, or the name of a file or a dependency. */
  readonly symbol: string;
  /** A kind of symbol, `file` or `dependency`. */
  readonly kind: string;
  readonly file: string;
  readonly line: number;
}
