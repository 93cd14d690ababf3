import type { Socket } from "node:net";
import type { Progress } from "@rie/indexer";
import type { ErrorCode } from "@rie/model";

/** A guest asks one thing on a connection: to run an operation, or a whole command line. */
export type Question = { readonly name: string; readonly input: unknown } | CommandLine;

export interface CommandLine {
  readonly args: readonly string[];
  readonly cwd: string;
}

/** As it travels, with the guest's `environmentKey`. */
export type SentQuestion = Question & { readonly environment: string };

/** The host says `ready` first, then `alive` now and then, and ends with an error or an answer. One without `value` declines. */
export type Message =
  | { readonly kind: "ready" | "alive" }
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: "answer"; readonly value?: unknown }
  | { readonly kind: "error"; readonly code?: ErrorCode; readonly message: string; readonly hint?: string };

export function send(socket: Socket, message: SentQuestion | Message): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

/** A line that is no JSON ends the connection. */
export function receive<T>(socket: Socket, take: (message: T) => void): void {
  let pending = "";
  socket.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? "";
    try {
      for (const line of lines) take(JSON.parse(line));
    } catch {
      socket.destroy();
    }
  });
}
