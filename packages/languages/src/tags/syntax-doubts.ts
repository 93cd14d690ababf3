// These grammars stumble over sound code, most of all over macros. So not every new error of theirs is the edit's.
import { type FileVersion, partitionPoint, trimEdit } from "@rie/model";
import { treeSitterLanguageOf } from "../languages.ts";
import type { SyntaxFault } from "../syntax/parsed-file.ts";
import { isMacroName } from "./preprocessor/code.ts";
import { conditionalWord, withoutConditionals } from "./preprocessor/conditionals.ts";
import { type Token, tokensOf } from "./preprocessor/tokens.ts";

interface Faulty extends FileVersion {
  readonly errors: readonly SyntaxFault[];
}

/** Tells the new errors that may lie in sound code. `before.errors` are all that the file had, `gone` those it has lost. */
export function doubtFinder(
  before: Faulty,
  after: Faulty,
  gone: readonly SyntaxFault[],
): (error: SyntaxFault) => boolean {
  const change = trimEdit(before.text, { start: 0, end: before.text.length, text: after.text });
  const isInChange = ({ at, end = at }: SyntaxFault): boolean => at <= change.end && change.start <= end;
  // Rewritten code that did not parse before need not parse now.
  if (after.errors.length <= gone.length || before.errors.some((one) => isInChange(one) && isLong(one, before.text)))
    return () => true;
  if (!treeSitterLanguageOf(after.file).hasMacros) return () => false;
  const macros = new Set(before.errors.flatMap(suspectsIn(before.text)));
  const suspectsOf = suspectsIn(after.text);
  return (error) => suspectsOf(error).some((name) => macros.has(name) || isMacroName(name));
}

/** Where the parser has lost its way for a whole block, what it reports inside is chance. */
function isLong({ at, end = at }: SyntaxFault, text: string): boolean {
  return text.slice(at, end).split("\n", 6).length > 5;
}

/** The names that could be a macro which causes an error: what is called around it or just before, and its own words. */
function suspectsIn(text: string): (error: SyntaxFault) => string[] {
  const tokens = tokensOf(text);
  const open: string[] = [];
  const callees = tokens.map(({ text: sign }, at): readonly string[] => {
    if (sign === "(") open.push(tokens[at - 1]?.type === "word" ? (tokens[at - 1] as Token).text : "");
    const around = open.slice(-3);
    if (sign === ")") open.pop();
    return around;
  });
  return ({ at, end }) => {
    const next = partitionPoint(tokens, ({ start }) => start < at);
    const near = end === undefined ? [] : tokens.slice(Math.max(0, next - 1), next + 2).map((token) => token.text);
    const called = [...(callees[next - 1] ?? []), ...(callees[next] ?? [])];
    return [...called, ...near.filter((name) => isMacroName(name) && name !== "NULL")].filter(
      (name) => !/^(?:if|for|while|switch|return|)$/.test(name),
    );
  };
}

const closers: Readonly<Record<string, string>> = { "{": "}", "(": ")", "[": "]", if: "endif" };

/** The first bracket or `#if` without its partner. No macro excuses that, and the grammar is not shown directives. */
export function unpairedIn({ file, text }: FileVersion): SyntaxFault | undefined {
  const { hasMacros, hasConditionals } = treeSitterLanguageOf(file);
  if (!hasMacros) return hasConditionals ? unpaired(directivesIn(text)) : undefined;
  const tokens = tokensOf(withoutConditionals(text));
  return (
    unpaired(directivesIn(text)) ??
    unpaired(tokens.filter(({ type }) => type === "sign")) ??
    tokens.map(unpairedInMacro).find(Boolean)
  );
}

/** A macro may open a block for another to close, but hardly a parenthesis. */
function unpairedInMacro({ type, text, start }: Token): SyntaxFault | undefined {
  if (type !== "directive" || !/^#\s*define/.test(text)) return undefined;
  const fault = unpaired(tokensOf(text.slice(1)).filter((token) => /^[()]$/.test(token.text)));
  return fault && { ...fault, at: start + 1 + fault.at };
}

/** The first new line in a branch of an `#if` that the grammar is not shown. */
export function unseenIn(before: FileVersion, after: FileVersion): SyntaxFault | undefined {
  if (!treeSitterLanguageOf(after.file).hasConditionals) return undefined;
  const hiddenIn = (text: string): RegExpExecArray[] => {
    const shown = withoutConditionals(text);
    const lines = shown === text ? [] : [...text.matchAll(/[^\s#/*](?<=^[ \t]*.).*/gm)];
    return lines.filter(({ index }) => shown[index] === " ");
  };
  const old = new Set(hiddenIn(before.text).map(([line]) => line));
  const line = hiddenIn(after.text).find(([text]) => !old.has(text));
  return line && { at: line.index, message: "" };
}

function directivesIn(text: string): Token[] {
  return tokensOf(text).map((token) => ({ ...token, text: conditionalWord(token) ?? "" }));
}

function unpaired(tokens: readonly Token[]): SyntaxFault | undefined {
  const open: Token[] = [];
  const faultAt = ({ start, text }: Token): SyntaxFault => ({
    at: start,
    message: /\w/.test(text) ? "This directive has no partner." : `This "${text}" has no partner.`,
  });
  for (const token of tokens) {
    const { text } = token;
    if (Object.hasOwn(closers, text)) open.push(token);
    else if (text === "el" && open.length === 0) return faultAt(token);
    else if (/^(?:[})\]]|endif)$/.test(text)) {
      const opener = open.pop();
      if (closers[opener?.text ?? ""] !== text) return faultAt(opener ?? token);
    }
  }
  return open.map(faultAt).at(-1);
}
