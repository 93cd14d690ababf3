import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { flag, target } from "../../operation/inputs.ts";
import { hopLine } from "../../text/lines.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { type ImportPath, shortestPath } from "./shortest-path.ts";

export const dependencyPath = defineOperation({
  name: "dependency_path",
  command: "path <from> <to>",
  description: "Shortest import chain between two files or symbols, with each import line.",
  effect: "read",
  input: z.strictObject({ from: target, to: target, runtime_only: flag("Follow only imports that run at load") }),
  examples: [
    { from: "src/main.ts", to: "Loader.load" },
    { from: "src/a.ts", to: "src/b.ts", runtime_only: true },
  ],
  run: async (session, input) => shortestPath(await session.index("imports"), input),
  restsOn: ({ found }: ImportPath) => (found ? {} : { wholeGraph: true }),
  render: renderPath,
});

function renderPath(
  { from, to, found, hops, other_path_exists }: ImportPath,
  input: { runtime_only: boolean },
  style: Style,
): Page {
  if (from === to) return [`Both are in ${style.strong(from)}.`];
  const kind = input.runtime_only ? "runtime import path" : "import path";
  if (!found)
    return [
      `No ${kind} from ${from} to ${to}.`,
      other_path_exists === true && "There is one that needs erased or lazy imports.",
    ];
  return [
    `Shortest ${kind}, ${count(hops.length, "hop")}:`,
    { items: hops.map((hop) => hopLine(hop, style)) },
    `  ${style.strong(to)}`,
  ];
}
