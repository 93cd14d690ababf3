import path from "node:path";
import type { Embeddings } from "@rie/search";

const retryMs = 60_000;

/** Holds the embeddings that the settings ask for. Nothing of them is loaded unless they do. */
export class EmbeddingsSlot {
  readonly #root: string;
  readonly #wanted: boolean | undefined;
  #held: { readonly choice: string | true; readonly since: number; readonly opened: Embeddings | string } | undefined;

  constructor(root: string, wanted: boolean | undefined) {
    this.#wanted = wanted;
    this.#root = root;
  }

  /** `setting` is a model's folder, or true for the default model. */
  async get(
    setting: string | boolean,
    stateDirectory: () => string,
    notes: Set<string>,
  ): Promise<Embeddings | undefined> {
    const choice = this.#wanted === undefined ? setting : this.#wanted && (setting || true);
    const held = this.#held;
    if (held && (held.choice !== choice || (typeof held.opened === "string" && Date.now() - held.since > retryMs)))
      await this.close();
    if (choice === false) return undefined;
    if (!this.#held) {
      const { Embeddings } = await import("@rie/search");
      const folder = choice === true ? undefined : path.resolve(this.#root, choice);
      const opened = await Embeddings.open({ folder, mayDownload: this.#wanted === true }, stateDirectory());
      this.#held = { choice, since: Date.now(), opened };
    }
    const { opened } = this.#held;
    if (typeof opened !== "string") return opened;
    notes.add(`Only keywords are used: ${opened}.`);
    return undefined;
  }

  async close(): Promise<void> {
    const opened = this.#held?.opened;
    this.#held = undefined;
    if (typeof opened === "object") await opened.close();
  }
}
