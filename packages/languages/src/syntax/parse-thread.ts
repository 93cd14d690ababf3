import { Worker } from "node:worker_threads";
import type { Parsed } from "./parse-text.ts";
import type { ParseRequest } from "./reader.ts";

/** Runs tree-sitter on another core. It only saves time: whatever it fails to do is left to the caller. */
export class ParseThread {
  readonly #worker: Worker;
  /** Answers come in the order of the requests. */
  readonly #waiting: ((tree: Parsed | undefined) => void)[] = [];
  #state: "starting" | "ready" | "ended" = "starting";

  constructor(script: URL) {
    this.#worker = new Worker(script);
    this.#worker.on("message", (tree: Parsed) => {
      this.#state = "ready";
      this.#waiting.shift()?.(tree);
    });
    // An exit follows, and the caller meets the cause again if it lies in the text.
    this.#worker.on("error", () => undefined);
    this.#worker.on("exit", () => {
      this.#state = "ended";
      for (const answer of this.#waiting.splice(0)) answer(undefined);
    });
  }

  /** Whether it has answered once, and so has loaded its code and a grammar. */
  get isReady(): boolean {
    return this.#state === "ready";
  }

  async parse(request: ParseRequest): Promise<Parsed | undefined> {
    if (this.#state === "ended") return undefined;
    this.#worker.postMessage(request);
    return new Promise((answer) => this.#waiting.push(answer));
  }

  /** It ends by itself, since terminating it could leave V8's flags as they are while it compiles a grammar. */
  stop(): void {
    this.#worker.postMessage(null);
    this.#worker.unref();
  }
}
