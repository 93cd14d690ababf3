import { isSourceFile } from "./path.ts";

/** The languages that are read from syntax alone, since RIE has no compiler for them. */
const parsedLanguages = ["python", "go", "rust", "java", "kotlin"] as const;
export const languages = ["typescript", "javascript", ...parsedLanguages] as const;

export type ParsedLanguage = (typeof parsedLanguages)[number];
export type Language = (typeof languages)[number];

/** Languages whose files can name each other's symbols. No name is joined across families. */
export type Family = "typescript" | "python" | "go" | "rust" | "jvm";

const byExtension = new Map<string, ParsedLanguage>([
  [".py", "python"],
  [".pyi", "python"],
  [".go", "go"],
  [".rs", "rust"],
  [".java", "java"],
  [".kt", "kotlin"],
  [".kts", "kotlin"],
]);

export function parsedLanguageOf(file: string): ParsedLanguage | undefined {
  return byExtension.get(file.slice(file.lastIndexOf(".")));
}

export function isParsedFile(file: string): boolean {
  return parsedLanguageOf(file) !== undefined;
}

export function languageOf(file: string): Language | undefined {
  if (!isSourceFile(file)) return parsedLanguageOf(file);
  return /\.[cm]?tsx?$/.test(file) ? "typescript" : "javascript";
}

/** Of a source file. */
export function familyOf(file: string): Family {
  const language = parsedLanguageOf(file) ?? "typescript";
  return language === "java" || language === "kotlin" ? "jvm" : language;
}

/** Whether a file's imports run in order when it loads, so that a loop among them can break it. */
export function hasLoadOrder(file: string): boolean {
  const family = familyOf(file);
  return family === "typescript" || family === "python";
}

/** What loads a parsed file other than an import: a package's users, a runtime or a tool, or a test runner. */
export type FileRole = "offered" | "started" | "test";

/** The sources that no compiler reads. */
export interface ParsedSources {
  /** Sorted. */
  readonly files: readonly string[];
  /** The text of each manifest by its path, for the families that have a file. */
  readonly manifests: ReadonlyMap<Family, ReadonlyMap<string, string>>;
}
