import path from "node:path";
import type { Diagnostic as NativeDiagnostic, Program } from "typescript/async";
import { unusedCodes } from "../check/loose-errors.ts";
import type { CheckedSpan, Range } from "./conversion.ts";
import { converterFailure, type Mapping, mappingOf } from "./mapping.ts";

/** The compiler adds it to an error that it could not map, and leaves the place as it is in the virtual text. */
const inVirtualCode = 18074;

/** It concerns the declarations that a build would write for a component. */
const otherModuleFormat = 18125;

const firstCheckerCode = 2000;

/** An error in a component, as its framework's checker gives it: at the written place, or not at all. */
export async function asWritten(
  program: Program,
  error: NativeDiagnostic,
  isSyntactic: boolean,
): Promise<NativeDiagnostic | undefined> {
  if (error.code === otherModuleFormat) return undefined;
  const tree = await program.getSourceFile(error.fileName ?? "");
  const mapping = tree && mappingOf(tree);
  if (!mapping || error.source === "rie") return error;
  const isOfParser = isSyntactic && error.code < firstCheckerCode && error.fileName?.endsWith(".vue");
  const isVirtual = error.messageChain?.some(({ code }) => code === inVirtualCode);
  const range = isVirtual
    ? (checkedRange(mapping.map.checked, error) ?? (isOfParser ? endBefore(mapping.map.checked, error) : undefined))
    : { start: error.pos, end: error.end };
  const isExcused = excused[path.extname(error.fileName ?? "")];
  if (!range || isExcused?.(error, range, mapping)) return undefined;
  // The part that was not read may use any name.
  if (mapping.map.unread && unusedCodes.includes(error.code)) return undefined;
  return {
    ...error,
    pos: range.start,
    end: range.end,
    startPosition: { line: mapping.lines.lineAt(range.start) - 1, character: 0 },
    messageChain: withoutNote(error),
  };
}

/** Without its converter, the compiler takes a component for an empty file, which has no errors. */
export function checkConverterRan(errors: readonly NativeDiagnostic[]): void {
  const failure = errors.find(({ code, text }) => code !== otherModuleFormat && /^(?:The )?content mapper/i.test(text));
  if (failure) throw converterFailure(`failed (${(failure.messageChain?.[0] ?? failure).text})`);
}

function withoutNote({ messageChain = [] }: NativeDiagnostic): NativeDiagnostic[] {
  return messageChain
    .filter(({ code }) => code !== inVirtualCode)
    .map((link) => ({ ...link, messageChain: withoutNote(link) }));
}

function checkedRange(spans: readonly CheckedSpan[], { pos, end, code }: NativeDiagnostic): Range | undefined {
  const placesOf = (offset: number): number[] =>
    spans.flatMap(([at, length, start, ownLength, ...codes]) =>
      at <= offset && offset <= at + length && !codes.includes(code) ? start + Math.min(offset - at, ownLength) : [],
    );
  const [start] = placesOf(pos);
  const ends = placesOf(end);
  return start === undefined || ends.length === 0 ? undefined : { start, end: Math.max(start, ...ends) };
}

/** The parser notices an unfinished expression, as in `{{ 1 + }}`, only in the generated code after it. */
function endBefore(spans: readonly CheckedSpan[], { pos }: NativeDiagnostic): Range | undefined {
  const [last] = spans.filter(([at, length]) => length > 0 && at <= pos).sort(([a], [b]) => b - a);
  return last && { start: last[2] + last[3], end: last[2] + last[3] };
}

/** What is wrong in TypeScript, and right in a framework's own syntax. */
const excused: Record<string, (error: NativeDiagnostic, range: Range, mapping: Mapping) => boolean> = {
  ".svelte"({ code, text: message }, { start, end }, mapping) {
    const [unusedLabel, idleOperand, repeatedKey, repeatedName, argumentCount] = [7028, 2695, 1117, 2300, 2554];
    if (code === unusedLabel) return mapping.text.slice(start, end) === "$";
    // A reactive statement lists what it depends on: `$: a, b, update()`.
    if (code === idleOperand) return mapping.text.lastIndexOf("$:", start) >= 0;
    // An early way to type props, which some versions of the converter rewrite.
    if (mapping.text.endsWith("$props<", start)) return true;
    if (mapping.scriptAt(start)) return false;
    // A transition may take a third argument, which the converter does not pass.
    const isTransition = /\b(?:transition|in|out):\w*$/.test(mapping.text.slice(Math.max(start - 40, 0), start + 1));
    return (
      code === repeatedKey || code === repeatedName || (code === argumentCount && isTransition && / 3/.test(message))
    );
  },
  ".astro"({ code }) {
    const [returnOutsideFunction, repeatedAttribute] = [1108, 17001];
    return code === returnOutsideFunction || code === repeatedAttribute;
  },
};
