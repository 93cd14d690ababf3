import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { RieError, systemErrorCode } from "@rie/model";
import type { CallOptions } from "../repository.ts";
import { type Message, receive, type SentQuestion, send } from "./messages.ts";

/** It gives nothing to decline. */
export type Answerer = (question: SentQuestion, options: CallOptions) => Promise<unknown>;

const progressIntervalMs = 50;
const aliveIntervalMs = 5000;

/** Answers at an address until the returned function is called. Nothing when another server does, or none can. */
export async function host(address: string, answer: Answerer): Promise<(() => void) | undefined> {
  const guests = new Set<net.Socket>();
  const server = net.createServer((socket) => {
    guests.add(socket.on("close", () => guests.delete(socket)));
    serve(socket, answer);
  });
  const listen = (): Promise<unknown> => once(server.listen(address).unref(), "listening");
  try {
    await listen().catch(async (error: unknown) => {
      if (systemErrorCode(error) !== "EADDRINUSE" || (await isListening(address))) throw error;
      fs.rmSync(address, { force: true });
      await listen();
    });
  } catch (error) {
    if (systemErrorCode(error) === undefined) throw error;
    return undefined;
  }
  return () => {
    server.close();
    for (const socket of guests) socket.destroy();
  };
}

function serve(socket: net.Socket, answer: Answerer): void {
  const left = new AbortController();
  const alive = setInterval(() => send(socket, { kind: "alive" }), aliveIntervalMs).unref();
  socket.on("error", () => socket.destroy());
  socket.on("close", () => {
    clearInterval(alive);
    left.abort();
  });
  let last = 0;
  const onProgress: CallOptions["onProgress"] = (progress) => {
    if (progress.done > 0 && progress.done < progress.total && Date.now() - last < progressIntervalMs) return;
    last = Date.now();
    send(socket, { kind: "progress", progress });
  };
  receive<SentQuestion>(socket, (question) => {
    void answer(question, { signal: left.signal, onProgress })
      .then((value): Message => ({ kind: "answer", value }), messageOf)
      .then((message) => send(socket, message));
  });
  send(socket, { kind: "ready" });
}

function messageOf(error: unknown): Message {
  return error instanceof RieError
    ? { kind: "error", code: error.code, message: error.message, hint: error.hint }
    : { kind: "error", message: error instanceof Error ? error.message : String(error) };
}

async function isListening(address: string): Promise<boolean> {
  const socket = net.connect(address);
  const [outcome] = await Promise.allSettled([once(socket, "connect")]);
  socket.destroy();
  return outcome.status === "fulfilled";
}
