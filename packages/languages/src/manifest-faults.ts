import { parseXml, XmlError } from "@rgrove/parse-xml";
import { parse, TomlError } from "smol-toml";
import { faultyLineOf } from "./go/resolve/manifests.ts";
import { readIni } from "./python/resolve/ini.ts";

/** A message for a manifest that does not parse. setup.py and Kotlin scripts are sources, which report their own. */
export function manifestFault(file: string, text: string): string | undefined {
  const [, format, check] = formats.find(([name]) => name.test(file)) ?? [];
  const line = check?.(text);
  if (line === undefined) return undefined;
  return `${file}:${line} is not valid ${format}, so imports may not be resolved as it says. Fix the file.`;
}

const formats: readonly (readonly [RegExp, string, (text: string) => number | undefined])[] = [
  [/\.toml$/, "TOML", faultInToml],
  [/\.(?:ini|cfg)$/, "INI", (text) => readIni(text).faultyLine],
  [/\.xml$/, "XML", faultInXml],
  [/\.(?:mod|work)$/, "go.mod syntax", faultyLineOf],
];

function faultInToml(text: string): number | undefined {
  try {
    parse(text);
    return undefined;
  } catch (error) {
    if (error instanceof TomlError) return error.line;
    throw error;
  }
}

function faultInXml(text: string): number | undefined {
  try {
    // Maven knows the entities of HTML too.
    parseXml(text, { ignoreUndefinedEntities: true });
    return undefined;
  } catch (error) {
    if (error instanceof XmlError) return error.line;
    throw error;
  }
}
