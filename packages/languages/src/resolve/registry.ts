import type { ParsedLanguage } from "@rie/model";
import type { CreateRules } from "./rules.ts";

/** The languages of one family name the same rules. */
export const registry: Readonly<Record<ParsedLanguage, () => Promise<{ readonly createRules: CreateRules }>>> = {
  java: () => import("../jvm/resolve/rules.ts"),
  kotlin: () => import("../jvm/resolve/rules.ts"),
  python: () => import("../python/resolve/rules.ts"),
  go: () => import("../go/resolve/rules.ts"),
  rust: () => import("../rust/resolve/rules.ts"),
};
