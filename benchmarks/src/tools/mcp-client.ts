import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport, type StdioServerParameters } from "@modelcontextprotocol/sdk/client/stdio.js";

/** Calls a tool, and gives the text that an agent would see. An error's text is an answer like any other. */
export type CallTool = (name: string, input: Record<string, unknown>) => Promise<string>;

/** Runs an MCP server on real stdio for one piece of work. */
export async function withMcp<T>(server: StdioServerParameters, work: (call: CallTool) => Promise<T>): Promise<T> {
  const client = new Client({ name: "rie-benchmarks", version: "0" });
  try {
    await client.connect(new StdioClientTransport(server));
    return await work(async (name, input) => {
      const { content } = await client.callTool({ name, arguments: input }, undefined, { timeout: 600_000 });
      return (content as { text?: string }[]).map(({ text = "" }) => text).join("\n");
    });
  } finally {
    await client.close();
  }
}
