import { Observations } from "@rie/files";
import { languages, layoutOf, type Setup } from "@rie/indexer";
import { RieError, series } from "@rie/model";
import type { Layout } from "@rie/typescript";
import { compilerLanguages } from "@rie/typescript";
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
    const layout = await layoutOf(this.#root, { tsconfig: this.#tsconfig, ignore: config.ignore, ...config.limits });
    const isCompiled = [...layout.owners.values()].some(({ listed }) => listed || !layout.listedOnly);
    if (!isCompiled && layout.parsed.files.length === 0) throw this.#noSources(layout);
    this.#known = { layout, config, warnings, maxFileBytes: config.limits.maxFileBytes };
    return this.#known;
  }

  #noSources({ problems }: Layout): RieError {
    const where = this.#tsconfig === undefined ? `${this.#root} holds` : `${this.#tsconfig} includes`;
    // A chosen tsconfig leaves out all but the compiler's own languages.
    const others = this.#tsconfig === undefined ? languages.slice(compilerLanguages.length) : [];
    const known = [compilerLanguages, others]
      .map((list) =>
        series(
          list.map(({ title }) => title),
          "or",
        ),
      )
      .filter(Boolean)
      .join(", ");
    const hint = problems[0] ?? "Check the path. Ignored files, node_modules and build output do not count.";
    return new RieError("no_sources", `${where} no source file in ${known}.`, hint);
  }
}
