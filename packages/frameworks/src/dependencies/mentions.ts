import { asObject, isBinary } from "@rie/files";
import { baseNameOf } from "@rie/model";
import type { Facts } from "../plugin.ts";
import { dependencyLists, type Manifest } from "./manifests.ts";

/** The words of one file that could name a package or its command. */
export interface Mentions {
  readonly file: string;
  readonly words: ReadonlySet<string>;
  /** Whether a tool reads it. There a plugin may go by a short name. */
  readonly isConfig: boolean;
}

const lockFile = /(?:^|\/)(?:[\w-]*[.-]lock(?:\.json|\.yaml|b)?|npm-shrinkwrap\.json|go\.sum|\.pnp\.[^/]+)$/;
const prose = /\.(?:md|markdown|rst|txt|adoc)$|(?:^|\/)(?:LICEN[CS]E|NOTICE|CHANGELOG|AUTHORS)[^/]*$/i;
const media =
  /\.(?:png|jpe?g|gif|webp|avif|ico|svg|bmp|woff2?|[ot]tf|eot|mp[34]|wav|ogg|webm|pdf|zip|gz|tgz|jar|wasm|map|csv|snap|log)$/i;

/** Whether no tool finds the name of code or of a package in a file. */
export function holdsNoWiring(file: string): boolean {
  return lockFile.test(file) || prose.test(file) || media.test(file);
}

export function isConfig(file: string): boolean {
  return /(?:^|\/)\.[^/]+|[.-](?:config|conf|preset)\.[^/]+$|(?:^|\/)(?:config\/|(?:gulp|grunt)file\.|webpack\.)/i.test(
    file,
  );
}

export function mentionsIn(facts: Facts, manifests: readonly Manifest[]): Mentions[] {
  const byFile = new Map(manifests.map((manifest) => [manifest.file, manifest]));
  return facts.files.flatMap((file) => {
    const isDocument = /\.md$/.test(file);
    const text = holdsNoWiring(file) && !isDocument ? "" : (facts.text(file) ?? "");
    if (text === "" || isBinary(text)) return [];
    const manifest = byFile.get(file);
    if (manifest) return { file, words: wordsIn(settingsOf(manifest)), isConfig: true };
    if (isDocument) return { file, words: wordsIn(commandsAndImports(text)), isConfig: false };
    if (!facts.graph.has(file)) return { file, words: wordsIn(text), isConfig: isConfig(file) || isSettings(file) };
    // In a config, a name can be a key without quotes.
    if (isConfig(file)) return { file, words: wordsIn(text.replace(/^\s*\/\/.*/gm, "")), isConfig: true };
    return { file, words: wordsIn(stringsIn(text)), isConfig: false };
  });
}

function isSettings(file: string): boolean {
  return /\.(?:json[c5]?|ya?ml|toml|ini|sh)$/.test(file) || !baseNameOf(file).includes(".");
}

/** A list of dependencies, or of the versions that they should have, is no use of them. */
function settingsOf({ json }: Manifest): string {
  const versions = ["overrides", "resolutions", "pnpm", "peerDependenciesMeta", "allowScripts", "trustedDependencies"];
  const leftOut = [...dependencyLists, ...versions, "name", "description", "keywords"];
  const settings = Object.entries(json).filter(([key]) => !leftOut.includes(key));
  return JSON.stringify([settings, asObject(json.pnpm).packageExtensions]).replaceAll("\\", " ");
}

/** A page of a site can import, and a guide can tell people to run a command. */
function commandsAndImports(text: string): string {
  return (
    text.match(/\b(?:npx|bunx|(?:pnpm|yarn|npm) exec|pnpm|yarn) (?!add|install|i )\S+|^import .*/gm)?.join(" ") ?? ""
  );
}

/** A sentence names no package, though a command line may. */
function stringsIn(text: string): string {
  const strings = text.matchAll(/"[^"\n]*"|'[^'\n]*'|`[^`]*`|@(?:jsxImportSource|\w+-environment) +\S+/g);
  const runsCommands = /child_process|execa|["']zx|shelljs|\bBun\.spawn|\$`/.test(text);
  return [...strings].flatMap(([found]) => (runsCommands || !/^["'].* .* /.test(found) ? found : [])).join(" ");
}

/** Each path counts whole, and by its segments, so that `~@scope/kit/a.css` and `node_modules/.bin/tool` name theirs. */
function wordsIn(text: string): Set<string> {
  const words = new Set<string>();
  for (const [path] of text.matchAll(/[@\w][\w@./-]*/g)) {
    const segments = path.replace(/(?<=\w)@.*|\.+$/, "").split("/");
    for (const [at, segment] of segments.entries()) {
      words.add(segment);
      if (segment.startsWith("@")) words.add(`${segment}/${segments[at + 1] ?? ""}`);
    }
  }
  return words;
}
