import { isRouteHead, type Step, some } from "@rie/model";
import { spanText } from "../../../text/numbered-lines.ts";
import { outlineRow, type Row } from "./row.ts";

const mostCalls = 8;

/** What lies deeper is folded into the row above it, as the names that it calls. */
const levelsOfFlow = 1;
const levelsOfBlocks = 3;

/** A body's control flow and calls. Neighbouring calls share a row. */
export function stepRows(steps: readonly Step[], depth: number, levelsLeft = levelsOfFlow): Row[] {
  const rows: Row[] = [];
  for (const step of merged(steps)) {
    const { kind, head, span, inner } = step;
    const isFree = kind === "block" && isLabelled(step) && depth < levelsOfBlocks;
    const opens = (isFree || levelsLeft > 1) && inner.some((step) => step.kind === "branch" || step.kind === "block");
    const [only] = inner.length === 1 && inner[0]?.kind === "exit" ? inner : [];
    const calls = some([...new Set(opens ? step.calls : callsBelow(step))].map(callText), mostCalls);
    const rest = [only?.head, calls].filter(Boolean).join(" ");
    const joint = kind === "exit" || head === "" || rest === "" || head.endsWith(":") ? " " : ": ";
    const text = `${head}${joint}${rest}`.trim();
    // Reaching the end of a function says nothing.
    if (text === "return" && step === steps.at(-1)) continue;
    rows.push(outlineRow(kind === "block" ? spanText(span) : span[0], span[0], depth, text));
    if (opens) for (const row of stepRows(inner, depth + 1, isFree ? levelsLeft : levelsLeft - 1)) rows.push(row);
  }
  return rows;
}

/** The blocks that have a name of sorts: tests, routes and handlers. */
export function blockRows(steps: readonly Step[], depth: number, levels = levelsOfBlocks): Row[] {
  return steps.flatMap((step) =>
    step.kind === "block" && isLabelled(step) && levels > 0
      ? [
          outlineRow(spanText(step.span), step.span[0], depth, step.head),
          ...blockRows(step.inner, depth + 1, levels - 1),
        ]
      : blockRows(step.inner, depth, levels),
  );
}

function isLabelled({ head }: Step): boolean {
  return !head.endsWith("(…)") || isRouteHead(head);
}

function merged(steps: readonly Step[]): Step[] {
  const result: Step[] = [];
  for (const step of steps) {
    const last = result.at(-1);
    const calls = last?.kind === "calls" && step.kind === "calls" ? [...new Set([...last.calls, ...step.calls])] : [];
    if (last && calls.length > 0 && calls.length <= mostCalls) result[result.length - 1] = { ...last, calls };
    else result.push(step);
  }
  return result;
}

function callsBelow({ calls, inner }: Step): string[] {
  return [...calls, ...inner.flatMap(callsBelow)];
}

/** Of a long chain, only the last name tells what is done. */
function callText(name: string): string {
  return name.startsWith("<") ? name : `${name.replace(/^[^.]*(?:\.[^.]*)+(?=\.)/, "")}()`;
}
