import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { paging } from "../../../operation/inputs.ts";
import { visibleLength } from "../../../text/page.ts";
import { type Briefing, briefingLines, briefingOf } from "../briefing.ts";
import { quoteLines } from "../quote.ts";
import { presentConnection, settleCounts } from "../usage/connections.ts";
import { type Usage, usageOf } from "../usage/usage.ts";
import { usageLines } from "../usage/usage-lines.ts";

export interface Status extends Briefing {
  /** This connection's id, or for a command, the latest server's. */
  readonly connection: string;
  readonly usage: Usage;
  /** From 0 to 3, where writes are stopped. */
  readonly breaker: { readonly level: number; readonly warning?: string };
  readonly notes: string[];
}

export const status = defineOperation({
  name: "status",
  command: "status",
  description: "The pins, plan, latest notes, open tasks and recent edits, and this connection's use of tokens.",
  effect: "read",
  input: z.strictObject({ ...paging, limit: paging.limit.describe("Of notes: 3 by default, 0 for all") }),
  examples: [{}],
  async run(session, input, memory): Promise<Status> {
    const notes = settleCounts(memory);
    const { level = 0, warning } = memory.breaker ?? {};
    return memory.state.read((tables) => {
      const connection = presentConnection(memory, tables);
      const usage = usageOf(tables, { connection }, connection === memory.recorder.connection, session.config());
      const breaker = warning === undefined ? { level } : { level, warning };
      return { ...briefingOf(session.root, tables, input), connection, usage, breaker, notes };
    });
  },
  after({ told }) {
    // It is called after a compaction, which has taken the standing notes along.
    told?.clear();
    return [];
  },
  multiline: ["text", "name"],
  render(result: Status, _input, style) {
    const { plan, connection, usage, breaker } = result;
    const [calls, ...figures] = usageLines(usage);
    const around = (briefing: readonly string[]): string[] => [
      ...(breaker.warning ? [style.warning(breaker.warning)] : []),
      ...(briefing.length > 0 ? briefing : ["Nothing is kept yet: no pins, plan, notes, tasks or edits."]),
      ...(usage.calls > 0 ? [`Connection ${connection}: ${calls}`, ...figures] : []),
    ];
    const outlined = around(briefingLines(result));
    if (plan?.text === undefined) return outlined;
    const whole = around(briefingLines(result, [`Plan ${plan.file}:`, ...quoteLines(plan.text)]));
    return visibleLength(whole.join("\n")) < 7000 ? whole : outlined;
  },
});
