import net from "node:net";
import { RieError } from "@rie/model";
import type { CallOptions } from "../repository.ts";
import { environmentKey } from "./environment.ts";
import { type Message, type Question, receive, send } from "./messages.ts";

/** A server that is suspended still accepts connections. */
const longestGreetingMs = 2000;
/** It may also be suspended in the middle of a call. One that only computes is silent for less time. */
const longestSilenceMs = 60_000;

/**
 * Has the server at an address answer. Nothing when there is none, when it declines, or when it ends or falls silent.
 * A question that `writes` is never left to be asked again once the server has it.
 */
export function askHost<T>(
  address: string | undefined,
  question: Question,
  { signal, onProgress, writes = false }: CallOptions & { readonly writes?: boolean } = {},
): Promise<T | undefined> {
  if (address === undefined || signal?.aborted) return Promise.resolve(undefined);
  return new Promise((resolve, reject) => {
    const socket = net.connect(address);
    const hangUp = (): void => void socket.destroy();
    let patience = setTimeout(hangUp, longestGreetingMs);
    let isSent = false;
    signal?.addEventListener("abort", hangUp);
    receive<Message>(socket, (message) => {
      clearTimeout(patience);
      patience = setTimeout(hangUp, longestSilenceMs);
      if (message.kind === "alive") return;
      if (message.kind === "progress") return onProgress?.(message.progress);
      if (message.kind === "ready") {
        isSent = true;
        return send(socket, { ...question, environment: environmentKey() });
      }
      if (message.kind === "answer") resolve(message.value as T | undefined);
      else if (message.kind === "error")
        reject(
          message.code ? new RieError(message.code, message.message, message.hint ?? "") : new Error(message.message),
        );
      hangUp();
    });
    socket.on("error", hangUp).on("close", () => {
      clearTimeout(patience);
      signal?.removeEventListener("abort", hangUp);
      if (signal?.aborted) reject(signal.reason);
      else if (writes && isSent) reject(cutOff());
      else resolve(undefined);
    });
  });
}

function cutOff(): RieError {
  const message =
    "The server that was making this change has ended or is suspended. The change is either whole or not made.";
  return new RieError("closed", message, "Look at the files before you send it again.");
}
