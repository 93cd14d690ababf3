import { convertToTsx, type ExtractedScript } from "@astrojs/astro2tsx";
import type { Conversion, ConverterSettings, Range, Script, Span, VirtualCode } from "../conversion.ts";
import { stylePaths } from "./style-paths.ts";

const verbatim = 0;
const error = 1;
const fence = "---";

export function convert(file: string, text: string, { astro = "7" }: ConverterSettings): Conversion {
  const result = convertToTsx(text, { filename: file, ambientTypes: true });
  const { frontmatterSource, frontmatterStatus } = result;
  const frontmatter: Script = {
    start: text.indexOf(fence, frontmatterSource.start) + fence.length,
    end: frontmatterStatus === "closed" ? text.lastIndexOf(fence, frontmatterSource.end - fence.length) : text.length,
    language: "ts",
    runs: "instance",
  };
  // Any other script reaches the browser as it is, and can import no source.
  const bundled = result.scripts.filter(({ type, content }) => type === "processed-module" && content !== "");
  const scripts = bundled.map(({ position }): Script => ({ ...position, language: "ts", runs: "client" }));
  const sources = result.scripts.flatMap((script) => sourceOf(text, script));
  const styles = result.styles.filter(({ type }) => type === "tag");
  return {
    text: result.code,
    extension: ".tsx",
    mappings: result.mappings as number[][],
    map: {
      scripts: [...(frontmatterStatus === "doesnt-exist" ? [] : [frontmatter]), ...scripts],
      paths: [...sources, ...styles.flatMap(({ position }) => stylePaths(text, position))],
      spans: result.mappings.flatMap(([at, length, start, , kind]): Span[] =>
        kind === verbatim ? [[at, length, start, length]] : [],
      ),
      checked: [],
    },
    parts: bundled.map(partOf),
    // Before version 7, Astro mends markup as a browser does.
    syntaxErrors: result.diagnostics
      .filter(({ severity }) => severity === error && Number.parseInt(astro, 10) >= 7)
      .map(({ position, message }) => ({ ...position, message })),
  };
}

function partOf({ content, position }: ExtractedScript): VirtualCode {
  const span: Span = [0, content.length, position.start, content.length];
  return {
    text: `${content}\n;export {};`,
    extension: ".ts",
    mappings: [[...span, verbatim]],
    map: { scripts: [], paths: [], spans: [span], checked: [] },
  };
}

/** Astro bundles the file of a script that has no other attribute. */
function sourceOf(text: string, { position }: ExtractedScript): Range[] {
  const tag = text.lastIndexOf("<script", position.start);
  const path = /^<script\s+src=(["'])(.+?)\1\s*\/?>/d.exec(text.slice(tag, position.start + 1))?.indices?.[2];
  return path ? [{ start: tag + path[0], end: tag + path[1] }] : [];
}
