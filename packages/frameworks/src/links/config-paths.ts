import path from "node:path";
import { baseNameOf, directoryOf, isCompilerSource, type Link, type LinkKind, withoutExtension } from "@rie/model";
import { definePlugin, type Facts } from "../plugin.ts";
import {
  isCommands,
  isConfig,
  isInventory,
  isLinterConfig,
  isLookedAt,
  isWithin,
  listingRanges,
} from "./config-files.ts";
import { copiedNames, imageRoots, isAboutImages } from "./images.ts";
import { type Sense, senseReader, type Word } from "./named-folders.ts";
import { classLink, handlerLink, moduleLink } from "./named-symbols.ts";
import { codeBefore, stringsIn } from "./strings.ts";
import {
  fileAt,
  filesBelow,
  homeOf,
  isPattern,
  isWhole,
  linkTo,
  moduleAt,
  patternLinks,
  placeOf,
  splitPattern,
  type Written,
} from "./targets.ts";

/** One rule for all tools: a word of a config that leads to a file is a link. */
export const configPaths = definePlugin({
  name: "Paths in configs",
  *links(facts) {
    for (const from of facts.files.filter(isConfig)) {
      const text = facts.text(from) ?? "";
      if (text.length <= mostCharacters) yield* linksIn(facts, from, text);
    }
  },
});

/** Anything longer is data. */
export const mostCharacters = 300_000;

function* linksIn(facts: Facts, from: string, text: string): Iterable<Link> {
  const listed = isInventory(from) ? [[0, text.length] as const] : listingRanges(from, text);
  const folders = [...text.matchAll(workingFolder)].map(({ 0: whole, 1: name = "", index }) => ({
    name,
    index,
    end: index + whole.length,
  }));
  const config: Config = { from, home: homeOf(facts, from), folders };
  const senseOf = senseReader(from, text);
  const copied = copiedNames(facts, from, text);
  yield* copied;
  for (const { start, text: word } of wordsIn(from, text)) {
    const before = lineBefore(text, start);
    const sense = senseOf({ start, text: word, before });
    if (!sense && !/[./:]/.test(word) && !/\s-[mA] +$/.test(before)) continue;
    if (copied.some(({ spelling }) => spelling?.range[1] === start + word.length)) continue;
    const links = firstLinks(facts, config, { start, text: word, before }, sense);
    if (links.length === 0) continue;
    const isKey = /^["']:/.test(text.slice(start + word.length, start + word.length + 2));
    // Such a key is the name under which a file is offered or built, and stays when the file moves.
    if (isKey && (!/\.\w+$/.test(word) || (word.startsWith("./") && text.includes('"exports"')))) continue;
    const isIdle = word.startsWith("!") || isKey || isLookedAt(before) || isWithin(listed, start);
    for (const link of links) {
      if (link.kind === "listing") yield { ...link, isNeeded: !isIdle && !isPattern(word) };
      else if (!isIdle && isLoadable(facts, link.to)) yield link;
      // One file is enough for a pattern to follow its folder.
      else if (link.spelling?.form !== "pattern" || link === links.at(-1)) yield { ...link, kind: "listing" };
    }
  }
}

export function lineBefore(text: string, offset: number): string {
  const lead = text.slice(Math.max(0, offset - 300), offset);
  return lead.slice(lead.lastIndexOf("\n") + 1);
}

interface Config {
  readonly from: string;
  readonly home: string;
  /** Those that it names as where a command runs. */
  readonly folders: readonly { readonly name: string; readonly index: number; readonly end: number }[];
}

const rootPrefix =
  /^!?(?:(?:<rootDir>|\$\{\{?[^}]*\}\}?|\$\w+|\{\w+Root\}|[~@]{1,2}|\/(?:usr\/src\/)?(?:app|code))?\/)?/;

/** From the first folder that a word leads anywhere from. */
function firstLinks(facts: Facts, config: Config, word: Word, sense: Sense): Link[] {
  const { from } = config;
  const inImage = isAboutImages(from) ? imageRoots(facts).find((root) => word.text.startsWith(root)) : undefined;
  const prefix = inImage ?? rootPrefix.exec(word.text)?.[0] ?? "";
  // A package cannot offer what lies outside it, though a script of it may run that.
  const isOffered = baseNameOf(from) === "package.json" && word.before.endsWith('"');
  const isConfined = isOffered || /^[/~@]/.test(prefix);
  const named = { from, start: word.start + prefix.length, text: word.text.slice(prefix.length), isConfined };
  for (const base of new Set(basesOf(config, word, prefix))) {
    const links = linksOfWord(facts, { ...named, base }, word.before, sense);
    if (links.length > 0) return links;
  }
  return [];
}

/** Likeliest first. Nothing stands for the config's own folder, wherever it is moved. */
function basesOf(
  { from, home, folders }: Config,
  { start, text, before }: Word,
  prefix: string,
): (string | undefined)[] {
  const earlier = folders.filter(({ end }) => end <= start).reverse();
  const within = ({ name }: { name: string }): string[] =>
    [directoryOf(from), ""].flatMap((base) => placeOf({ from, base, text: name }) ?? []);
  // A project of a monorepo may count from the root, but a package does not.
  const isLocal = /(?:^|\/)(?:package|[jt]sconfig.*)\.json$/.test(from) || isCompilerSource(from);
  return [
    ...earlier.filter(({ index }) => index >= start - before.length).flatMap(within),
    prefix.includes("/") || isCommands(from) ? directoryOf(from) : undefined,
    home,
    ...[...earlier, ...folders.filter(({ index }) => index > start)].slice(0, 8).flatMap(within),
    ...(/^[~@]/.test(prefix) ? ["src", "app"].map((top) => path.posix.join(home, top)) : []),
    ...(text.includes("/") && !isLocal ? [""] : []),
  ];
}

const workingFolder =
  /(?:\bcd|--cwd|--prefix|--dir|\b(?:working[-_]?[dD]ir(?:ectory)?|cwd|context|root(?:Dir)?|src[dD]ir|CodeUri|appDirectory)["']?[ \t]*[:=])[ \t]*(?:[\w.]+\(__dirname, *)?["']?([\w@./-]+)/g;

const word =
  /(?:\$\{(?!file\()\{?[^}\n]{0,80}\}\}?|<rootDir>|\{[\w.,*/-]+\}|[@+?!*]\([\w|.]+\)|\([\w.-]+\)(?=\/)|\[[\w.=-]+\](?=[/.])|[\p{L}\p{N}_@$*./+~!-])+(?::[A-Za-z_][\w.]*(?![\w./-]))?/gu;

/** Of a source, those of its strings that are no import. Of another file, those outside comments. */
export function wordsIn(file: string, text: string): { start: number; text: string }[] {
  const isSource = isCompilerSource(file) || file.endsWith(".py");
  const blank = (found: string): string => (/^["']/.test(found) ? found : " ".repeat(found.length));
  const parts = isSource
    ? stringsIn(file, text).filter(
        (one) => !/\b(?:from|import|require)\s*\(?\s*$/.test(codeBefore(text, one).slice(-20)),
      )
    : [
        {
          start: 0,
          text: text.replace(/"(?:[^"\\\n]|\\.)*"|(?<=^|\s)(?:#|\/\/).*|\b[a-z]+:\/\/\S*|<!--[\s\S]*?-->/gm, blank),
        },
      ];
  return parts.flatMap(({ start, text: part }) =>
    [...part.matchAll(word)]
      .filter(({ 0: found, index }) => found.length < 300 && !(found.startsWith("//") && part[index - 1] === ":"))
      .map(({ 0: found, index }) => ({ start: start + index, text: found })),
  );
}

function linksOfWord(facts: Facts, written: Written, before: string, sense: Sense): Link[] {
  const kind: LinkKind = "config";
  if (isPattern(written.text))
    return isLoadingPattern(facts, written, before)
      ? patternLinks(facts, written, kind)
      : folderOfPattern(facts, written);
  const bare = { ...written, text: written.text.replace(/:.*/, "") };
  const place = placeOf(bare);
  if (place === undefined) return [];
  const [inside] = filesBelow(facts, place);
  if (inside !== undefined) {
    const module = sense === "module" ? (moduleAt(facts, place) ?? moduleAt(facts, `${place}/index`)) : undefined;
    if (module !== undefined) return [linkTo(facts, bare, module, kind)];
    // Nothing says that any of a folder is loaded, but the path must still lead there after a move.
    return sense && place !== "" ? [linkTo(facts, bare, inside, "listing", "pattern")] : [];
  }
  if (sense === "folder" && !/[./:]/.test(written.text)) return [];
  const isPath = bare.text.includes("/") || /\b(?:node|tsx|ts-node|bun)\s+$/.test(before);
  const to = isPath ? moduleAt(facts, place) : fileAt(facts, place);
  if (to !== undefined && /[./]/.test(bare.text)) return [linkTo(facts, bare, to, kind)];
  const isHandler = isPath || /handler["']?\s*[:=]\s*["']?$/i.test(before);
  const link =
    (isPath ? builtLink(facts, bare, place) : undefined) ??
    (isHandler ? handlerLink(facts, bare, kind) : undefined) ??
    classLink(facts, bare, kind) ??
    (isCompilerSource(written.from) || isPath ? undefined : pythonLink(facts, written, before, isHandler));
  return link ? [link] : [];
}

function folderOfPattern(facts: Facts, written: Written): Link[] {
  const folder = { ...written, text: splitPattern(written.text)[0] };
  const place = /^[^$]*\w[^$]*$/.test(folder.text) ? placeOf(folder) : undefined;
  const [inside] = place ? filesBelow(facts, place) : [];
  return inside === undefined ? [] : [linkTo(facts, folder, inside, "listing", "pattern")];
}

function pythonLink(facts: Facts, written: Written, before: string, isHandler: boolean): Link | undefined {
  if (!/^\w+(?:[.:]\w+)*$/.test(written.text)) return undefined;
  const isRun = /\s-m +$/.test(before);
  const main = isRun ? moduleLink(facts, { ...written, text: `${written.text}.__main__` }, "config") : undefined;
  if (main) return { ...main, spelling: undefined };
  const link = moduleLink(facts, written, "config");
  // Two words such as "app.debug" are more often a key than a module and a name in it.
  return link?.name === undefined || isHandler || /:|\..*\./.test(written.text) ? link : undefined;
}

/** A compiler lays its output out like the sources, so the path can follow. A bundler names it as it is told. */
export function builtLink(facts: Facts, written: Written, place: string): Link | undefined {
  const to = facts.sourceBehind(place);
  if (to === undefined) return undefined;
  const scripts = facts.text(path.posix.join(homeOf(facts, to), "package.json")) ?? "";
  const isBundled =
    /\b(?:tsup|tsdown|rollup|esbuild|webpack|unbuild|microbundle|bunchee|pkgroll|ncc|(?:vite|bun) build)\b/.test(
      scripts,
    );
  const hasCompiler =
    /\b(?:tsc|tsgo|babel|swc|nest build)\b/.test(scripts) ||
    (!/"build"\s*:/.test(scripts) &&
      /"outDir"/.test(facts.text(path.posix.join(homeOf(facts, to), "tsconfig.json")) ?? ""));
  const [steps, sourceSteps] = [withoutExtension(written.text).split("/"), withoutExtension(to).split("/")];
  let shared = 0;
  while (shared < steps.length - 1 && steps.at(-1 - shared) === sourceSteps.at(-1 - shared)) shared++;
  if (isBundled || !hasCompiler || shared === 0)
    return { ...linkTo(facts, written, to, "config"), spelling: undefined };
  const skipped = steps.slice(0, -shared).join("/").length + 1;
  const inOutput = { from: written.from, start: written.start + skipped, text: written.text.slice(skipped) };
  return linkTo(facts, { ...inOutput, base: sourceSteps.slice(0, -shared).join("/"), isConfined: true }, to, "config");
}

/** One that takes all code of a kind says where the code lies, unless it is given as the entries of a build. */
export function isLoadingPattern(facts: Facts, written: Written, before: string): boolean {
  const { from, text } = written;
  if (
    isLinterConfig(from) ||
    text.includes("$") ||
    (baseNameOf(from) === "package.json" && /:\s*\[?\s*"$/.test(before) && text.startsWith("./"))
  )
    return false;
  const [folder, rest] = splitPattern(text);
  const isOfKind = /^(?:\*+\/|\{[^}]*\}\/|src\/)*\*+(?:\.(?:[\w*]+|\{[^}]*\}|@?\([^)]*\))|\{[^}]*\})?$/.test(rest);
  const isEntry = /\b(?:entry\w*|entries|input)["']?\s*[:=][^:=]*$/.test(before);
  if (isEntry || !isOfKind) return true;
  return rest.includes(".") && !isWhole(facts, placeOf({ ...written, text: folder }) ?? "");
}

/** Of any other file, such as another config, it is not known whether a tool reads it or writes it. */
function isLoadable({ graph }: Facts, file: string): boolean {
  return graph.has(file) || isCompilerSource(file) || /\.(?:py|java|kt|go|rs|s?css|less|sass|html|sh)$/.test(file);
}
