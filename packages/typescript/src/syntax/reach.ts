import { formatLetterOf, isComponentFile, isDeclarationFile, type Reach } from "@rie/model";

/** Decided from the text, because programs are planned before anything is parsed. In doubt it gives the wider reach. */
export function reachOf(path: string, text: string): Reach {
  if (!isComponentFile(path) && isScript(path, text)) return "script";
  // Its code samples declare nothing.
  if (path.endsWith(".mdx")) return "module";
  const augments = /\b(?:declare\s+(?:global\b|module\s*["'])|export\s+as\s+namespace\b)|^\/\/\/\s*<reference\s/m;
  return augments.test(text) ? "augments" : "module";
}

function isScript(path: string, text: string): boolean {
  if (formatLetterOf(path) !== "" && !isDeclarationFile(path)) return false;
  const commonJs = /\.jsx?$/.test(path);
  let hasCode = false;
  let end = 0;
  const tokens =
    /\/\*[\s\S]*?\*\/|\/\/.*|`[^`]*`|"[^"\n]*"|'[^'\n]*'|^(import[\s{*"']|export[\s{*])|\b(require\(|module\.exports\b|exports\.)/gm;
  for (const token of text.matchAll(tokens)) {
    if (token[1] || (token[2] && commonJs)) return false;
    hasCode ||= token[2] !== undefined || text.slice(end, token.index).trim() !== "";
    end = token.index + token[0].length;
  }
  return hasCode || text.slice(end).trim() !== "";
}
