// What only the command and the server need. It may change in any release, so they depend on one exact version.
export { runGit } from "@rie/indexer";
export { type AgentConnection, openAgentConnection } from "./connection.ts";
export { isFailure } from "./operations/failure.ts";
export { filterText } from "./operations/reading/filter-output.ts";
export { printable } from "./text/printable.ts";
export { checkOutput, writeOutput } from "./transfer/output-file.ts";
export { findRoot } from "./workspace/settings/find-root.ts";
export { realPath, rootInWorktree } from "./workspace/settings/worktrees.ts";
export { StateDirectory } from "./workspace/storage/state-directory.ts";
