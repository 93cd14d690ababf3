// From the text that names some files to the links that lead there.
import path from "node:path";
import {
  ancestorsOf,
  anyOf,
  directoryOf,
  type Link,
  type LinkKind,
  memoize,
  memoizeWeak,
  type Spelling,
  withoutExtension,
} from "@rie/model";
import picomatch from "picomatch";
import type { Facts } from "../plugin.ts";

/** A path or a pattern in a file. */
export interface Written extends Omit<Spelling, "range" | "form"> {
  readonly from: string;
  readonly start: number;
  /** Where several strings make up the path, the text is shorter than its range. */
  readonly end?: number | undefined;
  /** With `any` for each part that is computed. */
  readonly text: string;
}

/** Stands for a part of a path that is known only at run time. */
export const any = "\0";

const mostMatches = 10_000;

export function linkTo(
  facts: Facts,
  written: Written,
  to: string,
  kind: LinkKind,
  form: Spelling["form"] = "path",
): Link {
  const { from, start, text, end = start + text.length, ...anchor } = written;
  return { from, to, kind, line: facts.lines(from).lineAt(start), spelling: { range: [start, end], form, ...anchor } };
}

/** Where a text leads, whether anything is there or not. Nothing, if it leaves the root. */
export function placeOf({ from, base, via = "", text }: Omit<Written, "start">): string | undefined {
  const place = path.posix.join(base ?? path.posix.join(directoryOf(from), via), text).replace(/\/$/, "");
  if (/^(?:\.\.(?:\/|$)|\/)/.test(place)) return undefined;
  return place === "." ? "" : place;
}

const endings = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".vue", ".json"];

/** The file at a place, or the source that is compiled to that name. */
export function fileAt({ has }: Facts, place: string | undefined): string | undefined {
  if (place === undefined || has(place)) return place;
  return /\.[cm]?jsx?$/.test(place)
    ? endings
        .slice(0, 4)
        .map((one) => withoutExtension(place) + one)
        .find(has)
    : undefined;
}

/** The same for a path that may lack its ending. */
export function moduleAt(facts: Facts, place: string | undefined): string | undefined {
  return place === undefined ? undefined : (fileAt(facts, place) ?? endings.map((one) => place + one).find(facts.has));
}

export function filesBelow(facts: Facts, folder: string): readonly string[] {
  return foldersOf(facts).get(folder) ?? [];
}

const foldersOf = memoizeWeak(({ files }: Facts) => {
  const folders = new Map<string, string[]>();
  for (const file of files)
    for (const folder of ancestorsOf(file)) if (!folders.get(folder)?.push(file)) folders.set(folder, [file]);
  return folders;
});

export function isPattern(text: string): boolean {
  return /[*\0]|\{[^}]*,|[@+?!]\(/.test(text);
}

/** The folders before the first part that varies, and the rest. */
export function splitPattern(text: string): [folder: string, rest: string] {
  const slash = text.lastIndexOf("/", text.search(/[*\0{?]|[@+!]\(|$/));
  return [text.slice(0, Math.max(0, slash)), text.slice(slash + 1)];
}

/** The links of a glob, or of a path with computed parts. */
export function patternLinks(facts: Facts, written: Written, kind: LinkKind): Link[] {
  const [folder, rest] = splitPattern(written.text);
  const isNear = ancestorsOf(written.from).includes(placeOf({ ...written, text: folder }) ?? "");
  // Where several strings make up the path, the range takes in what parts them.
  const raw = facts.text(written.from)?.slice(written.start, written.end ?? written.start + written.text.length) ?? "";
  const steps = folder.split("/").map((step) => anyOf([step]));
  const length = new RegExp(`^${steps.join(`(?:/|["'\`]\\s*[,/]\\s*["'\`])`)}`).exec(raw)?.[0].length ?? 0;
  const matches = rest.includes(any) ? computedMatcher(rest, isNear) : globMatcher(rest);
  return folderLinks(facts, { ...written, text: folder, end: written.start + length }, kind, matches);
}

/** To the files below a folder whose path from there `matches`. */
export function folderLinks(
  facts: Facts,
  written: Written,
  kind: LinkKind,
  matches: (path: string) => boolean,
): Link[] {
  const folder = placeOf(written);
  if (folder === undefined) return [];
  const found = filesBelow(facts, folder).filter((file) => matches(file.slice(folder === "" ? 0 : folder.length + 1)));
  if (found.length > mostMatches)
    facts.report(
      `A pattern in ${written.from} matches more than ${mostMatches} files, and the rest count as not loaded. Narrow it, or add its folder to "ignore" in rie.config.json.`,
    );
  return found.slice(0, mostMatches).map((to) => linkTo(facts, written, to, kind, "pattern"));
}

/** A glob for the output of a build means its sources too. One with very many stars could take for ever, and matches all. */
export const globMatcher = memoize((glob: string): ((path: string) => boolean) => {
  if (glob === "" || glob.split(/\*+/).length > 7) return () => true;
  const matches = picomatch(glob);
  return (file) => matches(file) || matches(file.replace(/\.([cm]?)tsx?$/, ".$1js"));
}, 500);

/** Around the loader itself, a computed part is taken for one name. Below a folder of its own it may be a path. */
function computedMatcher(rest: string, isNear: boolean): (path: string) => boolean {
  const parts = withoutExtension(rest).split(/\0+/).slice(0, 5);
  const source = parts.map((part) => anyOf([part])).join(isNear ? "[^/]*" : ".*");
  const script = "(?:/index)?\\.[cm]?[jt]sx?";
  const pattern = new RegExp(`^${source}${withoutExtension(rest) === rest ? `(?:${script}|\\.json)?` : script}$`);
  return (file) => pattern.test(file);
}

/** Whether a folder holds a whole package, or all of its code. Who names it serves, builds or lints that, and loads none of it. */
export function isWhole(facts: Facts, folder: string): boolean {
  return (
    folder === "" ||
    homeOf(facts, `${folder}/_`) === folder ||
    /(?:^|\/)(?:src|source|lib|app|apps|packages)$/.test(folder)
  );
}

/** The folder of the nearest manifest, from which commands are run. */
export function homeOf({ has }: Facts, file: string): string {
  const manifests = ["package.json", "deno.json", "pyproject.toml", "setup.py", "Cargo.toml", "go.mod"];
  return ancestorsOf(file).find((folder) => manifests.some((name) => has(path.posix.join(folder, name)))) ?? "";
}

/** Each source with a name of some kind whose text has a sign of being worth a closer look. */
export function* textsOf(facts: Facts, name: RegExp, sign: RegExp): Iterable<[file: string, text: string]> {
  for (const file of facts.files) {
    const text = name.test(file) ? facts.text(file) : undefined;
    if (text !== undefined && sign.test(text)) yield [file, text];
  }
}
