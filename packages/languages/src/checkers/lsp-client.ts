import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createMessageConnection, ErrorCodes, type MessageConnection, ResponseError } from "vscode-jsonrpc/node";
import { CheckerFailure, cannotLoad, gistOf, type Launch } from "./checker.ts";
import { CheckerProcess } from "./checker-process.ts";

export interface LspOptions {
  readonly args: readonly string[];
  /** The folders of its projects, from the root. */
  readonly folders: readonly string[];
  readonly settings: object;
  /** For a server that says when it has loaded the project: the fault in what it says, if there is one. */
  faultIn?(status: ServerStatus): string | undefined;
}

interface ServerStatus {
  readonly health: "ok" | "warning" | "error";
  readonly quiescent: boolean;
  readonly message?: string | null;
}

/** The server has dropped a request, because its state changed on the way. */
const overtaken = [-32800, -32801, -32802];
const errorMessage = 1;

const capabilities = {
  workspace: { configuration: true, workspaceFolders: true, didChangeWatchedFiles: { dynamicRegistration: true } },
  textDocument: { diagnostic: {}, hover: { contentFormat: ["plaintext"] } },
  experimental: { serverStatusNotification: true },
};

/** The connection to one language server. */
export class LspClient {
  version = "";
  readonly #process: CheckerProcess;
  readonly #connection: MessageConnection;
  #isLoading: boolean;

  static async start(launch: Launch, options: LspOptions): Promise<LspClient> {
    const client = new LspClient(launch, options);
    const { serverInfo } = await client.request<{ serverInfo?: { version?: string } }>("initialize", {
      processId: process.pid,
      rootUri: pathToFileURL(launch.root).href,
      workspaceFolders: options.folders.map((name) => ({
        name,
        uri: pathToFileURL(`${launch.root}/${name}`).href.replace(/\/$/, ""),
      })),
      initializationOptions: options.settings,
      capabilities,
    });
    client.version = /(?<![\w.])v?(\d+\.\d+[\w.]*)/.exec(serverInfo?.version ?? "")?.[1] ?? "";
    client.notify("initialized", {});
    return client;
  }

  private constructor(launch: Launch, { args, settings, faultIn }: LspOptions) {
    this.#process = new CheckerProcess(launch, args);
    this.#isLoading = faultIn !== undefined;
    const connection = createMessageConnection(this.#process.child.stdout, this.#process.child.stdin);
    this.#connection = connection;
    connection.onRequest((method, params) =>
      method === "workspace/configuration" ? (params as { items: unknown[] }).items.map(() => settings) : null,
    );
    connection.onNotification("window/showMessage", ({ type, message }: { type: number; message: string }) => {
      if (type === errorMessage) this.#process.fail(cannotLoad(message));
    });
    connection.onNotification("experimental/serverStatus", (status: ServerStatus) => {
      this.#isLoading = !status.quiescent;
      const fault = status.quiescent ? faultIn?.(status) : undefined;
      if (fault !== undefined) this.#process.fail(cannotLoad(fault));
    });
    this.#process.child.once("exit", () => connection.dispose());
    connection.listen();
  }

  get alive(): boolean {
    return this.#process.alive;
  }

  /** One that is lost shows at the next request. */
  notify(method: string, params: object): void {
    if (this.alive) void (async () => this.#connection.sendNotification(method, params))().catch(() => undefined);
  }

  /** `refusal` may make an answer of the server's error. */
  request<T>(method: string, params: object, refusal?: (message: string) => T | undefined): Promise<T> {
    return this.#process.answer(async () => {
      for (; this.alive; await setTimeout(20)) {
        if (this.#isLoading && method !== "initialize") continue;
        try {
          const answer = await this.#connection.sendRequest<T>(method, params);
          if (!this.#isLoading || method === "initialize") return answer;
        } catch (error) {
          // When the connection breaks, the end of the process tells why.
          if (!(error instanceof ResponseError) || isBroken(error.code) || overtaken.includes(error.code)) continue;
          const answer = refusal?.(error.message);
          if (answer !== undefined) return answer;
          throw new CheckerFailure(`failed (${gistOf(error.message)})`);
        }
      }
      throw new CheckerFailure("has ended");
    });
  }
}

function isBroken(code: number): boolean {
  return code >= ErrorCodes.MessageWriteError && code <= ErrorCodes.ConnectionInactive;
}
