export { type Comparison, compareWithEmit } from "./compare/compare-with-emit.ts";
export { type EmittedGraph, emittedGraph } from "./emit/emitted-graph.ts";
export { OracleError } from "./oracle-error.ts";
export type { OracleOptions } from "./projects/survey.ts";
