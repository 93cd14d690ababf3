import { type Family, type ParsedLanguage, parsedLanguageOf } from "@rie/model";
import type { CreateRules } from "./rules.ts";

/** A language is indexed once it is here. Those of one family name the same rules. */
export const registry: Partial<Record<ParsedLanguage, () => Promise<{ readonly createRules: CreateRules }>>> = {
  java: () => import("./jvm/rules.ts"),
  kotlin: () => import("./jvm/rules.ts"),
  python: () => import("./python/rules.ts"),
  go: () => import("./go/rules.ts"),
  rust: () => import("./rust/rules.ts"),
};

export function isRegistered(file: string): boolean {
  const language = parsedLanguageOf(file);
  return language !== undefined && language in registry;
}

const manifests: readonly (readonly [Family, RegExp])[] = [
  ["python", /(?:^|\/)(?:pyproject\.toml|setup\.cfg|setup\.py)$/],
  ["go", /(?:^|\/)go\.(?:mod|work)$/],
  ["rust", /(?:^|\/)Cargo\.toml$/],
  ["jvm", /(?:^|\/)(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/],
];

/** The family whose modules a file describes. */
export function manifestFamilyOf(file: string): Family | undefined {
  return manifests.find(([, name]) => name.test(file))?.[0];
}
