import type * as z from "zod";
import type { Miss } from "../queries/miss.ts";
import { analyzeImpact } from "./analyze-impact.ts";
import { check } from "./check.ts";
import type { Operation } from "./define.ts";
import { dependencyGraph } from "./dependency-graph.ts";
import { dependencyPath } from "./dependency-path.ts";
import { doctor } from "./doctor.ts";
import { edit } from "./edit.ts";
import { findCircularDependencies } from "./find-circular-dependencies.ts";
import { findCycleThroughFile } from "./find-cycle-through-file.ts";
import { findImplementations } from "./find-implementations.ts";
import { findModule } from "./find-module.ts";
import { findRelatedFiles } from "./find-related-files.ts";
import { findSymbolReferences } from "./find-symbol-references.ts";
import { findUnused } from "./find-unused.ts";
import { reindex } from "./reindex.ts";
import { traceCallees } from "./trace-callees.ts";
import { traceCallers } from "./trace-callers.ts";
import { typeOf } from "./type-of.ts";
import { undo } from "./undo.ts";
import { updateIndex } from "./update-index.ts";

export const catalogue = [
  findModule,
  findRelatedFiles,
  findSymbolReferences,
  dependencyPath,
  findCircularDependencies,
  findCycleThroughFile,
  dependencyGraph,
  traceCallers,
  traceCallees,
  typeOf,
  findImplementations,
  analyzeImpact,
  findUnused,
  edit,
  undo,
  check,
  doctor,
  updateIndex,
  reindex,
] as const;

type Named<Name> = Extract<(typeof catalogue)[number], { readonly name: Name }>;
type Answer<Name> = Named<Name> extends Operation<string, infer _Schema, infer Result> ? Exclude<Result, Miss> : never;
type Absent<Keys extends PropertyKey> = { readonly [Key in Keys]?: undefined };

export type OperationName = (typeof catalogue)[number]["name"];

export type InputOf<Name extends OperationName> = z.input<Named<Name>["input"]>;

/** An answer, or a miss that lacks the answer's fields. Testing any one field tells which. */
export type ResultOf<Name extends OperationName> = { readonly notes: string[] } & (
  | (Omit<Answer<Name>, "notes"> & Absent<Exclude<keyof Miss, keyof Answer<Name>>>)
  | (Miss & Absent<Exclude<keyof Answer<Name>, keyof Miss | "notes">>)
);
