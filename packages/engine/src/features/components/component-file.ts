import { readSource, stampOf } from "@rie/files";
import type { Index } from "@rie/indexer";
import { isSourceFile } from "@rie/model";
import { specifierReader } from "@rie/typescript";

/** A Vue, Svelte, Astro, MDX or HTML file. No compiler reads it, so this is only what its text suggests. */
export interface ComponentFile {
  readonly file: string;
  readonly text: string;
  /** The sources that it may import. */
  readonly imported: ReadonlySet<string>;
}

const largest = 1_000_000;
const specifier = /(?:\b(?:from|import|require)\s*\(?|<script\b[^>]*\bsrc=)\s*["']([^"'\n]+)["']/g;
const codeSample = /^ *(`{3,})[\s\S]*?^ *\1/gm;

/** From the disk on each call, since the index does not watch them. */
export function readComponentFiles(index: Index): ComponentFile[] {
  const { root, components, documents } = index.layout;
  if (components.length + documents.length === 0) return [];
  const filesMeant = specifierReader(index.layout, index.graph.files.filter(isSourceFile));
  return [...components, ...documents].sort().map((file) => {
    const path = `${root}/${file}`;
    const written = readSource(path, stampOf(path), largest)?.text ?? "";
    const text = file.endsWith(".mdx") ? written.replace(codeSample, "") : written;
    const imported = [...text.matchAll(specifier)].flatMap(([, name = ""]) => filesMeant(file, name).files);
    return { file, text, imported: new Set(imported) };
  });
}
