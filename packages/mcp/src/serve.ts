import path from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type CallToolRequestParams,
  type ListToolsResult,
  Server,
  type ServerContext,
  type ServerNotification,
} from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio as serveEachRevision } from "@modelcontextprotocol/server/stdio";
import { type Progress, type RepositoryOptions, RieError, version } from "@rie/engine";
import { type AgentConnection, type ConnectionOptions, findRoot, languages, realPath } from "@rie/engine/internal";
import { answer, failure, type Reply } from "./answer.ts";
import type { Start } from "./choose-root.ts";
import { type AskRoots, rootsByRequest, rootsByRetry } from "./client-roots.ts";
import { Connections } from "./connections.ts";
import { instructionsOf } from "./instructions.ts";
import { type Surface, surfaceOf, type ToolProfile, toolsOf } from "./tools.ts";

export interface ServeOptions extends Omit<RepositoryOptions, "onProgress"> {
  /** The repository, which is served in the worktree that the client works in. By default, the client's own. */
  readonly root?: string | undefined;
  /** Where the client works, unless its roots say otherwise. By default, `root`. */
  readonly folder?: string | undefined;
  readonly tools?: ToolProfile | undefined;
  /** Leaves out whatever writes source files. */
  readonly readOnly?: boolean | undefined;
  /** How `rie mcp` answers the commands that find it running. It is no part of the public interface. */
  readonly runCommand?: ConnectionOptions["runCommand"];
}

const progressIntervalMs = 100;

/** Serves until stdin closes, and leaves no process behind. It indexes in the background, after the handshake. */
export async function serveStdio({
  root,
  folder,
  tools = "default",
  readOnly = false,
  ...options
}: ServeOptions): Promise<void> {
  const connections = new Connections(startOf(root, folder), { ...options, readOnly });
  const surfaceIn = (connection: AgentConnection): Surface =>
    surfaceOf(
      tools,
      connection.offered().filter(({ effect }) => !(readOnly && effect === "write")),
    );
  const namesIn = ({ operations }: Surface): string => operations.map(({ name }) => name).join();
  let announced = await connections.use(surfaceIn);
  const collected = new WeakSet<AgentConnection>();
  const collectOnce = async (connection: AgentConnection): Promise<void> => {
    if (collected.has(connection)) return;
    collected.add(connection);
    // A failure here must not end the server, and whatever caused it fails a call too, which tells of it.
    await Promise.allSettled([connection.collect()]);
  };
  const createServer = ({ era }: { era: "legacy" | "modern" }): Server => {
    const server = new Server(
      { name: "rie", version },
      { capabilities: { tools: { listChanged: true } }, instructions: instructionsOf(announced) },
    );
    const byRequest = era === "legacy" ? rootsByRequest(server) : undefined;
    const askRoots: AskRoots = byRequest ? ({ mcpReq }) => byRequest(mcpReq.signal) : rootsByRetry;
    const call = async (
      connection: AgentConnection,
      { name, arguments: args = {}, _meta }: CallToolRequestParams,
      { mcpReq: { signal, notify } }: ServerContext,
    ): Promise<Reply> => {
      void collectOnce(connection);
      const surface = surfaceIn(connection);
      if (namesIn(surface) !== namesIn(announced)) void Promise.allSettled([server.sendToolListChanged()]);
      announced = surface;
      const token = _meta?.progressToken;
      const onProgress = token === undefined ? undefined : progressSender(token, notify);
      const reply = await answer(surface, connection, name, args, { signal, onProgress });
      if (isProject(connection.root)) await connection.lead();
      return reply;
    };
    const prepare = async (): Promise<void> => {
      await nextTurn();
      await connections.use(collectOnce);
      if (byRequest) connections.follow(await byRequest());
      await connections.use((connection) => (isProject(connection.root) ? connection.lead() : undefined));
    };
    server.oninitialized = () => void Promise.allSettled([prepare()]);
    server.setRequestHandler("tools/list", async () => {
      // A root that cannot be opened keeps the tools, since a call is what tells of it.
      announced = await connections.use(surfaceIn).catch(() => announced);
      return { tools: toolsOf(announced) as ListToolsResult["tools"] };
    });
    server.setRequestHandler("tools/call", async ({ params }, context) => {
      let reply: Reply;
      try {
        const folders = await askRoots(context);
        if (!Array.isArray(folders)) return folders;
        connections.follow(folders);
        reply = await connections.use((connection) => call(connection, params, context));
      } catch (error) {
        reply = failure(error);
      }
      return { content: [{ type: "text", text: reply.text }], ...(reply.isError ? { isError: true } : {}) };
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
  await connections.close();
}

/** A client may start its servers anywhere, such as in the home folder. Only a project is indexed unasked. */
function isProject(root: string): boolean {
  return findRoot(path.join(root, "below"), languages) === root;
}

function startOf(root: string | undefined, named: string | undefined): Start {
  const place = named ?? root;
  if (place === undefined)
    throw new RieError("bad_root", "The server has no repository to serve.", "Give it `root` or `folder`.");
  const folder = realPath(path.resolve(place));
  return { root: realPath(path.resolve(root ?? findRoot(folder, languages))), isNamed: root !== undefined, folder };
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
