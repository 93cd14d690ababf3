import { count, RieError } from "@rie/model";
import type { StateTables } from "@rie/store";
import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { flag, text } from "../../../operation/inputs.ts";
import type { Page } from "../../../text/page.ts";
import { type Diagnostics, diagnosticsLines, diagnosticsOf } from "../diagnostics.ts";
import { healthOf } from "../guard/friction.ts";
import type { Memory } from "../memory.ts";
import { quote } from "../quote.ts";
import { type PastConnection, presentConnection, serverConnections, settleCounts } from "../usage/connections.ts";
import { type Usage, usageOf } from "../usage/usage.ts";
import { usageLines } from "../usage/usage-lines.ts";

const input = z.strictObject({
  period: z.enum(["all", "hours", "connection"]).optional().describe("All time by default"),
  hours: z.number().positive().optional().describe("The last so many: 24 by default"),
  connection: text("The id of a past connection, instead of this one").optional(),
  diagnostics: flag("Add the sizes and counts of RIE's files"),
});

type Input = z.output<typeof input>;

export interface Report extends Usage {
  readonly period: NonNullable<Input["period"]>;
  readonly hours?: number;
  readonly connection?: string;
  /** From 100 down. Like `worst_files`, it is of today whatever the period. */
  readonly health: number;
  readonly worst_files: { readonly file: string; readonly friction: number; readonly failures: readonly string[] }[];
  readonly connections: PastConnection[];
  readonly diagnostics?: Diagnostics;
  readonly notes: string[];
}

export const report = defineOperation({
  name: "report",
  command: "report",
  description:
    "Calls, tokens served and saved, blocked edits, and the files where edits fail most. All of it is local.",
  effect: "read",
  input,
  examples: [{}, { hours: 24 }, { period: "connection" }, { diagnostics: true }],
  async run(_session, input, memory): Promise<Report> {
    const notes = settleCounts(memory);
    return memory.state.read((tables) => {
      const friction = tables.friction.all();
      return {
        ...periodUsage(memory, tables, input),
        health: healthOf(friction),
        worst_files: friction.slice(0, 10).map(({ file, score, failures }) => ({ file, friction: score, failures })),
        connections: serverConnections(tables),
        ...(input.diagnostics ? { diagnostics: diagnosticsOf(memory.state, tables) } : {}),
        notes,
      };
    });
  },
  render: renderReport,
});

function periodUsage(
  memory: Memory,
  tables: StateTables,
  input: Input,
): Usage & Pick<Report, "period" | "hours" | "connection"> {
  const implied = (["hours", "connection"] as const).filter((key) => input[key] !== undefined);
  const period = input.period ?? implied[0] ?? "all";
  const stray = implied.find((key) => key !== period);
  if (stray)
    throw new RieError("bad_input", `"${stray}" does not go with the period "${period}".`, "Give one of them.");
  const config = memory.config();
  if (period === "all") return { period, ...usageOf(tables, {}, false, config) };
  const { hours = 24, connection = presentConnection(memory, tables) } = input;
  if (period === "hours")
    return { period, hours, ...usageOf(tables, { since: Date.now() - hours * 3_600_000 }, true, config) };
  const isThis = connection === memory.recorder.connection;
  const usage = usageOf(tables, { connection }, isThis, config);
  if (isThis || Object.keys(usage.events).length > 0) return { period, connection, ...usage };
  const latest = serverConnections(tables).map(({ id }) => id);
  const hint = latest.length > 0 ? `The latest are ${latest.join(", ")}.` : "No server has been used here.";
  throw new RieError("bad_input", `There is no record of a connection ${quote(connection, 40)}.`, hint);
}

function renderReport(result: Report): Page {
  const { period, hours = 0, connection, health, worst_files, connections, diagnostics } = result;
  const headings = {
    all: "All time",
    hours: `The last ${count(hours, "hour")}`,
    connection: `Connection ${connection}`,
  };
  const [calls, ...figures] = usageLines(result);
  return [
    `${headings[period]}: ${calls}`,
    ...figures,
    `Health: ${health} of 100.${worst_files.length > 0 ? " Most friction, with the last failure:" : ""}`,
    ...worst_files.map(({ file, friction, failures }) => `  ${file} ${friction}: ${quote(failures[0] ?? "", 140)}`),
    connections.length > 0 &&
      `Latest server connections: ${connections.map(({ id, started }) => `${id} (${started.slice(0, 16)}Z)`).join(", ")}`,
    ...(diagnostics ? diagnosticsLines(diagnostics) : []),
  ];
}
