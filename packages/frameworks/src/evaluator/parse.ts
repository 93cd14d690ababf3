import { type ParserPlugin, parse, parseExpression } from "@babel/parser";
import type { Expression, Program } from "@babel/types";

/** JSON, with comments or as JSON5, is one expression. Nothing, when the text does not parse. */
export function parseFile(file: string, text: string): Program | Expression | undefined {
  try {
    if (isData(file)) return parseExpression(text);
    const plugins: ParserPlugin[] = ["decorators-legacy", "deprecatedImportAssert"];
    if (/\.[cm]?tsx?$/.test(file)) plugins.push("typescript");
    if (!/\.[cm]?ts$/.test(file)) plugins.push("jsx");
    return parse(text, { sourceType: "unambiguous", allowReturnOutsideFunction: true, plugins }).program;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

function isData(file: string): boolean {
  return !/\.[cm]?[jt]sx?$/.test(file);
}
