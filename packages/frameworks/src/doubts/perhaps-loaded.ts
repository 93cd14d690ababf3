import { isBuiltin } from "node:module";
import { isBinary } from "@rie/files";
import { isCompilerSource, memoizeWeak } from "@rie/model";
import { manifestsOf } from "../dependencies/manifests.ts";
import { holdsNoWiring } from "../dependencies/mentions.ts";
import { isConfig, isInventory, isLookedAt, isWithin, valueRanges } from "../links/config-files.ts";
import { lineBefore, mostCharacters, wordsIn } from "../links/config-paths.ts";
import { isPattern } from "../links/targets.ts";
import type { Facts } from "../plugin.ts";
import { filesMeant } from "./meant-files.ts";
import { inFolder, matchesOf, settingReader } from "./settings.ts";

/**
 * The sources that a file of any kind names in a way that is too vague for a link. That is no reason to rewrite the text
 * or to block an edit, but it is one not to call them unused.
 */
export function perhapsLoadedBy(facts: Facts, from: string): string[] {
  const text = wiringIn(from, facts.text(from) ?? "");
  const isTool = isConfig(from);
  const leftAlone = isTool ? valueRanges(text, leavingKey) : [];
  const bySetting = isTool ? settingReader(facts, from, text) : () => [];
  const spelled = wordsIn(from, text).flatMap((word) => {
    if (word.text.startsWith("!") || isWithin(leftAlone, word.start)) return [];
    const lead = text.slice(Math.max(0, word.start - 20), word.start);
    const path = word.text.replace(/^(?:<rootDir>|\$\{.*\}|\$\w+)\//, "./").replace(/:.*|[.!]+$/, "");
    const isModule = takesModule.test(lead) || (isTool && /^\w.*\/\w/.test(path));
    // A function of a cloud is named as `folder/file.export`.
    const module = /handler\W+$/i.test(lead) ? path.replace(/\.\w+$/, "") : undefined;
    const found = [
      ...filesMeant(facts, from, lead.endsWith("#") ? `#${path}` : path, isModule),
      ...(module ? filesMeant(facts, from, module, true) : []),
      ...(isTool || !isPattern(path) || isBundlersGlob(text, word.start) ? [] : matchesOf(facts, from, path)),
      // Code hands a folder to a loader, as in `autoload("./server/models")`.
      ...(!isTool && /\(["']$/.test(lead) && /^[.\w].*\/\w/.test(path) ? inFolder(facts, from, path, false) : []),
      ...bySetting({ start: word.start, text: path }),
    ];
    const before = found.length > 0 ? lineBefore(text, word.start) : "";
    return isLookedAt(before) || mocking.test(before) ? [] : found;
  });
  return [...spelled, ...perhapsImported(facts, from)].filter((file) => file !== from && facts.graph.has(file));
}

/** What stands behind these keys is left alone, checked, described, or given a second name. */
const leavingKey =
  /[\w:-]*(?:exclude|ignore|coverage|skip|omit|lint|alias|NameMapper)[\w:-]*|paths|description|summary|keywords|[$_]?comments?/i;
const takesModule = /\b(?:from|import|require)\s*\(?["']#?$|\b(?:node|tsx|ts-node|bun) +$/;
const mocking = /\b(?:(?:do|un|doUn)?[mM]ock(?:Module|\.module)?|(?:import|require)Actual)(?:<.*>)?\(\W*$/;
const listOfPaths = /(?:ignore|CODEOWNERS|\.gitattributes|\.tsbuildinfo|\.patch|\.diff)$/;

/** Its links are exact, and leave out what it excludes. */
function isBundlersGlob(text: string, start: number): boolean {
  return /import\.meta\.glob[^(]*\([^)]*$/.test(text.slice(Math.max(0, start - 300), start));
}

/** A page of a site can import, and a guide can tell people to run a script. */
function wiringIn(file: string, text: string): string {
  if (/\.mdx?$/.test(file)) {
    const imports = text.replace(/^ *```[\s\S]*?^ *```/gm, "").match(/^(?:import |export |\} from |<<< ).*/gm);
    const commands = text.match(/\b(?:node|tsx|ts-node|bun|deno|python3?|(?:go|uv) run) [^`\n]*/g);
    return [...(imports ?? []), ...(commands ?? [])].join("\n");
  }
  const isData = !isCompilerSource(file) && (isInventory(file) || listOfPaths.test(file) || holdsNoWiring(file));
  return isData || text.length > mostCharacters || isBinary(text) ? "" : text;
}

/** Through an alias that RIE does not know, `@/lib/api` could be any `lib/api`, and so could the package `lib`. */
function perhapsImported(facts: Facts, from: string): string[] {
  return (isCompilerSource(from) ? facts.graph.importsOf(from) : []).flatMap(({ specifier, target }) => {
    const isUnknown =
      target.kind === "package" && !target.installed && !isBuiltin(specifier) && !listedIn(facts).has(target.name);
    return isUnknown || target.kind === "unresolved" ? filesMeant(facts, from, specifier, true) : [];
  });
}

const listedIn = memoizeWeak((facts: Facts) => new Set(manifestsOf(facts).flatMap(({ listed }) => [...listed])));
