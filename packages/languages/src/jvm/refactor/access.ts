// What the JVM's languages do not allow across the border of a package.
import { groupBy, listed, type Reference } from "@rie/model";
import { linesOf } from "../../languages.ts";
import type { Move } from "../../refactor/move/rules.ts";
import { offsetOf, placeOf } from "../../refactor/resolved-files.ts";
import { linkFile } from "../../resolve/link-file.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { isType } from "../../resolve/value.ts";
import { has, isJava, packageOf } from "../resolve/declared.ts";
import type { Homes } from "./homes.ts";

export function accessFaults(move: Move, homes: Homes): { refused?: string; warnings: string[] } {
  const [sure, unsure]: [string[], string[]] = [[], []];
  for (const unit of move.before.resolver.sources.units.values()) {
    const isSplit = homes.heirsOf(packageOf(unit), unit).length > 1;
    if (isSplit) collectFaults(move, homes, unit, sure, unsure);
  }
  if (sure.length > 0)
    return {
      refused: `These would use what only its own package may: ${listed(sure, 10)}. Make those public earlier in the batch, or move their files together.`,
      warnings: [],
    };
  return { warnings: unsure.length > 0 ? [`These may use what only its own package may: ${listed(unsure)}.`] : [] };
}

function collectFaults({ before }: Move, homes: Homes, unit: Unit, sure: string[], unsure: string[]): void {
  const { resolver } = before;
  const { file } = unit;
  const [text, uses] = [before.textOf(file), before.usesOf(file)];
  const lines = linesOf(file, text);
  const isParted = (other: Unit): boolean => packageOf(other) === packageOf(unit) && homes.of(other) !== homes.of(unit);
  const isHidden = (use: Reference): boolean => {
    const home = use.target && resolver.unitOf(use.target.file);
    const target = home && isParted(home) ? home.declarations.find(({ key }) => key === use.target?.key) : undefined;
    const at = offsetOf(lines, use);
    return target !== undefined && isOutOfReach(target, use, text.slice(Math.max(0, at - 80), at));
  };
  const { references } = linkFile(resolver, file, uses, text);
  for (const group of groupBy(references, ({ line, column, detail }) => `${line} ${column} ${detail}`).values()) {
    const hidden = group.find(isHidden);
    const isSure = group.every(isHidden) || hidden?.resolution === "resolved" || hidden?.detail === "constructor";
    if (hidden) (isSure ? sure : unsure).push(`${hidden.target?.key} at ${placeOf(hidden)}`);
  }
  // Even a public member cannot be taken from a value whose type is hidden.
  for (const use of uses) {
    const [type] = use.kind === "member" && use.role !== "import" ? resolver.evaluate(use.of, unit) : [];
    if (
      type?.kind === "instance" &&
      !type.type.isTypeParameter &&
      type.type.key &&
      isParted(type.type.unit) &&
      isPackagePrivate(type.type)
    )
      sure.push(`${type.type.key} at ${file}:${lines.lineAt(use.at)}`);
  }
}

/** `lead` is the text before the use. */
function isOutOfReach(target: Declared, { kind, detail }: Reference, lead: string): boolean {
  const isBase = isType(target) && (kind === "extends" || kind === "implements") && detail !== "implied";
  if (isBase && has(target, "sealed")) return true;
  if (isPackagePrivate(target)) return true;
  if (!isJava(target.unit)) return false;
  // A subclass calls the constructor without parameters where it names none.
  const constructors = isBase ? target.unit.named(target.inner, "constructor") : [];
  if (constructors.some((one) => one.parameters?.length === 0 && isPackagePrivate(one))) return true;
  if (!has(target, "protected") || detail === "super" || detail === "overrides") return false;
  if (detail === "constructor") return true;
  return !target.static && /(?<!\b(?:this|super)\s*)(?:\.|::)\s*$/.test(lead);
}

function isPackagePrivate(one: Declared): boolean {
  return isJava(one.unit) && !["public", "protected", "private"].some((word) => has(one, word));
}
