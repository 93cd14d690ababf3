// The other end of `ParseThread`. The build makes it a file of its own.
import { on } from "node:events";
import { type MessagePort, parentPort } from "node:worker_threads";
import { parseFlat } from "./syntax/flat-tree.ts";
import { grammarOf } from "./syntax/grammar.ts";
import type { ParseRequest } from "./syntax/parse-thread.ts";

const port = parentPort as MessagePort;
for await (const [request] of on(port, "message")) {
  if (!request) break;
  const { grammar, text } = request as ParseRequest;
  const tree = parseFlat(await grammarOf(grammar), text);
  port.postMessage(tree, [tree.nodes.buffer]);
}
