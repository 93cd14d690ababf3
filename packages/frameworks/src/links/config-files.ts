// Which files tell a tool what to load, and which parts of them only say what it is to look at or to leave alone.
import { isInTestFolder } from "@rie/files";
import { baseNameOf, isCompilerSource, type TextRange } from "@rie/model";

const script =
  /(?:[.-](?:config|conf|workspace)(?:\.[\w-]+)*|(?:^|\/)(?:\.[\w-]+|(?:gulp|grunt|knex|plop)file(?:\.\w+)?|(?:es)?build|(?:webpack|rollup)\.[\w.]+|serverless|sidebars|app\/routes|\.[\w-]+\/(?:main|config)))\.[cm]?[jt]s$|(?:^|\/)(?:setup|noxfile|gunicorn\.conf)\.py$/i;
const data =
  /\.(?:json[c5]?|webmanifest|ya?ml|toml|ini|cfg|conf|xml|properties|tf|nix|service|opts|factories|imports)$|^\.\w+rc$/;
const commands =
  /(?:^|\/)(?:(?:[\w-]+\.)?(?:Docker|Container)file(?:\.[\w-]+)?|(?:GNU)?Makefile|Procfile|Jenkinsfile|[jJ]ustfile|crontab|\.husky\/[^/]+|\.(?:github|circleci|buildkite)\/.*\.ya?ml|\.vscode\/[^/]+\.json)$|\.(?:sh|bash|mk|bat|cmd|ps1|gradle|gradle\.kts)$/;
const lockfile = /(?:[.-]lock|shrinkwrap)\.\w+$/;
const dataFolder = /(?:^|\/)(?:locales?|i18n|translations?|messages|data|content|assets|static|__snapshots__)\//;
const toolsOwn = /config|compose|^\.|^(?:package|project|deno|jest|jasmine|mocha|serverless)\b/;

/** A manifest, a script of commands, a workflow or a tool's config. */
export function isConfig(file: string): boolean {
  if (isCompilerSource(file) || file.endsWith(".py")) return script.test(file);
  if (isCommands(file) || file.includes("META-INF/services/")) return true;
  const name = baseNameOf(file);
  if (!data.test(name) || lockfile.test(name)) return false;
  return toolsOwn.test(name) || !(dataFolder.test(file) || isInTestFolder(file.slice(0, -name.length)));
}

/** Its paths count from where it is run, wherever it lies itself. */
export function isCommands(file: string): boolean {
  return commands.test(file);
}

/** What a tool has recorded about files, or its rules for some. */
export function isInventory(file: string): boolean {
  return /suppress|baseline|coverage|codecov|labeler|renovate|dependabot|cspell|sonar|^(?:rie\.config|settings|stats|report)\.json$/i.test(
    baseNameOf(file),
  );
}

/** Its patterns choose the files that some rules hold for. */
export function isLinterConfig(file: string): boolean {
  return /lint|biome|prettier|dprint|lefthook|pre-commit|tailwind|uno\.|cruiser|^(?:turbo|nx)\.json/i.test(
    baseNameOf(file),
  );
}

const listingKey =
  /(?<![\w.-])(?:[\w-]*(?:[eE]xclude|[iI]gnore|[cC]overage|[wW]atch|[sS]kip)[\w-]*|includes?|files|filters|filePatterns|lintFilePatterns|content|purge|paths|(?:namedI|i)nputs|outputs?|out(?:[fF]ile|[dD]ir|putPath)|dest|overrides|externals?|sideEffects|lint-staged|project|omit|test(?:Match|Regex)|typesVersions|generates|description|summary|[$_]?comments?)["']?[ \t]*[:=](?!=)[ \t]*/g;

/** The values of the keys that choose files, leave them out, or name what is written. */
export function listingRanges(file: string, text: string): TextRange[] {
  const loadsFiles = /^(?:[jt]sconfig|karma)/.test(baseNameOf(file));
  return [...text.matchAll(listingKey)].flatMap(({ 0: key, index }): TextRange[] => {
    const start = index + key.length;
    // A script may be called `watch` or `test:coverage`, and runs what it names.
    const isCommand =
      /^["']?[\w-]+ +[\w./-]/.test(text.slice(start, start + 60)) && !/^\W?(?:desc|summ|comm)/.test(key);
    if (isCommand || (loadsFiles && key.startsWith("files")) || (isCommands(file) && !/\.ya?ml$/.test(file))) return [];
    return [[start, endOfValue(text, index, start)]];
  });
}

/** The values of the keys that a pattern matches as a whole, in any case. */
export function valueRanges(text: string, key: RegExp): TextRange[] {
  const keys = text.matchAll(new RegExp(`(?<![\\w.-])(?:${key.source})["']?[ \\t]*[:=](?!=)[ \\t]*`, "gi"));
  return [...keys].map(({ 0: { length }, index }) => [index + length, endOfValue(text, index, index + length)]);
}

export function isWithin(ranges: readonly TextRange[], offset: number): boolean {
  return ranges.some(([start, end]) => start <= offset && offset < end);
}

function endOfValue(text: string, key: number, start: number): number {
  const opening = text[start] ?? "";
  if (/["'`]/.test(opening)) return text.indexOf(opening, start + 1);
  if (opening === "[" || opening === "{") {
    let depth = 0;
    for (const { 0: token, index } of text.slice(start).matchAll(/"[^"\n]*"|'[^'\n]*'|[[\]{}]/g)) {
      if (token.length === 1) depth += "[{".includes(token) ? 1 : -1;
      if (depth === 0) return start + index;
    }
  }
  // It goes on over the lines that are indented further, or are items of its list.
  const indent = key - text.lastIndexOf("\n", key) - 1;
  const rest = new RegExp(`[^,\\n]*(?:\\n(?:[ \\t]{${indent + 1}}|[ \\t]{${indent}}- ).*\\r?)*`, "y");
  rest.lastIndex = start;
  return start + (rest.exec(text)?.[0].length ?? 0);
}

/** Whether the command that leads up to a word only looks at the file, or writes it. */
export function isLookedAt(before: string): boolean {
  const command = before.slice(before.search(/[^&|;]*$/));
  if (/(?:\s-c|--config|--plugin)[= ]\W*$/.test(command)) return false;
  return (
    /(?:^|[\s"'/])(?:eslint|prettier|biome|oxlint|stylelint|dprint|xo|cspell|rimraf|rm|ruff|black|isort|flake8|pylint|mypy|git|echo|grep|touch|hashFiles)[\s(]/.test(
      command,
    ) ||
    (/(?:\s>|\s-o|--(?:out|ignore|exclude|watch)[\w-]*)[= ]?\W*$/.test(command) && !/--watch\s+$/.test(command))
  );
}
