import { createHash } from "node:crypto";
import path from "node:path";
import { type AgentConnection, type ConnectionOptions, openAgentConnection, realPath } from "@rie/engine/internal";
import { pathBelow } from "@rie/files";
import { chooseRoot, type Start } from "./choose-root.ts";

/** An open root, and the calls that it has yet to answer. */
interface Open {
  readonly root: string;
  readonly connection: Promise<AgentConnection>;
  readonly calls: Set<Promise<unknown>>;
}

/** Keeps one connection open, to the root that the client works in now. */
export class Connections {
  readonly #start: Start;
  readonly #options: ConnectionOptions;
  #choice: { readonly clientRoots: string; readonly root: string };
  #open: Open | undefined;
  readonly #closing = new Map<Open, Promise<unknown>>();

  constructor(start: Start, options: ConnectionOptions) {
    this.#start = start;
    this.#options = options;
    this.#choice = { clientRoots: "[]", root: chooseRoot(start, []) };
  }

  /** The choice stands while the client's roots do, so that a worktree which is removed gives an error. */
  follow(folders: readonly string[]): void {
    const clientRoots = JSON.stringify(folders);
    if (clientRoots !== this.#choice.clientRoots)
      this.#choice = { clientRoots, root: chooseRoot(this.#start, folders) };
  }

  /** The work ends in the root that it began in, even if the client moves meanwhile. */
  async use<T>(work: (connection: AgentConnection) => T | Promise<T>): Promise<T> {
    const open = this.#current();
    const call = open.connection.then(work, (error: unknown) => {
      // The next call tries again.
      if (this.#open === open) this.#open = undefined;
      throw error;
    });
    open.calls.add(call);
    return call.finally(() => open.calls.delete(call));
  }

  /** Calls in progress fail. */
  async close(): Promise<void> {
    const all = [...this.#closing.keys(), ...(this.#open ? [this.#open] : [])];
    await Promise.allSettled([...all.map(close), ...this.#closing.values()]);
  }

  #current(): Open {
    const { root } = this.#choice;
    const old = this.#open;
    if (old?.root === root) return old;
    if (old) {
      const closed = Promise.allSettled(old.calls).then(() => close(old));
      this.#closing.set(
        old,
        Promise.allSettled([closed]).then(() => this.#closing.delete(old)),
      );
    }
    this.#open = { root, connection: openAgentConnection(root, this.#optionsIn(root)), calls: new Set() };
    return this.#open;
  }

  /** Paths inside the root move with it. Two roots never share a state directory, which holds edits to undo. */
  #optionsIn(root: string): ConnectionOptions {
    const home = this.#start.root;
    if (root === home) return this.#options;
    const { tsconfig, stateDir } = this.#options;
    const fromHome = (place: string): string | undefined => pathBelow(home, realPath(path.resolve(home, place)));
    const name = createHash("sha256").update(root).digest("hex").slice(0, 16);
    return {
      ...this.#options,
      tsconfig: tsconfig && (fromHome(tsconfig) ?? path.resolve(home, tsconfig)),
      stateDir: stateDir && (fromHome(stateDir) ?? path.resolve(home, stateDir, "roots", name)),
    };
  }
}

async function close({ connection }: Open): Promise<void> {
  await (await connection).close();
}
