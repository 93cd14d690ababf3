import { Observations } from "@rie/files";
import { checkHasSources, layoutOf, type Setup } from "@rie/indexer";
import { type Config, configFile } from "./config.ts";
import { parseConfig } from "./parse-config.ts";

interface Settings {
  readonly config: Config;
  readonly warnings: readonly string[];
}

/** The repository's settings and layout, read again whenever something that they came from has changed. */
export class SetupSource {
  readonly #root: string;
  readonly #tsconfig: string | undefined;
  #settings: { readonly settings: Settings; readonly disk: Observations } | undefined;
  #known: (Setup & Settings) | undefined;

  constructor(root: string, tsconfig: string | undefined) {
    this.#root = root;
    this.#tsconfig = tsconfig;
  }

  /** As last read. */
  get fileCount(): number {
    return this.#known?.layout.owners.size ?? 0;
  }

  settings(): Settings {
    if (!this.#settings || this.#settings.disk.changed()) {
      const disk = new Observations();
      const text = disk.text(`${this.#root}/${configFile}`);
      const settings = parseConfig(text);
      // It would be read on Windows and macOS, and silently not here.
      for (const { name } of text === undefined ? (disk.entries(this.#root) ?? []) : [])
        if (name !== configFile && name.toLowerCase() === configFile)
          settings.warnings.push(`${name} is not read. Name it ${configFile}.`);
      this.#settings = { settings, disk };
    }
    return this.#settings.settings;
  }

  async current(): Promise<Setup> {
    const { config, warnings } = this.settings();
    if (this.#known?.config === config && !this.#known.layout.isOutdated()) return this.#known;
    this.#known = undefined;
    const layout = await layoutOf(this.#root, {
      tsconfig: this.#tsconfig,
      ignore: config.ignore,
      aliases: config.aliases,
      ...config.limits,
    });
    checkHasSources(layout, this.#tsconfig);
    this.#known = { layout, config, warnings, maxFileBytes: config.limits.maxFileBytes };
    return this.#known;
  }
}
