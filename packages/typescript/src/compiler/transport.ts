import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import path from "node:path";
import { endWithParent, exists } from "@rie/files";
import { anyOf, isCompilerSource, RieError } from "@rie/model";
import type { AsyncTransport, AsyncTransportResponse } from "typescript/async/transport";
import { encodeRequest, FrameReader } from "./frames.ts";

/** A question about a type names no file, but follows one that did. */
const mostRecentRequests = 16;

interface Waiter {
  readonly request: Uint8Array;
  readonly resolve: (payload: Buffer) => void;
  readonly reject: (error: Error) => void;
}

/**
 * Owns the compiler's process. The stock client sends trees as base64 inside JSON, and waits for ever on a process
 * that has died. This one pipelines requests over the binary protocol, and fails them all when the process ends.
 */
export class CompilerTransport implements AsyncTransport {
  readonly caseSensitive: boolean;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<void>;
  readonly #waiters: Waiter[] = [];
  readonly #recent: Uint8Array[] = [];
  readonly #root: string;
  #failure: RieError | undefined;
  #stderr = "";

  constructor(root: string, environment: Readonly<Record<string, string>>) {
    refuseNetworkPath(root);
    this.#root = root;
    this.caseSensitive = isCaseSensitive(root);
    // The only code that it is ever told to run is RIE's converter of components.
    const args = ["--api", "--runExternalCode", "--cwd", root, `--useCaseSensitiveFileNames=${this.caseSensitive}`];
    this.#child = spawn(compilerPath(), args, { windowsHide: true, env: { ...environment, ...process.env } });
    // It exits when its stdin closes, but notices that only between requests.
    endWithParent(this.#child);
    const frames = new FrameReader((ok, payload) => {
      const waiter = this.#waiters.shift();
      // A reply can still come after `close`, which needs the handles until the process has ended.
      if (this.#waiters.length === 0 && this.alive) this.#keepAlive(false);
      if (ok) waiter?.resolve(payload);
      else waiter?.reject(compilerFailure(`reported an error: ${firstLine(payload.toString())}`));
    });
    this.#child.stdout.on("data", (chunk: Buffer) => frames.push(chunk));
    this.#child.stderr.on("data", (chunk: Buffer) => {
      this.#stderr ||= firstLine(chunk.toString());
    });
    // A write to a dead process fails too, but `close` says why it died.
    this.#child.stdin.on("error", () => this.#child.kill("SIGKILL"));
    this.#exited = new Promise((resolve) => {
      const end = (cause: string): void => {
        this.#fail(compilerFailure(`${cause}${this.#stderr && `: ${this.#stderr}`}`));
        resolve();
      };
      this.#child.once("error", (error) => end(`could not start (${error.message})`));
      this.#child.once("close", (code, signal) => end(signal ? `was ended by ${signal}` : `exited with code ${code}`));
    });
  }

  get alive(): boolean {
    return this.#failure === undefined;
  }

  /** The sources that the oldest open request names, or else the latest request that named any. */
  busyWith(): string[] {
    const path = new RegExp(`${anyOf([`${this.#root}/`])}([^"\\\\]+)"`, "gi");
    const named = (request: Uint8Array | undefined): string[] =>
      Array.from(
        Buffer.from(request ?? [])
          .toString()
          .matchAll(path),
        ([, file = ""]) => file,
      ).filter(isCompilerSource);
    const requests = this.#waiters.length > 0 ? [this.#waiters[0]?.request, ...this.#recent.toReversed()] : [];
    return [...new Set(requests.map(named).find((files) => files.length > 0))];
  }

  async request(method: string, payload: string): Promise<AsyncTransportResponse<string>> {
    const reply = await this.send(method, Buffer.from(payload));
    return { value: reply.toString(), bytesSent: payload.length, bytesReceived: reply.length };
  }

  async requestBinary(method: string, payload: Uint8Array): Promise<AsyncTransportResponse<Uint8Array>> {
    const reply = await this.send(method, payload);
    return { value: reply, bytesSent: payload.length, bytesReceived: reply.length };
  }

  /** The compiler holds nothing worth saving, so it is killed. Waiting requests fail with `reason`. */
  close(reason = new RieError("closed", "The repository was closed.", "Open it again.")): Promise<void> {
    this.#fail(reason);
    this.#keepAlive(true);
    this.#child.kill("SIGKILL");
    return this.#exited;
  }

  send(method: string, payload: Uint8Array): Promise<Buffer> {
    if (this.#failure) return Promise.reject(this.#failure);
    if (this.#recent.push(payload) > mostRecentRequests) this.#recent.shift();
    return new Promise((resolve, reject) => {
      if (this.#waiters.push({ request: payload, resolve, reject }) === 1) this.#keepAlive(true);
      this.#child.stdin.write(encodeRequest(method, payload));
    });
  }

  /** An idle compiler must not keep a program from ending. */
  #keepAlive(busy: boolean): void {
    const { stdin, stdout, stderr } = this.#child;
    for (const handle of [this.#child, stdin, stdout, stderr] as unknown[] as Socket[]) {
      if (busy) handle.ref();
      else handle.unref();
    }
  }

  #fail(failure: RieError): void {
    this.#failure ??= failure;
    for (const waiter of this.#waiters.splice(0)) waiter.reject(this.#failure);
  }
}

function compilerPath(): string {
  const name = `@typescript/typescript-${process.platform}-${process.arch}`;
  try {
    const fromTypeScript = createRequire(createRequire(import.meta.url).resolve("typescript/package.json"));
    const home = path.dirname(fromTypeScript.resolve(`${name}/package.json`));
    return path.join(home, "lib", process.platform === "win32" ? "tsc.exe" : "tsc");
  } catch (cause) {
    const hint = "Install RIE again, with optional dependencies.";
    throw new RieError("unsupported_environment", `The native compiler, ${name}, is not installed.`, hint, { cause });
  }
}

/** Its API would only say of each file that it is not there. A mapped drive's real path is such a path too. */
function refuseNetworkPath(root: string): void {
  if (!/^[\\/]{2}/.test(root)) return;
  throw new RieError(
    "unsupported_environment",
    `${root} is a network path, which the TypeScript compiler does not read.`,
    "Work in a copy on a local disk, or for a folder of WSL, run RIE inside WSL.",
  );
}

function isCaseSensitive(root: string): boolean {
  const swapped = root.replace(/[a-z]/gi, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));
  return process.platform !== "win32" && (swapped === root || !exists(swapped));
}

function compilerFailure(cause: string): RieError {
  return new RieError("compiler_failed", `The TypeScript compiler ${cause}.`, "Ask again, which starts a new one.");
}

function firstLine(text: string): string {
  return text.trim().split("\n", 1)[0]?.slice(0, 300) ?? "";
}
