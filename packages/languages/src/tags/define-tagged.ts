import type { Tooling } from "@rie/model";
import { defineLanguage, type TreeSitterLanguage } from "../define-language.ts";

/** A language that is only a grammar and a query, with the conventions of its ecosystem. */
export interface TaggedLanguage<Name extends string = string>
  extends Pick<
    TreeSitterLanguage<Name>,
    "name" | "title" | "extensions" | "grammar" | "hasConditionals" | "hasMacros" | "scripts" | "scipName"
  > {
  readonly family?: string;
  /** Files in `queries/`. Where two patterns take the same name, the first one counts. */
  readonly queries: readonly string[];
  /** The language that reads a file instead, where the extension does not tell. */
  readonly dialectOf?: (file: string, text: string) => TaggedLanguage | undefined;
  readonly lineComment?: string;
  /** What the path of an import leaves out. */
  readonly impliedExtension?: string;
  /** The paths of the files that a runner runs, and the annotations that make any file one. */
  readonly tests: { readonly paths: RegExp; readonly decorators?: RegExp };
  /** The paths of the files that a loader finds from the name of the type in them. */
  readonly autoloaded?: RegExp;
  readonly tooling?: Tooling;
}

const vendored =
  /(?:^|\/)(?:[Tt]hird[_-]?[Pp]arty|3rd[_-]?party|Pods|Carthage|cmake-build-\w+)\/|^(?!(?:.*\/)?(?:src|app|lib)\/)(?:.*\/)?(?:vendor|_?deps|extern(?:als?)?|build)\//;

export function defineTagged<const Name extends string>(language: TaggedLanguage<Name>): TreeSitterLanguage<Name> {
  const { lineComment, tooling } = language;
  return defineLanguage({
    ...language,
    reader: async () => ({ reader: (await import("./reader.ts")).readerOf(language) }),
    rules: async () => ({ createRules: (await import("./rules.ts")).rulesOf(language) }),
    refactor: async () => (await import("./refactor.ts")).refactorRulesOf(language),
    tooling: { vendored, ...tooling },
    traits: { matchesByName: true, ...(lineComment && { lineComment }) },
  });
}
