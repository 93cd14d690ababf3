import { posix } from "node:path";
import { parseXml, XmlError } from "@rgrove/parse-xml";
import type { Json } from "@rie/files";
import { toSlashes } from "@rie/model";
import { parse, TomlError } from "smol-toml";
import type { ManifestFormat } from "./define-language.ts";

export const toml: ManifestFormat = {
  name: "TOML",
  files: /\.toml$/,
  faultyLine: (text) => lineOfError(TomlError, () => parse(text)),
};

export const xml: ManifestFormat = {
  name: "XML",
  files: /\.xml$/,
  // Maven knows the entities of HTML too.
  faultyLine: (text) => lineOfError(XmlError, () => parseXml(text, { ignoreUndefinedEntities: true })),
};

function lineOfError(type: typeof TomlError | typeof XmlError, read: () => unknown): number | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof type) return error.line;
    throw error;
  }
}

/** A manifest that does not parse leaves its tool's conventions. The layout reports it. */
export function readToml(text: string): Json {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof TomlError) return {};
    throw error;
  }
}

/** A path that a manifest in `home` gives, from the root. */
export function pathAt(home: string, written: string): string {
  return posix.join(home, toSlashes(written), ".").replace(/^\.$|\/$/, "");
}
