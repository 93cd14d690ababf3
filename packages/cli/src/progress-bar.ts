const width = 24;
const intervalMs = 80;

/** One line on a terminal's stderr. Work that ends quickly shows none. */
export class ProgressBar {
  readonly #enabled: boolean;
  #drawnAt = Date.now() + 200;
  #visible = false;

  constructor(wanted: boolean) {
    this.#enabled = wanted && process.stderr.isTTY && process.env.TERM !== "dumb";
  }

  show(label: string, done: number, total: number): void {
    if (!this.#enabled || (done > 0 && Date.now() - this.#drawnAt < intervalMs)) return;
    const filled = Math.round((width * done) / Math.max(1, total));
    const line =
      total === 0 ? `${label}…` : `${label} ${"█".repeat(filled)}${"░".repeat(width - filled)} ${done}/${total}`;
    process.stderr.write(`\r\u001b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
    this.#drawnAt = Date.now();
    this.#visible = true;
  }

  clear(): void {
    if (this.#visible) process.stderr.write("\r\u001b[K");
    this.#visible = false;
  }
}
