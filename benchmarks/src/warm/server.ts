import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { InputOf, OperationName } from "@rie/engine";
import { timedEnvironment } from "../measure/run-process.ts";
import { rieBin } from "../tools/rie.ts";

export interface Reply {
  /** The round trip, as the client sees it. */
  readonly seconds: number;
  readonly text: string;
}

export type Ask = <Name extends OperationName>(name: Name, input: InputOf<Name>) => Promise<Reply>;

/** Runs `rie mcp` on real stdio for one piece of work. */
export async function withServer<T>(root: string, work: (ask: Ask) => Promise<T>): Promise<T> {
  const client = new Client({ name: "rie-benchmarks", version: "0" });
  const args = [rieBin, "mcp", "--tools", "all", "--root", root];
  try {
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env: timedEnvironment() }));
    return await work(async (name, input) => {
      const start = performance.now();
      const reply = await client.callTool({ name, arguments: { ...input } }, undefined, { timeout: 600_000 });
      const seconds = (performance.now() - start) / 1000;
      const text = (reply.content as { text?: string }[])[0]?.text;
      if (reply.isError || !text) throw new Error(`${name} ${JSON.stringify(input)} failed: ${text}`);
      return { seconds, text };
    });
  } finally {
    await client.close();
  }
}

/** The number that a pattern captures. A server answers in text alone, where "no" stands for 0. */
export function countIn({ text }: Reply, pattern: RegExp): number {
  const count = pattern.exec(text)?.[1];
  if (count === undefined) throw new Error(`Expected ${pattern} in this answer:\n${text}`);
  return count === "no" ? 0 : Number(count.replaceAll(",", ""));
}
