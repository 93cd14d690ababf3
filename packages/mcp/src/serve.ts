// The only file that knows the SDK.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type ListToolsResult, Server, type ServerNotification } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio as serveEachRevision } from "@modelcontextprotocol/server/stdio";
import { type Progress, type RepositoryOptions, version } from "@rie/engine";
import { openAgentConnection } from "@rie/engine/internal";
import { answer } from "./answer.ts";
import { instructionsOf } from "./instructions.ts";
import { type Surface, surfaceOf, type ToolProfile, toolsOf } from "./tools.ts";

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
  const connection = await openAgentConnection(root, options);
  const surfaceNow = (): Surface =>
    surfaceOf(
      tools,
      connection.offered().filter(({ effect }) => !(readOnly && effect === "write")),
    );
  const namesIn = ({ operations }: Surface): string => operations.map(({ name }) => name).join();
  let announced = surfaceNow();
  const createServer = (): Server => {
    const server = new Server(
      { name: "rie", version },
      { capabilities: { tools: { listChanged: true } }, instructions: instructionsOf(announced) },
    );
    // A failure here must not end the server, and whatever caused it fails a call too, which tells of it.
    server.oninitialized = () => void Promise.allSettled([nextTurn().then(() => connection.collect())]);
    server.setRequestHandler("tools/list", () => {
      announced = surfaceNow();
      return { tools: toolsOf(announced) as ListToolsResult["tools"] };
    });
    server.setRequestHandler("tools/call", async ({ params }, { mcpReq: { signal, notify } }) => {
      const surface = surfaceNow();
      if (namesIn(surface) !== namesIn(announced)) void Promise.allSettled([server.sendToolListChanged()]);
      announced = surface;
      const token = params._meta?.progressToken;
      const onProgress = token === undefined ? undefined : progressSender(token, notify);
      const { text, isError } = await answer(surface, connection, params.name, params.arguments ?? {}, {
        signal,
        onProgress,
      });
      // Nobody reads the reply to a cancelled call, so it must not use up a heartbeat.
      const whole = signal.aborted ? text : connection.withHeartbeat(text);
      return { content: [{ type: "text", text: whole }], ...(isError ? { isError } : {}) };
    });
    return server;
  };
  const transport = new StdioServerTransport();
  serveEachRevision(createServer, { transport });
  const { onclose } = transport;
  await new Promise<void>((resolve) => {
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
  });
  await connection.close();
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
