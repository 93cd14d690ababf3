import type { RieError, Server, Servers, StartServer } from "@rie/model";

export class ServerPool implements Servers {
  readonly root: string;
  readonly cacheDirectory: Servers["cacheDirectory"];
  readonly isTrusted: boolean;
  readonly #idleMs: number;
  readonly #countFiles: () => number;
  readonly #started = new Map<StartServer, Promise<Server>>();
  #signal: AbortSignal | undefined;
  #stopping: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    root: string,
    idleMs: number,
    countFiles: () => number,
    cacheDirectory: Servers["cacheDirectory"] = () => undefined,
    isTrusted = false,
  ) {
    this.isTrusted = isTrusted;
    this.root = root;
    this.cacheDirectory = cacheDirectory;
    this.#idleMs = idleMs;
    this.#countFiles = countFiles;
  }

  async get<S extends Server>(start: StartServer<S>): Promise<S> {
    this.#stopClock();
    const started = this.#started;
    const known = started.get(start);
    // Another caller may have replaced it in the meantime.
    if (known && !(await known).alive && started.get(start) === known) started.delete(start);
    this.#signal?.throwIfAborted();
    if (!started.has(start)) {
      const starting = start(this.root, this.#countFiles()).catch((error: unknown) => {
        started.delete(start);
        throw error;
      });
      started.set(start, starting);
    }
    return started.get(start) as Promise<S>;
  }

  /** The files that the running servers are being asked about. */
  async busyWith(): Promise<string[]> {
    const running = [...this.#started.values()].map((server) =>
      Promise.race([server, undefined]).catch(() => undefined),
    );
    return (await Promise.all(running)).flatMap((server) => server?.busyWith?.() ?? []);
  }

  /** Lends the servers to one call. Cancelling it ends them, and after it they are idle. */
  async during<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const stop = (): void => void this.stop(signal.reason);
    this.#signal = signal;
    signal.addEventListener("abort", stop);
    try {
      return await work();
    } finally {
      signal.removeEventListener("abort", stop);
      if (this.#started.size > 0) this.#timer ??= setTimeout(() => void this.stop(), this.#idleMs).unref();
    }
  }

  /** Work in progress fails with `reason`. A start that failed has been reported to its caller already. */
  async stop(reason?: RieError): Promise<void> {
    this.#stopClock();
    const closing = [...this.#started.values()].map(async (server) => (await server).close(reason));
    this.#started.clear();
    this.#stopping = Promise.allSettled([this.#stopping, ...closing]).then(() => undefined);
    await this.#stopping;
  }

  #stopClock(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
