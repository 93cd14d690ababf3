import type { Socket } from "node:net";
import type { Progress } from "@rie/indexer";
import type { ErrorCode } from "@rie/model";

/** A guest asks one thing on a connection: to run an operation, or a whole command line. */
export type Question = { readonly name: string; readonly input: unknown } | CommandLine;

export interface CommandLine {
  readonly args: readonly string[];
  readonly cwd: string;
}

/** The host says `ready` first, and ends with an answer or an error. Without `value`, it has declined. */
export type Message =
  | { readonly kind: "ready" }
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: "answer"; readonly value?: unknown }
  | { readonly kind: "error"; readonly code?: ErrorCode; readonly message: string; readonly hint?: string };

export function send(socket: Socket, message: Question | Message): void {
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
