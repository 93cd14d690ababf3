import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { onTestFinished } from "vitest";
import { bin } from "../../../../fixtures/run.ts";

/** Runs `rie mcp` until the test ends. `ask` gives a reply's text, after "ERROR " for an error. */
export async function serve(root: string, options = ["--tools", "all"]) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [bin, "mcp", "--root", root, ...options],
  });
  const client = new Client({ name: "test", version: "0" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const ask = async (name: string, input: Record<string, unknown> = {}): Promise<string> => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return `${isError ? "ERROR " : ""}${(content as { text: string }[]).map(({ text }) => text).join("")}`;
  };
  return { client, ask, pid: transport.pid as number };
}
