export { type Comparison, compareWithEmit } from "./compare/compare-with-emit.ts";
export { type EmittedGraph, emittedGraph } from "./emit/emitted-graph.ts";
export { OracleError } from "./oracle-error.ts";
export type { OracleOptions } from "./projects/survey.ts";
export { type CheckerUse, checkerUses } from "./uses/checker-uses.ts";
export type { UsedDeclaration } from "./uses/describe-declaration.ts";
export type { UseRole } from "./uses/use-role.ts";
