import { groupBy, RieError, some } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { flag, paging, text } from "../../../operation/inputs.ts";
import { totalsLine } from "../../../text/lines.ts";
import type { List, Page } from "../../../text/page.ts";
import { type Paging, page, pageAll } from "../../../text/paging.ts";
import type { Style } from "../../../text/style.ts";
import { type BaselineChanges, lastChanges, sinceBaseline } from "../changes/since-baseline.ts";
import type { SymbolChange } from "../changes/symbol-changes.ts";
import { StateChange } from "../state-change.ts";

/** `symbols` are those of the files on this page of `changed`. */
export interface ChangedFiles extends BaselineChanges {
  /** Of the three lists of files together. */
  readonly total: number;
  readonly totals: Record<"changed" | "added" | "deleted", number>;
}

export const changedFiles = defineOperation({
  name: "changed_files",
  command: "changed",
  description: "The files and symbols that have changed since the last call, or since a git ref.",
  effect: "state",
  input: z.strictObject({
    since: text("A git ref. It leaves the last call's baseline as it is").optional(),
    again: flag("Repeat the last call's answer. An offset does so too"),
    ...paging,
  }),
  examples: [{}, { since: "main" }, { again: true, limit: 0 }],
  async run(session, input, memory) {
    if (input.since !== undefined) {
      const { sinceRef } = await import("../changes/since-ref.ts");
      return paged({ ...(await sinceRef(session, input.since)), first_call: false }, input);
    }
    if (input.again || input.offset) {
      const last = memory.state.read((tables) => lastChanges(tables, memory.scope));
      if (last) return paged(last, input);
      throw new RieError("bad_input", "There is no earlier call to repeat.", 'Leave out "again" and "offset".');
    }
    const advance = sinceBaseline(memory, await session.index("imports"));
    return new StateChange((tables) => paged(advance(tables), input));
  },
  render: renderChanges,
});

function paged(changes: BaselineChanges, paging: Paging): ChangedFiles {
  const { changed, added, deleted, first_call } = changes;
  const listed = new Set(page(changed, paging));
  return {
    first_call,
    ...pageAll({ changed, added, deleted }, paging),
    symbols: changes.symbols.filter(({ file }) => listed.has(file)),
    total: changed.length + added.length + deleted.length,
  };
}

function renderChanges(result: ChangedFiles, input: Paging & { since?: string | undefined }, style: Style): Page {
  const { first_call, total, totals } = result;
  if (first_call) return ["This is the first call. The next one tells which source files have changed since now."];
  const subject = input.since === undefined ? "Source files since the last call" : `Files since ${input.since}`;
  if (total === 0) return [`${subject}: no change.`];
  const inFile = groupBy(result.symbols, ({ file }) => file);
  const word = ({ symbol, file, change }: SymbolChange): string =>
    symbol.slice(file.length + 1) + (change === "changed" ? "" : ` (${change})`);
  const item = (file: string): string => {
    const symbols = inFile.get(file)?.map(word) ?? [];
    return `  ${style.strong(file)}${symbols.length > 0 ? `: ${some(symbols, input.limit === 0 ? symbols.length : 12)}` : ""}`;
  };
  const list = (title: string, name: keyof typeof totals): List => ({
    title,
    items: result[name].map(item),
    total: totals[name],
  });
  const lists = [list("Changed:", "changed"), list("Added:", "added"), list("Deleted:", "deleted")];
  const mayBeCut = lists.some(
    ({ items, total }) => items.length !== total || items.join().includes("…") || items.join().length > 2000,
  );
  return [
    `${subject}: ${totalsLine(totals, ["changed", "added", "deleted"])}.`,
    ...lists,
    input.since === undefined &&
      mayBeCut &&
      style.faint(`To see more of these, add ${style.option("again", true)}: a new call starts from now.`),
  ];
}
