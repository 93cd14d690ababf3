import { createRequire } from "node:module";
import type { InternalHelpers, Svelte2TsxOptions, SvelteCompiledToTsx } from "svelte2tsx/tsgo";
import {
  type Attribute,
  type Blocks,
  blanks,
  type Conversion,
  type ConverterSettings,
  languageOf,
  type Range,
  type Script,
  type Span,
} from "../conversion.ts";
import { groupRanges } from "./group-ranges.ts";
import { onlyScripts } from "./only-scripts.ts";
import { stylePaths } from "./style-paths.ts";
import { propSpans, storeSpans } from "./svelte-spans.ts";
import { typescript6 } from "./typescript6.ts";
import { disjoint } from "./volar-spans.ts";

// As CommonJS, Svelte's compiler is one file, and the one that the converter loads too.
const load = createRequire(import.meta.url);
const compiler: typeof import("svelte/compiler") = load("svelte/compiler");
const { svelte2tsx, internalHelpers }: typeof import("svelte2tsx/tsgo") = load("svelte2tsx/tsgo");

const verbatim = 0;

export async function convert(file: string, text: string, settings: ConverterSettings): Promise<Conversion> {
  const version = settings.svelte ?? compiler.VERSION;
  const svelte5Plus = Number.parseInt(version, 10) >= 5;
  const { module, instance } = internalHelpers.extractScriptTags(text, { parse: compiler.parse, svelte5Plus });
  const tags = [module, instance].filter((tag) => tag !== undefined);
  const markup = outside(text, tags);
  const styles = groupRanges(markup, /<!--[\s\S]*?-->|<style\b[^>]*>([\s\S]*?)<\/style\s*>/dg);
  const blocks: Blocks = {
    scripts: tags.flatMap((tag): Script | [] => {
      const language = languageOf(tag.attributes.lang);
      return language ? { ...tag.content, language, runs: tag === module ? "module" : "instance" } : [];
    }),
    paths: [
      ...tags.flatMap((tag) => sourceOf(text, tag)),
      ...groupRanges(markup, /<enhanced:img\s(?:[^>]*?\s)?src=["']([^"'{]+)["']/dg),
      ...styles.flatMap((style) => stylePaths(text, style)),
    ],
  };
  const unread = unreadIn(markup, tags);
  if (unread) return onlyScripts(text, blocks, unread);

  const options: Svelte2TsxOptions = {
    filename: file,
    typescript: typescript6,
    version,
    isTsFile: "infer",
    emitJsDoc: true,
    generateSpanMapping: true,
  };
  let result: SvelteCompiledToTsx;
  try {
    result = await svelte2tsx(text, options);
  } catch (error) {
    return onlyScripts(text, blocks, { start: 0, reason: "it does not parse" }, [syntaxErrorOf(error, text)]);
  }
  const { code, spanMappings = [] } = result;
  const extension = result.isTsFile ? ".ts" : ".js";
  const written = spanMappings.flatMap(([at, length, start, , kind]): Span[] =>
    kind === verbatim ? [[at, length, start, length]] : [],
  );
  const tree = typescript6.createSourceFile(`component${extension}`, code, typescript6.ScriptTarget.Latest, true);
  return {
    text: code,
    extension,
    mappings: spanMappings as number[][],
    directives: result.diagnosticDirectives,
    map: {
      ...blocks,
      attributes: eventsIn((result as { htmlAst?: object }).htmlAst),
      ownNames: groupRanges(text, /\$\$props\??\.([\w$]+)/dg).map((range) => ({ ...range, kind: "read" })),
      spans: disjoint([...written, ...propSpans(tree, written)]),
      checked: [...storeSpans(code, written), ...gapsIn(code, spanMappings as unknown as Span[])],
    },
    // An older Svelte accepts what this one refuses.
    syntaxErrors: svelte5Plus && !file.includes("/node_modules/") ? compileErrors(outside(text, styles)) : [],
  };
}

function outside(text: string, ranges: readonly Range[]): string {
  return ranges.reduce(
    (rest, { start, end }) => rest.slice(0, start) + blanks(rest.slice(start, end)) + rest.slice(end),
    text,
  );
}

function sourceOf(text: string, { attributes: { src }, content }: InternalHelpers.ScriptTagInfo): Range[] {
  const start = typeof src === "string" ? text.lastIndexOf(src, content.start) : -1;
  return start < 0 ? [] : [{ start, end: start + String(src).length }];
}

function unreadIn(markup: string, tags: readonly InternalHelpers.ScriptTagInfo[]): Conversion["map"]["unread"] {
  const foreign = tags.find(({ attributes }) => !languageOf(attributes.lang));
  if (foreign) return { start: foreign.start, reason: `its script is written in ${foreign.attributes.lang}` };
  const template = /<template\s+lang=["']?(?!html)(\w+)/.exec(markup);
  return template ? { start: template.index, reason: `its template is written in ${template[1]}` } : undefined;
}

interface TemplateNode {
  readonly type?: string;
  readonly name?: string;
  readonly start?: number;
  readonly attributes?: readonly TemplateNode[];
}

/** The listeners on the tags of components. Props need no list, since an unknown one is an error. */
function eventsIn(root: object | undefined): Attribute[] {
  const nodes = new Set<TemplateNode>(root ? [root] : []);
  for (const node of nodes)
    for (const [key, value] of Object.entries(node))
      if (/^(?:children|else|pending|then|catch)$/.test(key))
        for (const child of [value].flat()) if (child) nodes.add(child);
  return [...nodes].flatMap(({ type, name: tag = "", start: tagStart = 0, attributes = [] }) =>
    attributes.flatMap(({ type: kind, name = "", start = 0 }): Attribute[] =>
      type === "InlineComponent" && kind === "EventHandler"
        ? [[start + "on:".length, start + `on:${name}`.length, tagStart + 1, tag, "event"]]
        : [],
    ),
  );
}

/** As in a source map, generated code belongs to what was mapped last on its line. */
function gapsIn(code: string, spans: readonly Span[]): Span[] {
  return spans.flatMap(([at, length, start, ownLength], index): Span[] => {
    const from = at + length;
    const gap = code.slice(from - 1, spans[index + 1]?.[0]).split("\n", 1)[0] ?? "";
    return gap.length > 1 ? [[from, gap.length - 1, start + Math.max(ownLength - 1, 0), 0]] : [];
  });
}

/** A preprocessor may remove what these are about, and so may a setting. */
const uncertainCodes = /^(?:typescript_invalid_feature|experimental_|options_)/;

/** Svelte's compiler refuses more than its parser does, such as an assignment to an import. */
function compileErrors(text: string): Conversion["syntaxErrors"] {
  try {
    compiler.compile(text, { generate: false, experimental: { async: true } });
    return [];
  } catch (error) {
    const { name, code = "" } = error as Error & { code?: string };
    return name === "CompileError" && !uncertainCodes.test(code) ? [syntaxErrorOf(error, text)] : [];
  }
}

function syntaxErrorOf(error: unknown, text: string): Conversion["syntaxErrors"][number] {
  const { message, position } = error as Error & { position?: [number, number] };
  if (!position) throw error;
  const start = Math.min(position[0], text.length);
  // The second line is a link to the manual.
  return { start, end: start, message: message.split("\n")[0] ?? "" };
}
