// When a word of a config means a folder. A name such as `api` is as often a route, a job or a branch.
import type { TextRange } from "@rie/model";
import { isWithin, valueRanges } from "./config-files.ts";
import { isAboutImages } from "./images.ts";

export interface Word {
  readonly start: number;
  readonly text: string;
  /** What stands before it on its line. */
  readonly before: string;
}

/** `module`: a loader is given it, and takes the index of a folder. `folder`: it may be one. */
export type Sense = "module" | "folder" | undefined;

const folderKey =
  /[\w-]*(?:dirs?|director(?:y|ies)|folders?|roots?)|(?:test|python)paths?|cwd|context|CodeUri|baseUrl|include|exclude|files|workspaces|members/;
const moduleKey = /entry(?:Points?)?|entries|input|main|require|setupFiles\w*|globalSetup|globalTeardown/;
const takesFolder =
  /^\s*(?:COPY|ADD)\s|(?:\b(?:cd|mocha|pytest|eslint|mypy|ruff check)|\s(?:-C|--(?:cwd|prefix|dir|watch|recursive))|\btsc (?:-[pb]|--project|--build))[ =]+["']?$/;
const runsModule = /\b(?:node|tsx|ts-node|nodemon)(?: +(?:--?[\w-]+=\S+|(?:-r|--require|--import) \S+|--inspect))* +$/;
const otherName = /\b(?:path|url|route|name|image|branch|ref|source|destination)["']?[ \t]*:[ \t]*["']?$/i;

export function senseReader(from: string, source: string): (word: Word) => Sense {
  const [folders, modules] = [valueRanges(source, folderKey), valueRanges(source, moduleKey)];
  return ({ start, text, before }) => {
    const isValueOf = (ranges: readonly TextRange[]): boolean =>
      isWithin(ranges, start) &&
      /(?:["'[,=:]|^\s*-)\s*$/.test(before) &&
      /^(?:["'\],]|[ \t]*(?:\r?\n|$))/.test(source.slice(start + text.length, start + text.length + 40));
    if (!/\w/.test(text) || (text.startsWith("/") && !(isAboutImages(from) && /^\/.+\/./.test(text)))) return undefined;
    if (runsModule.test(before) || (text.includes("/") && isValueOf(modules))) return "module";
    const isPath = text.includes("/") && (text.startsWith(".") || !otherName.test(before) || from.includes("tsconfig"));
    return isPath || takesFolder.test(before) || isValueOf(folders) ? "folder" : undefined;
  };
}
