import path from "node:path";
import { directoryOf, isInside, type Link } from "@rie/model";
import { definePlugin, type Facts } from "../plugin.ts";
import { isConfig } from "./config-files.ts";
import { builtPathLinks, joinedFrom } from "./joined-paths.ts";
import { handlerLink } from "./named-symbols.ts";
import { codeAfter, codeBefore, type Literal, stringsIn } from "./strings.ts";
import {
  any,
  fileAt,
  filesBelow,
  folderLinks,
  globMatcher,
  homeOf,
  isPattern,
  isWhole,
  linkTo,
  moduleAt,
  patternLinks,
  placeOf,
  splitPattern,
  textsOf,
  type Written,
} from "./targets.ts";

/** What JavaScript and TypeScript load by a path or a pattern. */
export const scriptPaths = definePlugin({
  name: "Paths in scripts",
  *links(facts) {
    for (const [from, text] of textsOf(facts, /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/, sign)) {
      const script: Script = { facts, from, text, strings: stringsIn(from, text), folders: new Map(ownFolders(text)) };
      for (const [at, literal] of script.strings.entries()) {
        if (/\s/.test(literal.text)) yield* inCommand(script, literal);
        if (/\s/.test(literal.text) || literal.text === "") continue;
        // A config names folders to say where things lie.
        yield* linksAt(script, at).map(
          (link): Link => (isFolderOfConfig(link, text) ? { ...link, kind: "listing" } : link),
        );
      }
      yield* references(script);
      if (/\breaddir(?:Sync)?\(\s*(?:__dirname|import\.meta\.dirname)\s*[,)]/.test(text)) yield* siblings(script);
    }
    yield* queriedImports(facts);
  },
});

const loaders = String.raw`Worker|fork|(?:path\.|(?<![\w.]))resolve|importScripts|register|addModule|readFile(?:Sync)?|createReadStream|loadFile|[gG]lob(?:by)?(?:Sync|\.sync)?|fg(?:\.sync)?`;
const starters = String.raw`\b(?:spawn|execFile|execa|exec|execaCommand)(?:Sync)?\(`;
const loadingKeys = "entry|handler|filename|preload|entities(?:Ts)?|migrations|subscribers|templateUrl|styleUrls?";
const sign = new RegExp(
  String.raw`${starters}|__dirname|import\.meta\.(?:url|dir|glob|resolve|webpack)|require\.(?:resolve|context)|module\.require\(|\b(?:define|require)\(\s*(?:["'][^"']*["']\s*,\s*)?\[|process\.cwd|<reference|\b(?:import|require)\(\s*(?:/\*.*?\*/\s*)*(?:\x60|["'][^"'\n]*["']\s*\+)|(?:${loaders})\(\s*["'\x60[]|\b(?:${loadingKeys}):\s*["'[]`,
);
const list = String.raw`(?:\[(?:\s*["'][^"']*["']\s*,)*\s*)?`;
const loading = new RegExp(String.raw`(?:(?:${loaders})\(|${starters}[^,()]+,|\b(?:${loadingKeys}):)\s*${list}$`);
/** The last form is the list of an AMD module. */
const resolving = new RegExp(
  String.raw`\b(?:(?:require|import\.meta)\.resolve|module\.require)\(\s*$|\b(?:define|require)\(\s*(?:["'][^"']*["']\s*,\s*)?(?=\[)${list}$`,
);
const globbing = new RegExp(String.raw`(?:import\.meta\.glob(?:Eager)?|Astro\.glob)(?:<[^]*>)?\(\s*${list}$`);
const here = String.raw`__dirname|import\.meta\.dir(?:name)?|(?:\w+\.)?dirname\((?:__filename|(?:\w+\.)?fileURLToPath\(import\.meta\.url\))\)`;
const anchor = String.raw`(${here}|process\.cwd\(\)|[\w$]+)`;
const anchored = new RegExp(String.raw`\b(?:join|resolve)\(\s*${anchor}\s*,\s*$|(?<![\w$.])${anchor}\s*\+\s*$`);

interface Script {
  readonly facts: Facts;
  readonly from: string;
  readonly text: string;
  readonly strings: readonly Literal[];
  /** The constants that hold a folder. Nothing stands for the script's own. */
  readonly folders: Map<string, string | undefined>;
}

function linksAt(script: Script, at: number): Link[] {
  const { facts, from, text, strings } = script;
  const literal = strings[at] as Literal;
  const before = codeBefore(text, literal);
  const alone = (): Written => ({ from, ...joinedFrom(text, strings, at, /^(?!)/) });
  if (/(?:from|import)\s*$/.test(before)) return [];
  if (/\bnew URL\(\s*$/.test(before) && /^[^)\n]*?,\s*import\.meta\.url/.test(codeAfter(text, literal)))
    return fromFolder(script, before, { ...alone(), ...withoutQuery(literal) });
  if (resolving.test(before)) return resolved(facts, alone());
  if (globbing.test(before)) return globbed(script, literal);
  if (/\b(?:require\.context|import\.meta\.webpackContext)\(\s*$/.test(before)) return inContext(script, literal);
  const inFolder = anchoredPath(script, at, before);
  if (inFolder) return fromFolder(script, before, inFolder);
  if (/\b(?:import|require)\(\s*(?:\/\*.*?\*\/\s*)*$/.test(before)) {
    const written = throughAlias(facts, alone());
    return written && isPattern(written.text) ? patternLinks(facts, written, "pattern") : [];
  }
  return loading.test(before) && !isConfig(from) ? handedOver(facts, { from, ...literal }, before) : [];
}

/** As in `join(__dirname, "a.js")`, `__dirname + "/a.js"` and the same as a template. */
function anchoredPath(
  { facts, from, text, strings, folders }: Script,
  at: number,
  before: string,
): Written | undefined {
  const inTemplate = /^\$\{([^}]+)\}(?=\/)/.exec(strings[at]?.text ?? "");
  const [, argument, summand] = (!inTemplate && /[,+]\s*$/.test(before) && anchored.exec(before)) || [];
  const name = inTemplate?.[1] ?? argument ?? summand;
  if (name === undefined) return undefined;
  const isCwd = name === "process.cwd()";
  if (!isCwd && !folders.has(name) && !new RegExp(`^(?:${here})$`).test(name)) return undefined;
  const joined = joinedFrom(text, strings, at, argument ? /^\s*,\s*/ : /^(?!)/);
  const rest = joined.text.slice(inTemplate ? 1 : 0);
  const slash = rest.startsWith("/") ? 1 : 0;
  const start = joined.start + (inTemplate?.[0].length ?? 0) + slash;
  return {
    from,
    start,
    end: joined.end,
    text: rest.slice(slash),
    base: isCwd ? homeOf(facts, from) : folders.get(name),
  };
}

/** A constant that is given a folder can start later paths. */
function fromFolder({ facts, folders, text }: Script, before: string, written: Written): Link[] {
  if (/^(?:[a-z][\w+-]*:|\/)/i.test(written.text)) return [];
  const name = /\b(?:const|let|var) ([\w$]+)(?:: string)? =\s*(?:(?:new )?[\w.]+\(\s*)*[^;=\n]*$/.exec(before)?.[1];
  const place = placeOf(written);
  if (name !== undefined && place !== undefined && filesBelow(facts, place).length > 0) folders.set(name, place);
  const rests = name !== undefined && written.text.endsWith(any) ? restsAfter(text, name) : [""];
  return rests.flatMap((rest) => builtPathLinks(facts, { ...written, text: written.text + rest }));
}

/** What is joined to a constant that holds a computed folder. Where it has any other use, all below it may be loaded. */
function restsAfter(text: string, name: string): string[] {
  const own = name.replaceAll("$", "\\$");
  const joined = [...text.matchAll(new RegExp(String.raw`\b(?:join|resolve)\(${own}, ["']([\w./-]+\.\w+)["']\)`, "g"))];
  const mentions = text.split(new RegExp(String.raw`(?<![\w$])${own}(?![\w$])`)).length - 1;
  const isKept = joined.length > 0 && joined.length === mentions - 1 && !text.includes(`export const ${name} `);
  return isKept ? joined.map(([, rest]) => `/${rest}`) : [""];
}

function ownFolders(text: string): [string, undefined][] {
  const declared = new RegExp(String.raw`\b(?:const|let|var) ([\w$]+) =\s*(?:${here})\s*;?\s*$`, "gm");
  return [...text.matchAll(declared)].map(([, name = ""]) => [name, undefined]);
}

function withoutQuery({ start, text }: Literal): Partial<Written> {
  const query = text.includes("${") ? -1 : text.search(/[?#]/);
  return query < 0 ? {} : { text: text.slice(0, query), end: start + query };
}

function resolved(facts: Facts, named: Written): Link[] {
  const written = throughAlias(facts, named);
  if (!written) return [];
  if (isPattern(written.text)) return patternLinks(facts, written, "pattern");
  const place = placeOf(written);
  const to = moduleAt(facts, place) ?? moduleAt(facts, place && `${place}/index`);
  return to === undefined ? [] : [linkTo(facts, written, to, "path")];
}

/** A relative path as it is, one from the package's root, or one behind an alias such as `@/` whose folder is there. */
export function throughAlias(facts: Facts, written: Written): Written | undefined {
  if (/^\.\.?(?:\/|$)/.test(written.text)) return written;
  const alias = facts.aliases.find(
    ({ scope, pattern, target }) =>
      isInside(written.from, scope) &&
      pattern.endsWith("/*") &&
      /(?:^|\/)\*$/.test(target) &&
      written.text.startsWith(pattern.slice(0, -1)),
  );
  if (alias) {
    const length = alias.pattern.length - 1;
    return {
      ...written,
      start: written.start + length,
      text: written.text.slice(length),
      base: directoryOf(alias.target),
      isConfined: true,
    };
  }
  const [prefix, name] = /^(?:[@~#$]+([\w-]*))?\//.exec(written.text) ?? [];
  if (prefix === undefined) return undefined;
  const text = written.text.slice(prefix.length);
  const [folder] = isPattern(text) ? splitPattern(text) : [directoryOf(text)];
  const base = (prefix === "/" ? [""] : ["src", "app", ""])
    .map((top) => path.posix.join(homeOf(facts, written.from), top, name ?? "").replace(/^\.$/, ""))
    .find((one) => filesBelow(facts, placeOf({ ...written, base: one, text: folder }) ?? "..").length > 0);
  return base === undefined
    ? undefined
    : { ...written, start: written.start + prefix.length, text, base, isConfined: true };
}

/** A glob of a list leaves out what the list's others with `!` match. */
function globbed({ facts, from, text, strings }: Script, literal: Literal): Link[] {
  const written = throughAlias(facts, { from, ...literal });
  if (!written) return [];
  const [open, close] = [text.lastIndexOf("glob", literal.start), text.indexOf(")", literal.end)];
  const exclusions = strings
    .filter((one) => one.start > open && one.start < close && one.text.startsWith("!"))
    .map(
      (one) =>
        throughAlias(facts, { from, start: one.start, text: one.text.slice(1) }) ?? {
          from,
          base: "",
          text: one.text.slice(1),
        },
    )
    .map((one) => globMatcher(placeOf(one) || "."));
  return patternLinks(facts, written, "pattern").filter(({ to }) => !exclusions.some((matches) => matches(to)));
}

function inContext({ facts, from, text }: Script, literal: Literal): Link[] {
  const written = throughAlias(facts, { from, ...literal });
  const options = /^\s*,([^;]*)/.exec(codeAfter(text, literal))?.[1] ?? "";
  const isFlat = /^\s*false|recursive:\s*false/.test(options);
  const [, source, flags] = /[,:]\s*\/((?:[^/\\\n[]|\\.|\[[^\]]*\])+)\/(i?)/.exec(options) ?? [];
  const filter = safePattern(source, flags);
  const matches = (file: string): boolean => !(isFlat && file.includes("/")) && (filter?.test(`./${file}`) ?? true);
  return written ? folderLinks(facts, written, "pattern", matches) : [];
}

/** Nothing for one that is faulty, or that could take very long. */
function safePattern(source: string | undefined, flags: string | undefined): RegExp | undefined {
  if (source === undefined || /\)[*+{]/.test(source) || source.split(/[*+{]/).length > 5) return undefined;
  try {
    return new RegExp(source, flags);
  } catch {
    return undefined;
  }
}

/** A path that a loader is given as it is. Most count from the working directory, which is taken to be the package's. */
function handedOver(facts: Facts, named: Written, before: string): Link[] {
  const home = homeOf(facts, named.from);
  const isAddress = named.text.startsWith("/");
  const written = isAddress ? { ...named, start: named.start + 1, text: named.text.slice(1), isConfined: true } : named;
  const isOwn = /(?:Urls?:|importScripts\()[^:(]*$/.test(before);
  const bases = isAddress ? [path.posix.join(home, "public")] : [...(isOwn ? [] : [home]), undefined];
  for (const base of bases) {
    const one = { ...written, base };
    if (isPattern(one.text)) {
      const [folder, rest] = splitPattern(one.text);
      const isBroad = isWhole(facts, placeOf({ ...one, text: folder }) ?? "") && /^[*/]+(?:\.[^.]*)?$/.test(rest);
      const links = isBroad || one.text.includes("${") ? [] : patternLinks(facts, one, "pattern");
      if (links.length > 0) return links;
    } else if (/\.\w+$/.test(one.text)) {
      const to = fileAt(facts, placeOf(one));
      const link =
        to === undefined
          ? /handler:\s*$/.test(before) && handlerLink(facts, one, "path")
          : linkTo(facts, one, to, "path");
      if (link) return [link];
    }
  }
  return [];
}

const commanding = new RegExp(String.raw`${starters}\s*$`);

/** The files in a command such as `execSync("node scripts/seed.js")`. */
function inCommand({ facts, from, text }: Script, literal: Literal): Link[] {
  if (!commanding.test(codeBefore(text, literal)) || /\bcd /.test(literal.text)) return [];
  return [...literal.text.matchAll(/(?<= )[\w.][\w./-]*\.\w+(?!\S)/g)].flatMap(({ 0: word, index }) =>
    handedOver(facts, { from, start: literal.start + index, text: word }, ""),
  );
}

function isFolderOfConfig({ from, spelling }: Link, text: string): boolean {
  return (
    isConfig(from) &&
    spelling?.form === "pattern" &&
    /^\/?["'`]\s*[),;\n]/.test(text.slice(spelling.range[1], spelling.range[1] + 40))
  );
}

function* references({ facts, from, text }: Script): Iterable<Link> {
  for (const { 0: whole, 1: name = "", index } of text.matchAll(
    /^\/\/\/\s*<reference\s+(?:path=["']|types=["'](?=\.))([^"']+)/gm,
  )) {
    const written = { from, start: index + whole.length - name.length, text: name };
    const place = placeOf(written);
    const to = moduleAt(facts, place) ?? fileAt(facts, `${place}.d.ts`);
    if (to !== undefined) yield linkTo(facts, written, to, "path");
  }
}

/** A script that lists its own folder loads what it finds there. */
function siblings({ facts, from, text }: Script): Link[] {
  const folder = directoryOf(from);
  const line = facts.lines(from).lineAt(text.search(/\breaddir(?:Sync)?\(/));
  const found = isWhole(facts, folder) ? [] : filesBelow(facts, folder).filter((file) => directoryOf(file) === folder);
  return found.map((to) => ({ from, to, kind: "pattern", line }));
}

/** With a query such as `?worker`, an import of a source is no edge. */
function* queriedImports(facts: Facts): Iterable<Link> {
  for (const { from, specifier, target, line } of facts.graph.allImports()) {
    if (target.kind !== "asset" || !/[?!]/.test(specifier) || !facts.text(from)?.includes(specifier)) continue;
    const to = target.paths.map((place) => moduleAt(facts, place)).find(Boolean);
    if (to !== undefined && facts.graph.has(to)) yield { from, to, kind: "path", line };
  }
}
