import { analyzeImpact } from "./analyze-impact.ts";
import { findImplementations } from "./find-implementations.ts";
import { findModule } from "./find-module.ts";
import { findSymbolReferences } from "./find-symbol-references.ts";
import { findUnused } from "./find-unused.ts";
import { traceCallees } from "./trace-callees.ts";
import { traceCallers } from "./trace-callers.ts";
import { typeOf } from "./type-of.ts";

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
