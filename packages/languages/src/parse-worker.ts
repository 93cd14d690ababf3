// The other end of `ParseThread`. The build makes it a file of its own.
import { on } from "node:events";
import { type MessagePort, parentPort } from "node:worker_threads";
import { parseText } from "./syntax/parse-text.ts";
import type { ParseRequest } from "./syntax/reader.ts";

const port = parentPort as MessagePort;
for await (const [request] of on(port, "message")) {
  if (!request) break;
  const tree = await parseText(request as ParseRequest);
  port.postMessage(tree, [tree.nodes.buffer]);
}
