import { type Difference, worstOf } from "@rie/model";
import type { Parameter } from "../syntax/parsed-file.ts";
import { type Heading, headingOf, onPointer } from "./heading.ts";
import type { ApiRules, Item } from "./rules.ts";

const breakWhenGained = ["protected", "final", "abstract", "sealed", "async", "suspend", "unsafe", "mut", onPointer];
const breakWhenLost = [
  "static",
  "open",
  "default",
  "async",
  "suspend",
  "const",
  "mut",
  "data",
  "operator",
  "infix",
  "var",
];

/** Each old overload must be met by a new one. */
export function compareOverloads(before: readonly Item[], after: readonly Item[], rules: ApiRules): Difference {
  const found = before.map((was, at) => {
    const tries = after.map((is) => compareItems(was, is, rules));
    if (tries.includes(undefined)) return undefined;
    return (
      tries.find((one) => !one?.breaks) ??
      (after.length < before.length ? { breaks: `${was.signature} is gone` } : tries[at])
    );
  });
  return worstOf([...found, after.length > before.length ? {} : undefined]);
}

/** Without a compiler, a type that is spelt otherwise counts as another. */
function compareItems(was: Item, is: Item, rules: ApiRules): Difference {
  const [old, now] = [was.declared, is.declared];
  const [had, has] = [rules.promises?.(old) ?? [], rules.promises?.(now) ?? []];
  const lost = had.find((promise) => !has.includes(promise));
  if (lost) return { breaks: `it has lost ${lost}` };
  const isData = ({ kind }: typeof old): boolean => kind === "property" || kind === "accessor";
  if (old.kind !== now.kind && !(isData(old) && isData(now))) return { breaks: "it is another kind of declaration" };
  if (old.static && !now.static) return { breaks: "it needs an instance now" };
  const gained = has.length > had.length || old.static !== now.static ? {} : undefined;
  if (was.expanded === is.expanded) return gained;
  if (rules.isWhole?.(old)) return { breaks: "its declaration differs" };

  const [before, after] = [headingOf(was), headingOf(is)];
  const harm = breakWhenGained.find((word) => after.modifiers.has(word) && !before.modifiers.has(word));
  if (harm) return { breaks: `it is ${harm} now` };
  const loss = breakWhenLost.find((word) => before.modifiers.has(word) && !after.modifiers.has(word));
  if (loss) return { breaks: `it is no longer ${loss}` };
  if (before.typeParameters !== after.typeParameters) return { breaks: "its type parameters differ" };
  const fits = rules.fits ?? ((narrow, wide) => narrow === wide);
  const isSameKind = old.kind === now.kind;
  if ((isSameKind && before.lead !== after.lead) || !fits(after.type, before.type))
    return { breaks: "its type differs" };
  const inParameters = compareParameters([was, before], [is, after], rules, fits);
  if (inParameters) return { breaks: inParameters };
  const isReversible =
    `${[...before.modifiers].sort()}` === `${[...after.modifiers].sort()}` &&
    fits(before.type, after.type) &&
    compareParameters([is, after], [was, before], rules, fits) === undefined;
  return isReversible ? gained : {};
}

function compareParameters(
  [was, before]: readonly [Item, Heading],
  [is, after]: readonly [Item, Heading],
  rules: ApiRules,
  fits: NonNullable<ApiRules["fits"]>,
): string | undefined {
  const [old = [], now = []] = [was.declared.parameters, is.declared.parameters];
  const byName = rules.namesArguments?.(was.declared) === true;
  const isByPosition = ({ by }: Parameter): boolean => by !== "keyword";
  const heirs = new Set<Parameter>();
  for (const [at, one] of old.entries()) {
    const name = one.name || `parameter ${at + 1}`;
    const hasName = byName && one.by !== "position" && !one.rest;
    const sameRest = one.rest && now.find(({ rest, by }) => rest && by === one.by);
    const heir = hasName ? now.find((other) => other.name === one.name && !other.rest) : sameRest || now[at];
    if (!heir || (one.rest && !heir.rest)) return `it takes no ${name} any more`;
    heirs.add(heir);
    if (isByPosition(one) && (now[at] !== heir || !isByPosition(heir))) return `${name} has left its position`;
    if (hasName && heir.by === "position") return `${name} can no longer be named`;
    if (one.optional && !heir.optional && !heir.rest) return `${name} is required now`;
    if (!fits(before.parameters[at] ?? "", after.parameters[now.indexOf(heir)] ?? ""))
      return `${name} has another type`;
  }
  const needed = now.find((one) => !heirs.has(one) && !one.optional && !one.rest);
  return needed && `it needs ${needed.name || "another argument"}`;
}
