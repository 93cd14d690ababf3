// The program that the compiler starts to turn components into code: its "content mapper".
import { setFlagsFromString } from "node:v8";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-jsonrpc/node";
import type { MapperOptions } from "./components/conversion.ts";
import { transform } from "./components/converters/transform.ts";

interface Project {
  readonly projectHandle: string;
}

// Each converter runs through a great deal of code a few times. Optimising that costs twice what the converting does.
setFlagsFromString("--no-opt");

// Whatever a converter prints would corrupt the protocol.
console.log = console.info = console.error;

const projects = new Map<string, MapperOptions>();
const connection = createMessageConnection(
  new StreamMessageReader(process.stdin),
  new StreamMessageWriter(process.stdout),
);
connection.onRequest("initialize", () => ({ positionEncoding: "utf-16", diagnosticSource: "rie" }));
connection.onRequest("openProject", ({ projectHandle, options }: Project & { options: MapperOptions }) => {
  projects.set(projectHandle, options);
  return {};
});
connection.onRequest("closeProject", ({ projectHandle }: Project) => void projects.delete(projectHandle));
connection.onRequest("transform", ({ projectHandle, fileName, content }: Project & Record<string, string>) =>
  transform(fileName ?? "", content ?? "", projects.get(projectHandle) ?? { settings: [] }),
);
// Conversions may still be waiting when the compiler has gone.
connection.onClose(() => process.exit());
connection.listen();
