import { isMiss, resolveScope } from "@rie/indexer";
import type { Pin } from "@rie/store";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { budget, scope } from "../../operation/inputs.ts";
import { printable } from "../../text/printable.ts";
import { roomBeside } from "../../text/room.ts";
import { pinLines, pinsBeside } from "../memory/pins.ts";
import type { RepositoryMap } from "./repository-map.ts";
import { mapPage } from "./text/page.ts";

export const repoMap = defineOperation({
  name: "repo_map",
  command: "map [scope]",
  description:
    "An overview: entry points, packages, folders and the most central symbols. It changes only with the code and the pins.",
  effect: "read",
  input: z.strictObject({
    scope,
    depth: z.int().min(0).default(2).describe("Levels of folders, 0 for all"),
    budget: budget(6000),
  }),
  examples: [{}, { scope: "packages/api", depth: 3, budget: 3000 }],
  async run(session, input, memory) {
    const index = await session.index("references");
    const inScope = resolveScope(index, input.scope);
    if (isMiss(inScope)) return inScope;
    const [{ repositoryMap }, { fitMap }] = await Promise.all([import("./repository-map.ts"), import("./text/fit.ts")]);
    const pins = pinsBeside(memory, session.notes);
    const taken = pinLines(printable(pins, ["text"])).reduce((sum, line) => sum + line.length + 1, 0);
    const room = Math.max(0, roomBeside(session.notes, input.budget) - taken);
    return { pins, ...fitMap(repositoryMap(index, inScope, input.depth), room) };
  },
  wantsMore: ({ budget }) => budget > 8000,
  multiline: ["text"],
  restsOn: () => ({}),
  render: (result: RepositoryMap & { readonly pins: Pin[] }, _input, style) => [
    ...pinLines(result.pins),
    ...mapPage(result, style),
  ],
});
