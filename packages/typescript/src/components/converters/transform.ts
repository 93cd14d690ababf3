import path from "node:path";
import { exists } from "@rie/files";
import { isInside } from "@rie/model";
import {
  type Conversion,
  type ConverterSettings,
  type MapperOptions,
  type VirtualCode,
  withMap,
} from "../conversion.ts";
import { cached } from "./cache.ts";
import { onlyScripts } from "./only-scripts.ts";

type Converter = (file: string, text: string, settings: ConverterSettings) => Conversion | Promise<Conversion>;

/** Each is loaded when a file of its kind is not in the cache. */
const converters: Record<".vue" | ".svelte" | ".astro" | ".mdx", () => Promise<{ convert: Converter }>> = {
  ".vue": () => import("./vue.ts"),
  ".svelte": () => import("./svelte.ts"),
  ".astro": () => import("./astro.ts"),
  ".mdx": () => import("./mdx.ts"),
};

/** The compiler's `TransformResult` for a component. */
export async function transform(
  file: string,
  text: string,
  { settings, cacheDirectory }: MapperOptions,
): Promise<object> {
  const declared = file.includes("/node_modules/") ? byDeclarations(file) : undefined;
  if (declared) return resultOf(text, declared);
  const own = settings.find(({ folder }) => isInside(file, folder)) ?? settings[0] ?? { folder: "" };
  return cached(cacheDirectory, file, JSON.stringify(own) + text, async () => {
    const { convert } = await converters[path.extname(file) as keyof typeof converters]();
    try {
      return resultOf(text, await convert(file, text, own));
    } catch (error) {
      const reason = `its converter failed (${String(error).split("\n")[0]})`;
      return resultOf(text, onlyScripts(text, { scripts: [], paths: [] }, { start: 0, reason }));
    }
  });
}

/** The frameworks' checkers take a library's declarations of a component, where it has any, and the compiler its source. */
function byDeclarations(file: string): Conversion | undefined {
  const { dir, name, ext } = path.posix.parse(file);
  const stem = [`${name}${ext}.d`, `${name}.d${ext}`].find((one) => exists(`${dir}/${one}.ts`));
  if (stem === undefined) return undefined;
  const from = JSON.stringify(`./${stem.replace(/\.d$/, "")}.js`);
  const empty = onlyScripts("", { scripts: [], paths: [] }, undefined);
  return { ...empty, extension: ".ts", text: `export * from ${from};\nexport { default } from ${from};` };
}

function resultOf(text: string, conversion: Conversion): object {
  const outputOf = (code: VirtualCode): object => ({
    text: withMap(code),
    extension: code.extension,
    mappings: soundMappings(text, code),
    diagnosticDirectives: code.directives,
  });
  return {
    ...outputOf(conversion),
    supplemental: conversion.parts?.map(outputOf),
    diagnostics: conversion.syntaxErrors.map(({ start, end, message }) => ({
      start,
      length: end - start,
      code: 1,
      messageText: message,
    })),
  };
}

/** For one mapping that breaks its rules, the compiler would refuse the whole file. */
function soundMappings(text: string, code: VirtualCode): VirtualCode["mappings"] {
  let end = 0;
  return code.mappings.filter(([at = 0, length = 0, start = 0, ownLength = 0, kind]) => {
    const isVerbatim = kind === 0;
    if (at < end || start + ownLength > text.length || at + length > code.text.length) return false;
    if (isVerbatim && code.text.slice(at, at + length) !== text.slice(start, start + ownLength)) return false;
    end = at + length;
    return true;
  });
}
