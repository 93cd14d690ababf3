import { fileURLToPath } from "node:url";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Root,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { RieError } from "@rie/engine";

/** The client's roots as folders, or the reply that asks it to repeat the call with them. */
export type AskRoots = (context: ServerContext) => Promise<string[] | InputRequiredResult>;

const longestWaitMs = 5000;

/** Up to revision 2025-11-25, the server sends a request. It does at each call, since not every client tells of a change. */
export function rootsByRequest(server: Server): (signal?: AbortSignal) => Promise<string[]> {
  let client: "untried" | "has roots" | "silent" = "untried";
  server.setNotificationHandler("notifications/roots/list_changed", () => {
    client = "has roots";
  });
  return async (signal) => {
    if (client === "silent" || !server.getClientCapabilities()?.roots) return [];
    try {
      const { roots } = await server.listRoots(undefined, { ...(signal && { signal }), timeout: longestWaitMs });
      client = "has roots";
      return foldersOf(roots);
    } catch (cause) {
      // Without a signal, no call is waiting, and the next one asks again.
      if (client === "has roots" || signal?.aborted !== false) throw unknownRoots(cause);
      // Some clients declare roots and have none to give.
      client = "silent";
      return [];
    }
  };
}

/** From revision 2026-07-28 on, a server sends no requests, and nothing tells of a change. */
export const rootsByRetry: AskRoots = async ({ mcpReq: { envelope, inputResponses, requestState } }) => {
  const declared: Readonly<Record<string, unknown>> = envelope ?? {};
  if (!(declared[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities | undefined)?.roots) return [];
  const response = inputResponse(inputResponses, "roots");
  if (response.kind === "roots") return foldersOf(response.roots);
  if (requestState() !== undefined) throw unknownRoots();
  return inputRequired({ inputRequests: { roots: inputRequired.listRoots() }, requestState: "roots" });
};

function foldersOf(roots: readonly Root[]): string[] {
  return roots.flatMap((root) => {
    try {
      return fileURLToPath(root.uri);
    } catch {
      // It names no folder of this machine.
      return [];
    }
  });
}

function unknownRoots(cause?: unknown): RieError {
  const message = "The client did not list its roots, so RIE cannot tell which checkout it works in.";
  return new RieError("bad_root", message, "Ask again.", { cause });
}
