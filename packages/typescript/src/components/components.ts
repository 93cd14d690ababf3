import { readSource, stampOf } from "@rie/files";
import { isTsOrJsFile, type SymbolFact, wordAt } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { autoImporters } from "../language.ts";
import { specifierReader } from "../resolve/specifier-reader.ts";

/** The other files that export a symbol, each with its names there. */
type ReExports = (symbol: SymbolFact) => Map<string, ReadonlySet<string>>;

/** The Vue, Svelte, Astro, MDX and HTML files. No compiler reads them, so this is only what their text suggests. */
export class Components {
  readonly all: readonly Component[];
  readonly #hasAutoImports: boolean;
  readonly #reExportsOf: ReExports;

  constructor(index: TypeScriptIndex, reExportsOf: ReExports) {
    this.all = readComponents(index);
    this.#hasAutoImports = autoImporters.some((name) => index.layout.dependencies.has(name));
    this.#reExportsOf = reExportsOf;
  }

  /** Those that may use a symbol: they import a file that offers it, and spell its name. */
  using(symbol: SymbolFact): string[] {
    if (this.all.length === 0 || !isTsOrJsFile(symbol.file)) return [];
    const offers = [...this.#reExportsOf(symbol).set(symbol.file, new Set(symbol.exportedAs))];
    const importsIt = ({ text, imported }: Component): boolean =>
      offers.some(
        ([file, names]) => imported.has(file) && [...names].some((name) => name === "default" || spells(text, name)),
      );
    // A member is reached through a value, which may come from anywhere.
    const needsNoImport = symbol.parent !== undefined || (symbol.exportedAs.length > 0 && this.#hasAutoImports);
    return this.all
      .filter((component) => importsIt(component) || (needsNoImport && spells(component.text, symbol.name)))
      .map(({ file }) => file);
  }

  /** Those that may import one of some files. */
  importing(files: Iterable<string>): string[] {
    const wanted = new Set(files);
    return this.all.filter(({ imported }) => [...imported].some((file) => wanted.has(file))).map(({ file }) => file);
  }
}

interface Component {
  readonly file: string;
  readonly text: string;
  /** The sources that it may import. */
  readonly imported: ReadonlySet<string>;
}

const largest = 1_000_000;
const specifier = /(?:\b(?:from|import|require)\s*\(?|<script\b[^>]*\bsrc=)\s*["']([^"'\n]+)["']/g;
const codeSample = /^ *(`{3,})[\s\S]*?^ *\1/gm;

function readComponents(index: TypeScriptIndex): Component[] {
  const { root, components, documents } = index.layout;
  if (components.length + documents.length === 0) return [];
  const filesMeant = specifierReader(index.layout, index.graph.files.filter(isTsOrJsFile));
  return [...components, ...documents].sort().map((file) => {
    const path = `${root}/${file}`;
    const written = readSource(path, stampOf(path), largest)?.text ?? "";
    const text = file.endsWith(".mdx") ? written.replace(codeSample, "") : written;
    const imported = [...text.matchAll(specifier)].flatMap(([, name = ""]) => filesMeant(file, name).files);
    return { file, text, imported: new Set(imported) };
  });
}

function spells(text: string, name: string): boolean {
  // Svelte reads a store as `$name`.
  return (wordAt(text, name) ?? wordAt(text, `$${name}`)) !== undefined;
}
