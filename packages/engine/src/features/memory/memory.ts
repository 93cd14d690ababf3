import path from "node:path";
import { toSlashes } from "@rie/model";
import type { Config } from "../../session/settings/config.ts";
import type { StateFile } from "../../session/storage/state-file.ts";
import type { Workspace } from "../../session/workspace.ts";
import { Breaker } from "./guard/breaker.ts";
import { ToldNotes } from "./told-notes.ts";
import { Recorder } from "./usage/recorder.ts";

/** What outlives a call: state.db, and the counts of one connection. */
export class Memory {
  readonly root: string;
  /** Names the choice of files that are indexed. */
  readonly scope: string;
  readonly state: StateFile;
  readonly recorder: Recorder;
  readonly config: () => Config;
  /** Only a server has them. Any other caller gets every note with every answer. */
  readonly told: ToldNotes | undefined;
  #breaker: Breaker | undefined;

  /** `server` tells whether it serves an agent, whose calls belong together. */
  constructor({ root, tsconfig, state, config }: Workspace, server: boolean) {
    this.root = root;
    this.scope = tsconfig === undefined ? "" : toSlashes(path.relative(root, tsconfig));
    this.state = state;
    this.recorder = new Recorder(this.state, server, () => config().telemetry);
    this.config = config;
    this.told = server ? new ToldNotes() : undefined;
    this.#breaker = server ? new Breaker() : undefined;
  }

  /** Only a server has one, and only while it offers `reset`. */
  get breaker(): Breaker | undefined {
    return this.#breaker && this.config().tools.memory ? this.#breaker : undefined;
  }

  reset(): void {
    this.#breaker &&= new Breaker();
    this.told?.clear();
    this.recorder.restart();
  }

  close(): void {
    this.recorder.close();
  }
}
