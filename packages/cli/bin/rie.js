#!/usr/bin/env node
// An old Node cannot even parse the program, so this file checks first, in syntax that Node 12 knows.
const [major, minor] = process.versions.node.split(".").map(Number);

if (major > 20 || (major === 20 && minor >= 19)) {
  // As under a top-level `await`, a run that stops halfway must not exit with 0.
  const unfinished = () => process.exit(13);
  process.once("beforeExit", unfinished);
  import("../dist/ask-server.js")
    .then(({ askServer }) => askServer(process.argv.slice(2)))
    .then((isAnswered) => isAnswered || import("../dist/bin.js"))
    .then(() => process.off("beforeExit", unfinished));
} else {
  console.error(`rie: Node ${process.versions.node} is too old. Use Node 20.19 or later.`);
  process.exitCode = 2;
}
