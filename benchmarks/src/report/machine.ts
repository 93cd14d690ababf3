import { createRequire } from "node:module";
import os from "node:os";
import { version } from "@rie/engine";
import ts from "@typescript/typescript6";
import type { Peers } from "../tools/peers.ts";
import { table } from "./table.ts";

export function machineReport({ versions }: Peers): string {
  const engine = createRequire(import.meta.url).resolve("@rie/engine");
  const indexer = createRequire(engine).resolve("@rie/indexer");
  const compiler: { version: string } = createRequire(indexer)("typescript/package.json");
  return table(
    ["Set-up", ""],
    [
      [
        "Hardware",
        `${os.cpus()[0]?.model ?? os.arch()}, ${os.availableParallelism()} cores, ${(os.totalmem() / 2 ** 30).toFixed(1)} GiB`,
      ],
      ["System", `${os.type()} ${os.release()} ${os.arch()}, Node ${process.versions.node}`],
      ["RIE", `${version} on TypeScript ${compiler.version}, checked against TypeScript ${ts.version}`],
      [
        "Peers",
        Object.entries(versions)
          .map((peer) => peer.join(" "))
          .join(", "),
      ],
    ],
  );
}
