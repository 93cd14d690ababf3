import { type Drafts, type Layout, Observations, readLayout } from "@rie/indexer";
import { RieError } from "@rie/model";
import { type Config, configFile, parseConfig } from "./config.ts";

export interface Setup {
  readonly layout: Layout;
  readonly config: Config;
  readonly warnings: readonly string[];
}

/** The repository's settings and layout, read again whenever something that they came from has changed. */
export class SetupSource {
  readonly #root: string;
  readonly #tsconfig: string | undefined;
  #known: { readonly setup: Setup; readonly disk: Observations } | undefined;

  constructor(root: string, tsconfig: string | undefined) {
    this.#root = root;
    this.#tsconfig = tsconfig;
  }

  /** As last read. */
  get fileCount(): number {
    return this.#known?.setup.layout.owners.size ?? 0;
  }

  async current(): Promise<Setup> {
    if (this.#known && !this.#known.disk.changed() && !this.#known.setup.layout.isOutdated()) return this.#known.setup;
    this.#known = undefined;
    const disk = new Observations();
    const { config, warnings } = parseConfig(disk.text(`${this.#root}/${configFile}`));
    const layout = await readLayout(this.#root, { tsconfig: this.#tsconfig, ignore: config.ignore, ...config.limits });
    if (![...layout.owners.values()].some(({ listed }) => listed || !layout.listedOnly)) throw this.#noSources(layout);
    this.#known = { setup: { layout, config, warnings }, disk };
    return this.#known.setup;
  }

  /** The layout as it would be with some files rewritten, added or gone. */
  async layoutWith(drafts: Drafts): Promise<Layout> {
    const { config } = this.#known?.setup ?? (await this.current());
    return readLayout(this.#root, { tsconfig: this.#tsconfig, ignore: config.ignore, ...config.limits, drafts });
  }

  #noSources({ problems }: Layout): RieError {
    const where = this.#tsconfig === undefined ? `${this.#root} holds` : `${this.#tsconfig} includes`;
    const hint = problems[0] ?? "Check the path. Ignored files, node_modules and build output do not count.";
    return new RieError("no_sources", `${where} no TypeScript or JavaScript source file.`, hint);
  }
}
