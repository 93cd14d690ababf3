import { type Touch, touchesAtLoad } from "@rie/model";
import type { Statement, TopLevel } from "./top-level.ts";

const path = String.raw`(?:\.\w+|\[[^\]]*\])`;
const changingMethod = "append|extend|insert|add|update|setdefault|pop\\w*|remove|discard|clear|sort|register\\w*";
const change = new RegExp(String.raw`^${path}+\s*[-+*/|&]?=(?!=)|^${path}*\.(?:${changingMethod})\(`);
const call = new RegExp(String.raw`^${path}*\(`);

/** What reads or changes a value while a module loads. Decorators that register have their own rules. */
export function touchesIn({ text, uses }: TopLevel, moved: readonly Statement[]): Touch[] {
  return touchesAtLoad(
    uses.flatMap(({ name, at, holder, role, isAtLoad }) => {
      if (role === "export" || holder?.kind === "inert" || (isAtLoad && holder?.isRegistered)) return [];
      const [before, after] = [text.slice(Math.max(0, at - 5), at), text.slice(at + name.length, at + 200)];
      const calls = call.test(after);
      const changes = role === "write" || before === "next(" || change.test(after);
      const within = holder?.names ?? [];
      const isMoved = holder !== undefined && moved.includes(holder);
      return { name, at, within, isAtLoad, isMoved, calls, changes: changes && !within.includes(name) };
    }),
  );
}
