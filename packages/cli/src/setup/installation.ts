import fs from "node:fs";
import path from "node:path";
import { findRoot, languages } from "@rie/engine/internal";
import { pathBelow } from "@rie/files";
import { toSlashes } from "@rie/model";
import { shellWord } from "../style.ts";

export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
}

/** Where a client starts a server: in the root, in any folder below it, or anywhere but with a variable for the root. */
export type Start = "root" | "below" | { readonly variable: string };

/** The command's script, as installed from a tarball or a registry, and from git. */
const specifiers = ["@rie/cli/bin/rie.js", "rie/packages/cli/bin/rie.js"];

/** How to start RIE from a project. It goes through Node, since npm's own launchers need a shell on Windows. */
export class Installation {
  /** Then no config needs an absolute path. */
  readonly isInProject: boolean;
  readonly #root: string;
  readonly #script: string;

  /** The project's own copy comes before the one that is running, since the whole team has it. `top` is its checkout. */
  constructor(root: string, top: string, running: string) {
    const own = foldersUpTo(root, top)
      .flatMap((folder) => specifiers.map((specifier) => path.join(folder, "node_modules", specifier)))
      .find((script) => fs.existsSync(script));
    this.#root = root;
    this.#script = own ?? withoutVersion(fs.realpathSync.native(running));
    this.isInProject = pathBelow(top, this.#script) !== undefined;
  }

  /** Whether it lies in the cache of `npx` or its like, which may be cleared at any time. */
  get isPassing(): boolean {
    return /\/(?:_npx|dlx|bunx-[^/]*)\//.test(toSlashes(this.#script));
  }

  /** Whether a client that starts the server below the root can get a command that works there. */
  get startsBelow(): boolean {
    return !this.isInProject || this.#specifier() !== undefined;
  }

  /** It works from any folder of this machine. */
  get anywhere(): Launch {
    return { command: process.execPath, args: [this.#script, "mcp", "--root", this.#root] };
  }

  server(start: Start): Launch {
    if (!this.isInProject) return this.anywhere;
    const script = this.#fromRoot();
    const node = (...args: string[]): Launch => ({ command: "node", args });
    if (typeof start === "object") return node(`${start.variable}/${script}`, "mcp", "--root", start.variable);
    const specifier = this.#specifier();
    if (start === "below" && specifier) return node("--eval", `import('${specifier}')`, "mcp");
    return findRoot(this.#root, languages) === this.#root ? node(script, "mcp") : node(script, "mcp", "--root", ".");
  }

  /** For a POSIX shell, which git brings to Windows. `root` is that shell's word for the root. */
  shellLine(words: string, root: string): string {
    const start = this.isInProject
      ? `node ${root}/${shellWord(this.#fromRoot())}`
      : [process.execPath, this.#script].map((file) => shellWord(toSlashes(file))).join(" ");
    return `${start} ${words} --root ${root}`;
  }

  /** Node looks for a package upwards from the folder that it starts in, and RIE for the root. Both must end at this one. */
  #specifier(): string | undefined {
    if (findRoot(this.#root, languages) !== this.#root) return undefined;
    return specifiers.find((specifier) => this.#fromRoot() === `node_modules/${specifier}`);
  }

  #fromRoot(): string {
    return toSlashes(path.relative(this.#root, this.#script));
  }
}

function foldersUpTo(folder: string, top: string): string[] {
  return pathBelow(top, folder) ? [folder, ...foldersUpTo(path.dirname(folder), top)] : [folder];
}

/** pnpm keeps a package in a folder that is named for its version, and links it from a place that outlasts an update. */
function withoutVersion(script: string): string {
  const [, modules, specifier] = /^(.*)\/\.pnpm\/[^/]+\/node_modules\/(.+)$/.exec(toSlashes(script)) ?? [];
  if (!modules || !specifier) return script;
  const homes = [modules, `${modules}/node_modules`, `${process.cwd()}/node_modules`];
  const links = homes.map((home) => path.join(home, specifier));
  return links.find((link) => fs.existsSync(link) && fs.realpathSync.native(link) === script) ?? script;
}
