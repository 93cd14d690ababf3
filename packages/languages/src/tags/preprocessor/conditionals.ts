import type { Range } from "../../syntax/parsed-file.ts";
import { blanked, type Token, tokensOf } from "./tokens.ts";

/** The lines from one directive of an `#if` to the next. */
interface Branch {
  readonly start: number;
  end: number;
  readonly isNever: boolean;
  /** Of its brackets, and its last token of code. */
  depth: number;
  last: string | undefined;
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
      if (current && token.type !== "directive") follow(current, depths[token.text[0] ?? ""] ?? 0, token.text);
      continue;
    }
    gone.push(token);
    const next: Branch = {
      start: token.end,
      end: token.end,
      isNever: /^#\s*if\s+(?:0|false)\s*(?:$|\/)/.test(token.text),
      depth: 0,
      last: undefined,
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
  const isWhole = ({ depth, last = ";" }: Branch): boolean => depth === 0 && /^[;}]$/.test(last);
  const areWhole = possible.every(isWhole) || possible.every(({ depth, last = "," }) => depth === 0 && last === ",");
  // A macro's call may be a whole declaration too, so among whole branches only those that are not have to go.
  const whole = possible.filter((one) => one.last !== undefined && isWhole(one));
  let kept = areWhole ? possible : possible.slice(0, 1);
  if (!areWhole && whole.length > 0 && possible.every(({ depth }) => depth === 0)) kept = whole;
  const outer = open.at(-1)?.at(-1);
  for (const branch of branches) {
    if (!kept.includes(branch)) gone.push(branch);
    else if (outer) follow(outer, branch.depth, branch.last);
  }
}

function follow(branch: Branch, depth: number, last: string | undefined): void {
  branch.depth += depth;
  branch.last = last ?? branch.last;
}
