import type { Identifier, Node, SourceFile } from "typescript/ast";
import { JsxEmit } from "typescript/async";
import type { Evidence } from "./evidence.ts";
import type { ErasureOptions } from "./options.ts";

/** The module that the compiler imports for a file with JSX under the automatic runtime, though no line shows it. */
export function jsxRuntimeImport(file: SourceFile, options: ErasureOptions): string | undefined {
  const { jsx } = options;
  if (jsx !== JsxEmit.React && jsx !== JsxEmit.ReactJSX && jsx !== JsxEmit.ReactJSXDev) return undefined;
  const source = automaticSource(file, options);
  return source && `${source}/${jsx === JsxEmit.ReactJSXDev ? "jsx-dev-runtime" : "jsx-runtime"}`;
}

/** The JSX that uses a binding as its factory, such as `React`, under the classic runtime. */
export function jsxUsing(binding: Identifier, { jsx }: Evidence, options: ErasureOptions): Node | undefined {
  if (!jsx.element && !jsx.fragment) return undefined;
  const file = binding.getSourceFile();
  if (automaticSource(file, options)) return undefined;
  const fallback = options.jsxFactory ?? options.reactNamespace ?? "React";
  const isHeadOf = (factory: string): boolean => factory.split(".")[0] === binding.text;
  if (jsx.element && isHeadOf(pragma(file, "jsx") ?? fallback)) return jsx.element;
  return isHeadOf(pragma(file, "jsxFrag") ?? options.jsxFragmentFactory ?? fallback) ? jsx.fragment : undefined;
}

function automaticSource(file: SourceFile, options: ErasureOptions): string | undefined {
  const runtime = pragma(file, "jsxRuntime");
  if (runtime === "classic") return undefined;
  const source = pragma(file, "jsxImportSource") ?? options.jsxImportSource;
  const automatic = runtime === "automatic" || options.jsx === JsxEmit.ReactJSX || options.jsx === JsxEmit.ReactJSXDev;
  return source ?? (automatic ? "react" : undefined);
}

/** Pragmas count only in the block comments that open a file. */
function pragma(file: SourceFile, name: string): string | undefined {
  const header = file.text.slice(0, file.statements[0]?.getStart());
  if (!header.includes("@")) return undefined;
  const blocks = header.match(/\/\/.*|\/\*[\s\S]*?\*\//g)?.filter((comment) => comment.startsWith("/*"));
  return new RegExp(`@${name}[ \\t]+([^\\s*]+)`, "i").exec(blocks?.join("\n") ?? "")?.[1];
}
