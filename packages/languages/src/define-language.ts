import type { Language, Libraries, Meaning, Tooling, Traits } from "@rie/model";
import type { ApiRules } from "./api/rules.ts";
import type { TreeSitterIndex } from "./backend.ts";
import type { Checker } from "./checkers/checker.ts";
import type { RefactorRules } from "./refactor/rules.ts";
import type { CreateRules } from "./resolve/rules.ts";
import type { Value } from "./resolve/value.ts";
import type { Reader, TagsReader } from "./syntax/reader.ts";
import type { Sketcher } from "./syntax/sketcher.ts";

/** All of one language. Every start imports it, so what takes time to load stays behind `import()`. */
export interface TreeSitterLanguage<Name extends string = string> extends Language<Name> {
  /** The WASM file in its package. The build copies it into `dist/grammars`. */
  readonly grammar: string;
  readonly reader: () => Promise<{ readonly reader: Reader | TagsReader }>;
  /** Without it, no routes are found in the language. */
  readonly sketcher?: () => Promise<{ readonly sketcher: Sketcher }>;
  /** The languages of one family name the same rules. */
  readonly rules: () => Promise<{ readonly createRules: CreateRules }>;
  /** Without them, edits treat it as a language with braces in which every name is free. */
  readonly refactor?: () => Promise<RefactorRules>;
  /** Without them, a review says that its public API was not compared. A family names the same. */
  readonly api?: () => Promise<{ readonly api: ApiRules }>;
  /** Without one, edits are checked by its rules alone. */
  readonly checker?: Checker;
  /** Reads its installed packages. */
  readonly libraries?: () => Promise<{ librariesOf(index: TreeSitterIndex): Libraries }>;
  /** Tells more of the one value that a name in a file has, which is declared on `line` if it is the repository's. */
  readonly documentation?: () => Promise<{
    documentationOf(
      index: TreeSitterIndex,
      file: string,
      value: Value,
      line: number | undefined,
    ): Promise<Partial<Meaning>>;
  }>;
  readonly tooling?: Tooling & { readonly formats?: readonly ManifestFormat[] };
  /** What stands around type arguments. By default `<>`. */
  readonly typeBrackets?: string;
  /** By default a field only hides that of a base. */
  readonly overridesProperties?: boolean;
  /** Whether `#if` chooses among its lines. */
  readonly hasConditionals?: boolean;
  /** Sound code often holds what the grammar cannot parse. */
  readonly hasMacros?: boolean;
  /** The extensions of the files whose top level holds statements. */
  readonly scripts?: readonly string[];
}

/** How to find the fault in a manifest. One that is a source needs none, since it reports its own. */
export interface ManifestFormat {
  readonly name: string;
  readonly files: RegExp;
  faultyLine(text: string): number | undefined;
}

type Definition<Name extends string> = Omit<TreeSitterLanguage<Name>, "family" | "traits"> & Partial<Language<Name>>;

/** What follows from the one resolver that all these languages share. */
const shared: Traits = { hasImpliedReferences: true, hasEntryFunctions: true, isLibraryRoot: () => false };

/** By default a language is a family of its own. */
export function defineLanguage<const Name extends string>(definition: Definition<Name>): TreeSitterLanguage<Name> {
  return { family: definition.name, ...definition, traits: { ...shared, ...definition.traits } };
}
