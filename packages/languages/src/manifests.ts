import { posix } from "node:path";
import type { Json } from "@rie/files";
import { type Family, toSlashes } from "@rie/model";
import { parse, TomlError } from "smol-toml";

const manifests: readonly (readonly [Family, RegExp])[] = [
  ["python", /(?:^|\/)(?:pyproject\.toml|setup\.cfg|setup\.py|tox\.ini|\.?pytest\.(?:ini|toml))$/],
  ["go", /(?:^|\/)go\.(?:mod|work)$/],
  ["rust", /(?:^|\/)Cargo\.toml$/],
  ["jvm", /(?:^|\/)(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/],
];

/** The family whose modules a file describes. */
export function manifestFamilyOf(file: string): Family | undefined {
  return manifests.find(([, name]) => name.test(file))?.[0];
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
