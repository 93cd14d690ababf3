import type { Miss } from "@rie/indexer";
import type * as z from "zod";
import { checkBoundaries } from "../features/boundaries/check-boundaries.operation.ts";
import { traceCallees } from "../features/calls/trace-callees.operation.ts";
import { traceCallers } from "../features/calls/trace-callers.operation.ts";
import { findCircularDependencies } from "../features/cycles/find-circular-dependencies.operation.ts";
import { findCycleThroughFile } from "../features/cycles/find-cycle-through-file.operation.ts";
import { check } from "../features/editing/check.operation.ts";
import { edit } from "../features/editing/edit.operation.ts";
import { undo } from "../features/editing/undo.operation.ts";
import { explore } from "../features/explore/explore.operation.ts";
import { filterOutput } from "../features/filter/filter-output.operation.ts";
import { findText } from "../features/find-text/find-text.operation.ts";
import { analyzeImpact } from "../features/impact/analyze-impact.operation.ts";
import { dependencyGraph } from "../features/imports/dependency-graph.operation.ts";
import { dependencyPath } from "../features/imports/dependency-path.operation.ts";
import { findRelatedFiles } from "../features/imports/find-related-files.operation.ts";
import { repoMap } from "../features/map/repo-map.operation.ts";
import { changedFiles } from "../features/memory/operations/changed-files.operation.ts";
import { closeTask } from "../features/memory/operations/close-task.operation.ts";
import { createTask } from "../features/memory/operations/create-task.operation.ts";
import { forget } from "../features/memory/operations/forget.operation.ts";
import { getTaskContext } from "../features/memory/operations/get-task-context.operation.ts";
import { listTasks } from "../features/memory/operations/list-tasks.operation.ts";
import { markExplored } from "../features/memory/operations/mark-explored.operation.ts";
import { memorize } from "../features/memory/operations/memorize.operation.ts";
import { pin } from "../features/memory/operations/pin.operation.ts";
import { recall } from "../features/memory/operations/recall.operation.ts";
import { report } from "../features/memory/operations/report.operation.ts";
import { reset } from "../features/memory/operations/reset.operation.ts";
import { setPlan } from "../features/memory/operations/set-plan.operation.ts";
import { status } from "../features/memory/operations/status.operation.ts";
import { unpin } from "../features/memory/operations/unpin.operation.ts";
import { read } from "../features/reading/read.operation.ts";
import { review } from "../features/review/review.operation.ts";
import { findRoutes } from "../features/routes/find-routes.operation.ts";
import { search } from "../features/search/search.operation.ts";
import { invalidate } from "../features/summary/invalidate.operation.ts";
import { summarize } from "../features/summary/summarize.operation.ts";
import { findImplementations } from "../features/symbols/find-implementations.operation.ts";
import { findModule } from "../features/symbols/find-module.operation.ts";
import { findSymbolReferences } from "../features/symbols/find-symbol-references.operation.ts";
import { typeOf } from "../features/symbols/type-of.operation.ts";
import { topology } from "../features/topology/topology.operation.ts";
import { breakCycles } from "../features/untangle/break-cycles.operation.ts";
import { findUnused } from "../features/unused/find-unused.operation.ts";
import { doctor } from "../features/upkeep/doctor.operation.ts";
import { reindex } from "../features/upkeep/reindex.operation.ts";
import { updateIndex } from "../features/upkeep/update-index.operation.ts";
import type { Operation } from "../operation/define.ts";

/** Every operation, by group. */
export const catalogue = {
  /** Finding one's way in code whose names one does not know yet. */
  search: [explore, search, findText, repoMap, findRoutes],
  /** Symbols, their uses, and what a change to them reaches. */
  symbols: [
    findModule,
    findSymbolReferences,
    traceCallers,
    traceCallees,
    typeOf,
    findImplementations,
    analyzeImpact,
    findUnused,
  ],
  /** Files and what they import. */
  imports: [findRelatedFiles, dependencyPath, findCircularDependencies, findCycleThroughFile, dependencyGraph],
  /** The shape of the whole graph, and how to untangle it. */
  architecture: [breakCycles, checkBoundaries, topology],
  /** Files and tool output, in few tokens. */
  reading: [read, summarize, invalidate, filterOutput],
  /** Changes to source files, and the verdict on them. */
  editing: [edit, undo, check, review],
  /** What outlives an agent's context. */
  memory: [
    status,
    pin,
    unpin,
    setPlan,
    memorize,
    recall,
    forget,
    createTask,
    markExplored,
    getTaskContext,
    closeTask,
    listTasks,
    changedFiles,
    report,
    reset,
  ],
  /** The index itself. */
  upkeep: [doctor, updateIndex, reindex],
} as const;

export const operationList = Object.entries(catalogue).flatMap(([group, listed]) =>
  (listed as readonly unknown[] as readonly Operation[]).map((operation) => ({
    ...operation,
    group: group as keyof typeof catalogue,
  })),
);

type Listed = (typeof catalogue)[keyof typeof catalogue][number];
type Named<Name> = Extract<Listed, { readonly name: Name }>;
type Answer<Name> = Named<Name> extends Operation<string, infer _Schema, infer Result> ? Exclude<Result, Miss> : never;
type Absent<Keys extends PropertyKey> = { readonly [Key in Keys]?: undefined };

export type OperationName = Listed["name"];

export type InputOf<Name extends OperationName> = z.input<Named<Name>["input"]>;

/** An answer, or a miss that lacks the answer's fields. Testing any one field tells which. */
export type ResultOf<Name extends OperationName> = { readonly notes: string[] } & (
  | (Omit<Answer<Name>, "notes"> & Absent<Exclude<keyof Miss, keyof Answer<Name>>>)
  | (Miss & Absent<Exclude<keyof Answer<Name>, keyof Miss | "notes">>)
);
