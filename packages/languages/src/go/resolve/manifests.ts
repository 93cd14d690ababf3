import path from "node:path";
import { directoryOf } from "@rie/model";

/** A go.mod or a go.work. Folders are relative to the root. */
export interface Manifest {
  readonly home: string;
  readonly module: string | undefined;
  /** Versions by module path. */
  readonly requires: ReadonlyMap<string, string>;
  readonly replaces: readonly Replacement[];
  readonly uses: readonly string[];
}

export interface Replacement {
  readonly module: string;
  readonly version: string | undefined;
  /** Nothing when another published module takes its place. */
  readonly folder: string | undefined;
}

export function readManifest(file: string, text: string): Manifest {
  const home = directoryOf(file);
  const folderOf = (written: string): string => {
    const slashed = written.replace(/\\+/g, "/");
    return /^(?:\w:)?\//.test(slashed) ? slashed : path.posix.join(home, slashed).replace(/^\.\/?$|\/$/, "");
  };
  const all = directivesOf(text);
  const given = (verb: string): string[][] => all.flatMap(([first, ...rest]) => (first === verb ? [rest] : []));
  return {
    home,
    module: given("module")[0]?.[0],
    requires: new Map(given("require").map(([module = "", version = ""]) => [module, version])),
    replaces: given("replace").map(([module = "", ...rest]) => {
      const to = rest[rest.indexOf("=>") + 1] ?? "";
      const isLocal = /^(?:\.\.?(?:[/\\]|$)|(?:\w:)?[/\\])/.test(to);
      return { module, version: rest[0] === "=>" ? undefined : rest[0], folder: isLocal ? folderOf(to) : undefined };
    }),
    uses: given("use").map(([folder = ""]) => folderOf(folder)),
  };
}

/** Each as its words, with the verb of its block put first. */
function directivesOf(text: string): string[][] {
  const directives: string[][] = [];
  let block: string[] = [];
  for (const line of text.split("\n")) {
    const words = wordsIn(line);
    if (words.at(-1) === "(") block = words.slice(0, 1);
    else if (words.at(-1) === ")") block = [];
    else if (words.length > 0) directives.push([...block, ...words]);
  }
  return directives;
}

const verb = /^(?:module|go|toolchain|godebug|require|replace|exclude|retract|tool|ignore|use)$/;

/** The first line that starts no directive, or that opens a block which is not closed. */
export function faultyLineOf(text: string): number | undefined {
  let opened: number | undefined;
  for (const [at, words] of text.split("\n").map(wordsIn).entries()) {
    if (opened === undefined && words[0] !== undefined && !verb.test(words[0])) return at + 1;
    if (words.at(-1) === "(" && opened !== undefined) break;
    if (words.at(-1) === "(") opened = at + 1;
    else if (words.at(-1) === ")") opened = undefined;
  }
  return opened;
}

function wordsIn(line: string): string[] {
  return (line.match(/\/\/.*|"[^"]*"|`[^`]*`|=>|[()]|(?:(?!\/\/|=>)[^\s()])+/g) ?? [])
    .filter((word) => !word.startsWith("//"))
    .map((word) => word.replace(/^["`]|["`]$/g, ""));
}
