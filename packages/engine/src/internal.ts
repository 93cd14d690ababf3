// What only the command and the server need. It may change in any release, so they depend on one exact version.
export { editOps } from "@rie/edit/ops";
export { checkOutput, findRoot, realPath, rootInWorktree, runGit, writeOutput } from "@rie/files";
// biome-ignore lint/style/noRestrictedImports: Only passed on.
export { backendOf, checkerStates, languageOf, languages } from "@rie/indexer";
export { isFailure } from "./catalogue/failure.ts";
export { type AgentConnection, type ConnectionOptions, openAgentConnection } from "./connection.ts";
export { filterText } from "./features/filter/filter-output.operation.ts";
export { openForCommand } from "./open-repository.ts";
export { StateDirectory } from "./session/storage/state-directory.ts";
export { printable } from "./text/printable.ts";
