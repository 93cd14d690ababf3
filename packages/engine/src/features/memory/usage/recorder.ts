import { randomBytes } from "node:crypto";
import { RieError } from "@rie/model";
import type { EventRecord } from "@rie/store";
import { orFailure, type StateFile } from "../../../session/storage/state-file.ts";
import type { Shown } from "../shown.ts";
import { Savings } from "./savings.ts";

/** While state.db cannot be written, older events than these are let go. */
const mostWaiting = 10_000;

/** Records one connection's events. They are written after the answer, and never wait for a lock or fail a call. */
export class Recorder {
  readonly #state: StateFile;
  readonly #server: boolean;
  readonly #enabled: () => boolean;
  #connection = newId();
  #savings = new Savings();
  #used = false;
  #hasRead = false;
  #waiting: EventRecord[] = [];
  #timer: NodeJS.Immediate | undefined;

  constructor(state: StateFile, server: boolean, enabled: () => boolean) {
    this.#state = state;
    this.#server = server;
    this.#enabled = enabled;
  }

  get connection(): string {
    return this.#connection;
  }

  /** Whether this is no server and has made no call, so that its own counts would tell nothing. */
  get idle(): boolean {
    return !this.#server && !this.#used;
  }

  /** `characters` is the length of the answer. */
  call(operation: string, characters: number, shown: readonly Shown[] = []): void {
    this.add("call", operation, characters);
    for (const [file, saved] of this.#savings.after(shown, characters)) this.add("read", file, saved);
    for (const { cached } of shown) if (cached !== undefined) this.add(cached ? "cache_hit" : "cache_miss");
    this.#hasRead ||= shown.length > 0;
  }

  add(kind: string, subject = "", amount = 0): void {
    if (!this.#enabled()) return;
    const event = { time: Date.now(), connection: this.#connection, kind, subject, amount };
    if (this.#server && !this.#used) this.#waiting.push({ ...event, kind: "connection", subject: "", amount: 0 });
    this.#used = true;
    this.#waiting.push(event);
    this.#timer ??= setImmediate(() => this.#flushInPassing(0));
  }

  /** Writes what waits. Returns why not, if it could not. */
  flush(wait: number): RieError | undefined {
    clearImmediate(this.#timer);
    this.#timer = undefined;
    if (this.#waiting.length === 0) return undefined;
    const access = { wait, flush: false, repair: false };
    const outcome = orFailure(() =>
      this.#state.write(({ events }) => {
        for (const event of this.#waiting) events.add(event);
      }, access),
    );
    this.#waiting = outcome instanceof RieError ? this.#waiting.slice(-mostWaiting) : [];
    return outcome instanceof RieError ? outcome : undefined;
  }

  /** Goes on as a new connection. The earlier one stays in the record. */
  restart(): void {
    this.#connection = newId();
    this.#savings = new Savings();
    this.#used = false;
  }

  close(): void {
    this.#flushInPassing(100);
  }

  /** A call that has nothing to do with the repository, such as a filter's, is no reason to make a folder in it. */
  #flushInPassing(wait: number): void {
    clearImmediate(this.#timer);
    this.#timer = undefined;
    if (this.#hasRead || this.#state.directory.find() !== undefined) this.flush(wait);
    else this.#waiting = this.#waiting.slice(-mostWaiting);
  }
}

function newId(): string {
  return `c${randomBytes(4).toString("hex")}`;
}
