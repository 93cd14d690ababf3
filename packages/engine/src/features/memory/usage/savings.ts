import type { Shown } from "../shown.ts";

/**
 * What a connection has saved against reading files whole, in characters. A file would have been read once, so its
 * length counts once, and all that is served of it later is taken off again.
 */
export class Savings {
  readonly #files = new Map<string, { readonly length: number; readonly saved: number }>();

  /** How an answer changes each shown file's saving. Its characters are shared out by the files' lengths. */
  after(shown: readonly Shown[], characters: number): Map<string, number> {
    const lengths = new Map(shown.map(({ file, insteadOf }) => [file, insteadOf]));
    const replaces = [...lengths.values()].every((length) => length !== undefined);
    const weightOf = (length: number | undefined): number => (replaces ? (length ?? 0) + 1 : 1);
    const whole = [...lengths.values()].reduce((sum: number, length) => sum + weightOf(length), 0);
    const changes = new Map<string, number>();
    for (const [file, length] of lengths) {
      const served = Math.round((characters * weightOf(length)) / whole);
      const known = this.#files.get(file);
      const account = length === undefined || length === known?.length ? known : { length, saved: length };
      const saved = Math.max(0, (account?.saved ?? 0) - served);
      if (account) this.#files.set(file, { ...account, saved });
      changes.set(file, account === known ? saved - (known?.saved ?? 0) : saved);
    }
    return changes;
  }
}
