import type { RieError } from "@rie/model";
import { startCompiler } from "@rie/typescript";
import type { Compiler } from "@rie/typescript/compiler";

/** Holds the compiler: starts it on first need, replaces it when it has died, and lets it go when idle. */
export class CompilerSlot {
  readonly #root: string;
  readonly #idleMs: number;
  #starting: Promise<Compiler> | undefined;
  #stopping: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(root: string, idleMs: number) {
    this.#root = root;
    this.#idleMs = idleMs;
  }

  async get(files: number): Promise<Compiler> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#starting && !(await this.#starting).alive) this.#starting = undefined;
    this.#starting ??= startCompiler(this.#root, files).catch((error: unknown) => {
      this.#starting = undefined;
      throw error;
    });
    return this.#starting;
  }

  /** Starts the idle clock, unless it runs already. */
  rest(): void {
    if (this.#starting) this.#timer ??= setTimeout(() => void this.stop(), this.#idleMs).unref();
  }

  /** Work in progress fails with `reason`. A start that failed has been reported to its caller already. */
  async stop(reason?: RieError): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const closing = this.#starting?.then((compiler) => compiler.close(reason));
    this.#starting = undefined;
    this.#stopping = Promise.allSettled([this.#stopping, closing]).then(() => undefined);
    await this.#stopping;
  }
}
