import type { BoundUse } from "./bound-uses.ts";
import { link } from "./link.ts";

/** A tool's word that a line calls a symbol. */
export interface Claim {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly symbol: string;
  readonly kind: string;
  readonly resolution: "resolved" | "ambiguous";
}

export const verdicts = {
  found: "Found, resolved",
  union: "Found, ambiguous: one of several declarations",
  weakened: "**Only ambiguous, though the checker has one target**",
  missed: "**Missed**",
  wrong: "**Resolved, though the checker has no such call**",
  super: "Also resolved: `super()`",
  destructured: "Also resolved: a destructured member",
  shorthand: "Also resolved: a function behind a shorthand property",
  accessor: "Also resolved: an accessor's read or write",
  construction: "Also resolved: a constructor, at its class's sites",
  dispatch: "Also ambiguous: dispatch and other possible calls",
} as const;

export type Verdict = keyof typeof verdicts;

export function isCallSite({ role }: BoundUse): boolean {
  return role === "call" || role === "new" || role === "jsx";
}

/** Gives every link that the checker or the tool has exactly one verdict. */
export function compareCalls(uses: readonly BoundUse[], claims: readonly Claim[]): Record<Verdict, string[]> {
  const result = Object.fromEntries(Object.keys(verdicts).map((verdict) => [verdict, [] as string[]])) as Record<
    Verdict,
    string[]
  >;
  const calls = uses.filter(isCallSite);
  const expected = linksOf(calls);
  const certain = linksOf(calls.filter(({ targets, alsoExternal }) => targets.length === 1 && !alsoExternal));
  const claimed = new Map<string, Claim>();
  for (const claim of claims)
    if (claimed.get(link(claim, claim.symbol))?.resolution !== "resolved")
      claimed.set(link(claim, claim.symbol), claim);

  for (const key of expected) {
    const claim = claimed.get(key);
    if (!claim) result.missed.push(key);
    else if (claim.resolution === "resolved") result.found.push(key);
    else result[certain.has(key) ? "weakened" : "union"].push(key);
  }
  const explain = explainer(uses);
  for (const [key, claim] of claimed)
    if (!expected.has(key)) result[claim.resolution === "resolved" ? explain(claim) : "dispatch"].push(key);
  return result;
}

/** Tells which calls that the checker does not list are real all the same. Only `super()` rests on the line's text. */
function explainer(uses: readonly BoundUse[]): (claim: Claim) => Verdict {
  const byLine = new Map<string, BoundUse[]>();
  for (const use of uses) {
    const key = `${use.file}:${use.line}`;
    byLine.set(key, [...(byLine.get(key) ?? []), use]);
  }
  const usesAt = ({ file, line }: { file: string; line: number }): BoundUse[] => byLine.get(`${file}:${line}`) ?? [];
  // One step from a name that only passes a value on, to what is used where it is declared.
  const behind = (some: readonly BoundUse[], kind: string): BoundUse[] =>
    some.flatMap(({ declarations }) => declarations.filter((declaration) => declaration.kind === kind)).flatMap(usesAt);
  return (claim) => {
    const calls = usesAt(claim).filter(isCallSite);
    const reaches = ({ targets }: BoundUse): boolean => targets.includes(claim.symbol);
    if ((claim.kind === "class" || claim.kind === "constructor") && /\bsuper\(/.test(claim.text)) return "super";
    if (claim.kind === "constructor" && calls.some(({ role }) => role !== "call")) return "construction";
    if (claim.kind === "accessor" && usesAt(claim).some(reaches)) return "accessor";
    const members = behind(calls, "BindingElement");
    if (members.some(reaches)) return "destructured";
    return behind([...calls, ...members], "ShorthandPropertyAssignment").some(reaches) ? "shorthand" : "wrong";
  };
}

function linksOf(uses: readonly BoundUse[]): Set<string> {
  return new Set(uses.flatMap((use) => use.targets.map((target) => link(use, target))));
}
