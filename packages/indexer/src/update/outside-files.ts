import { absolute, hashOf, Observations } from "@rie/files";
import type { ProjectLayout } from "@rie/typescript";

/** Watches the code that the compiler reads, or looks for, but that the scan does not see: generated files, say. */
export class OutsideFiles {
  readonly paths: readonly string[];
  /** Covers the content of those that exist. */
  readonly fingerprint: string;
  readonly #disk = new Observations();

  constructor({ root, owners }: ProjectLayout, paths: readonly string[]) {
    this.paths = paths;
    const present = paths.flatMap((path) => {
      const text = owners.has(path) ? undefined : this.#disk.text(absolute(root, path));
      return text === undefined ? [] : [path, hashOf(text)];
    });
    this.fingerprint = hashOf(present.join("\n"));
  }

  changed(): boolean {
    return this.#disk.changed();
  }
}
