import { absolute, readText, statsOf } from "@rie/files";
import { wordAt } from "@rie/model";
import { entriesOf, type Installed, installedAt } from "./installed.ts";

/** Of all packages together, in equal shares. Every miss pays for them. */
const mostBytes = 16_000_000;
const mostFiles = 2000;

const passesOn =
  /(?:\bexport\s+(?:type\s+)?\*\s+from|<reference\s+path=|\bmodule\.exports\s*=\s*require\()\s*["']([^"']+)["']/g;

/**
 * Whether the text of a package's entry points, and of all that they pass on whole, exports a name. No compiler starts.
 * `among` is the number of packages that are asked.
 */
export function seemsToExport(installed: Installed, name: string, among: number): boolean {
  const word = name.replaceAll("$", "\\$");
  const declaration = `(?:(?:declare|default|abstract|async)\\s+)*(?:function\\*?|class|interface|type|enum|namespace|const|let|var)\\s+${word}(?![\\w$])`;
  const listedName = `(?:export\\s+(?:type\\s+)?|module\\.exports\\s*=\\s*)\\{[^}]*?(?<![\\w$])${word}\\s*[,}:(]`;
  const exported = new RegExp(
    `\\bexport\\s+${declaration}|${listedName}|\\bexports\\.${word}\\s*=|\\*\\s+as\\s+${word}\\s+from`,
  );
  // Behind `export =`, the members of a namespace or of a value's type are the exports.
  const assigned = new RegExp(`(?:^|[{};])\\s*(?:${declaration}|${word}[<(])`, "m");

  const seen = new Set<string>();
  let bytes = 0;
  const has = (targets: readonly string[], isAssigned: boolean): boolean => {
    const isSpent = seen.size > mostFiles / Math.max(among, 10) || bytes > mostBytes / Math.max(among, 10);
    const file = isSpent ? undefined : typesAmong(targets);
    if (file === undefined || seen.has(file)) return false;
    const text = readText(file) ?? "";
    const assigns = isAssigned || (seen.size === 0 && /^export\s*=/m.test(text));
    seen.add(file);
    bytes += text.length;
    const code = wordAt(text, name) === undefined ? "" : text.replace(/\/\*[\s\S]*?\*\//g, "");
    if (exported.test(code) || (assigns && assigned.test(code))) return true;
    return [...text.matchAll(passesOn)].some(([, specifier = ""]) => has(targetsOf(file, specifier), assigns));
  };
  const entries = entriesOf(installed);
  return [entries.get(installed.name) ?? [], ...entries.values()].some((targets) => has(targets, false));
}

function targetsOf(file: string, specifier: string): string[] {
  const folder = absolute(file, "..");
  const other = installedAt(folder, specifier);
  return (other && entriesOf(other).get(specifier)) ?? [absolute(folder, specifier)];
}

/** The file with the declarations of any of some targets, or else their code. */
function typesAmong(targets: readonly string[]): string | undefined {
  const candidates = [
    ...targets.flatMap((one) => [
      one.replace(/(?:\.d)?\.([cm]?)[jt]s$/, ".d.$1ts"),
      `${one}.d.ts`,
      `${one}/index.d.ts`,
    ]),
    ...targets.flatMap((one) => [one, `${one}.js`, `${one}/index.js`]),
  ];
  return candidates.find((one) => /\.[cm]?[jt]s$/.test(one) && statsOf(one)?.isFile());
}
