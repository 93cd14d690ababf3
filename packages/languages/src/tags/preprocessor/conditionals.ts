import type { Range } from "../../syntax/parsed-file.ts";
import { blanked, type Token, tokensOf } from "./tokens.ts";

/** The lines from one directive of an `#if` to the next. */
interface Branch {
  readonly start: number;
  end: number;
  readonly isNever: boolean;
  /** Of its brackets. */
  depth: number;
  /** Its first and last tokens of code. */
  first?: string | undefined;
  last?: string | undefined;
}

const depths: Readonly<Record<string, number>> = { "{": 1, "(": 1, "[": 1, "}": -1, ")": -1, "]": -1 };

/**
 * A grammar reads `#if` only around whole statements, and authors put it anywhere. So its directives are blanked.
 * Branches that are whole statements all stay. Of others, which would not parse one after another, the first does.
 */
export function withoutConditionals(text: string): string {
  if (!/^[ \t\uFEFF]*#[ \t]*if/m.test(text)) return text;
  const gone: Range[] = [];
  const open: Branch[][] = [];
  for (const token of tokensOf(text)) {
    const branches = open.at(-1);
    const current = branches?.at(-1);
    const word = conditionalWord(token);
    if (word === undefined) {
      if (current && token.type !== "directive")
        follow(current, { depth: depths[token.text[0] ?? ""] ?? 0, first: token.text, last: token.text });
      continue;
    }
    gone.push(token);
    const next: Branch = {
      start: token.end,
      end: token.end,
      isNever: /^#\s*if\s+(?:0|false)\s*(?:$|\/)/.test(token.text),
      depth: 0,
    };
    if (word === "if") open.push([next]);
    else if (branches && current) {
      current.end = token.start;
      if (word === "el") branches.push(next);
      else close(open, gone);
    }
  }
  return blanked(text, gone);
}

/** How a directive of an `#if` starts. */
export function conditionalWord({ type, text }: Token): string | undefined {
  return type === "directive" ? /^#\s*(if|el|endif)/.exec(text)?.[1] : undefined;
}

function close(open: Branch[][], gone: Range[]): void {
  const branches = open.pop() ?? [];
  const possible = branches.filter(({ isNever }) => !isNever);
  const isWhole = ({ depth, first = "", last = "" }: Branch): boolean =>
    depth === 0 && /^[;},]$/.test(last) && !/^(?:[=:.{|&?]|else$)/.test(first);
  const filled = possible.filter(({ last }) => last !== undefined);
  const whole = filled.every(({ depth }) => depth === 0) ? filled.filter(isWhole) : [];
  const chosen = whole.length > 0 ? whole : filled.slice(0, 1);
  const kept = new Set([...chosen, ...possible.filter(({ last }) => last === undefined)]);
  const outer = open.at(-1)?.at(-1);
  for (const branch of branches) {
    if (!kept.has(branch)) gone.push(branch);
    else if (outer) follow(outer, branch);
  }
}

function follow(branch: Branch, { depth, first, last }: Pick<Branch, "depth" | "first" | "last">): void {
  branch.first ??= first;
  branch.depth += depth;
  branch.last = last ?? branch.last;
}
