// The only file that knows the SDK.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  type ServerNotification,
} from "@modelcontextprotocol/sdk/types.js";
import { openRepository, type Progress, type Repository, type RepositoryOptions, version } from "@rie/engine";
import { answer } from "./answer.ts";
import { instructions, surfaceOf, type ToolProfile } from "./tools.ts";

export interface ServeOptions extends Omit<RepositoryOptions, "onProgress"> {
  readonly root: string;
  readonly tools?: ToolProfile | undefined;
  /** Leaves out whatever writes source files. */
  readonly readOnly?: boolean | undefined;
}

const progressIntervalMs = 100;

/** Serves until stdin closes, and leaves no process behind. Nothing is indexed before the first tool call. */
export async function serveStdio({
  root,
  tools = "default",
  readOnly = false,
  ...options
}: ServeOptions): Promise<void> {
  const repository: Repository = await openRepository(root, options);
  const surface = surfaceOf(tools, readOnly);
  const server = new Server({ name: "rie", version }, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [...surface.tools] }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const token = params._meta?.progressToken;
    const onProgress = token === undefined ? undefined : progressSender(token, sendNotification);
    const { text, isError } = await answer(surface, repository, params.name, params.arguments ?? {}, {
      signal,
      onProgress,
    });
    return { content: [{ type: "text", text }], ...(isError ? { isError } : {}) };
  });
  const ended = new Promise<void>((resolve) => {
    process.stdin.once("end", resolve).once("close", resolve);
    process.stdout.on("error", () => resolve());
    server.onclose = resolve;
  });
  await server.connect(new StdioServerTransport());
  await ended;
  await repository.close();
  await server.close();
}

/** The protocol wants a number that only rises, and a call can index in more than one round. */
function progressSender(
  progressToken: string | number,
  send: (notification: ServerNotification) => Promise<void>,
): (progress: Progress) => void {
  let earlier = 0;
  let last = { progress: -1, at: 0 };
  return ({ phase, done, total }) => {
    if (done === 0) earlier = last.progress + 1;
    if (done > 0 && done < total && Date.now() - last.at < progressIntervalMs) return;
    last = { progress: earlier + done, at: Date.now() };
    const message = phase === "waiting" ? "Waiting for another process that is indexing" : `Indexing ${phase}`;
    // A client that has gone ends the server by closing stdin.
    void Promise.allSettled([
      send({
        method: "notifications/progress",
        params: { progressToken, progress: last.progress, total: earlier + total, message },
      }),
    ]);
  };
}
