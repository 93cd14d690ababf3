import path from "node:path";
import { parseArgs } from "node:util";
import { RieError, version } from "@rie/engine";
import { printable } from "@rie/engine/internal";
import { serveStdio } from "./serve.ts";
import { toolProfiles } from "./tools.ts";

const usage = `Usage: rie-mcp [--root DIR] [--tsconfig FILE] [--state-dir DIR] [--tools ${toolProfiles.join("|")}] [--read-only] [--embeddings] [--trust]`;

try {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const { values } = parseArgs({
    options: {
      root: text,
      tsconfig: text,
      "state-dir": text,
      tools: text,
      "read-only": flag,
      embeddings: flag,
      trust: flag,
      help: flag,
      version: flag,
    },
  });
  const tools = toolProfiles.find((profile) => profile === (values.tools ?? "default"));
  if (!tools) throw new RieError("bad_input", `There is no tool profile "${values.tools}".`, usage);
  const stateDir = values["state-dir"] && path.resolve(values["state-dir"]);
  if (values.help || values.version) console.log(values.help ? usage : version);
  else
    await serveStdio({
      root: values.root,
      folder: process.cwd(),
      tsconfig: values.tsconfig,
      stateDir,
      tools,
      readOnly: values["read-only"],
      embeddings: values.embeddings,
      trust: values.trust,
    });
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(printable(`rie-mcp: ${message} ${error instanceof RieError ? error.hint : usage}`));
  process.exitCode = 2;
}
