import { traceCallees } from "../../features/calls/trace-callees.operation.ts";
import { traceCallers } from "../../features/calls/trace-callers.operation.ts";
import { analyzeImpact } from "../../features/impact/analyze-impact.operation.ts";
import { findImplementations } from "../../features/symbols/find-implementations.operation.ts";
import { findModule } from "../../features/symbols/find-module.operation.ts";
import { findSymbolReferences } from "../../features/symbols/find-symbol-references.operation.ts";
import { typeOf } from "../../features/symbols/type-of.operation.ts";
import { findUnused } from "../../features/unused/find-unused.operation.ts";

/** Symbols, their uses, and what a change to them reaches. */
export const symbols = [
  findModule,
  findSymbolReferences,
  traceCallers,
  traceCallees,
  typeOf,
  findImplementations,
  analyzeImpact,
  findUnused,
] as const;
