// Declarations that do their work when their file loads, whether or not anything names them.

import { type Index, traitsOf } from "@rie/indexer";
import { type Reference, type SymbolFact, symbolName } from "@rie/model";
import { callsAtLoad, isCall } from "../calls/calls.ts";
import { supertypesOf } from "../symbols/hierarchy.ts";
import { textAround } from "./text-around.ts";

export function worksAtLoad(index: Index, symbol: SymbolFact): boolean {
  return (
    [symbol, ...index.membersOf(symbol)].some((one) => registeringDecorators(one).length > 0) ||
    isRegisteredByBase(index, symbol) ||
    (symbol.exportedAs.length > 0 && hasEffects(index, symbol))
  );
}

/** A decorator is handed what it decorates, and all but the language's own may keep it. */
export function registeringDecorators({ file, decorators }: SymbolFact): string[] {
  return decorators.filter((name) => !isInert(file, name));
}

function isInert(file: string, name: string): boolean {
  return traitsOf(file).inertNames?.test(name.slice(name.lastIndexOf(".") + 1)) === true;
}

function isRegisteredByBase(index: Index, type: SymbolFact): boolean {
  if (!traitsOf(type.file).registersSubclasses || type.bases.length === 0) return false;
  const own = supertypesOf(index, type).map(({ symbol }) => symbol);
  const isUnknown = (base: string): boolean =>
    !isInert(type.file, base) && !own.some(({ name }) => base === name || base.endsWith(`.${name}`));
  return (
    [type, ...own].some(({ bases }) => bases.some(isUnknown)) ||
    own.some((base) => index.membersOf(base).some(({ name }) => /subclass/i.test(name)))
  );
}

const starting =
  /^(?:listen|serve|start|run|mount|connect|schedule|subscribe|on|once|watch|define|register\w*|set(?:Interval|Timeout)|add\w*Listener|\w*Worker|CronJob)$/;
const reading = /^(?:map|filter|find|reduce|slice|concat|join|includes|has|extend|partial|pick|omit|length)$/;

/** Whether working out its value starts something, or changes a variable that others see, as `registry.add(…)` does. */
function hasEffects(index: Index, { file, key }: SymbolFact): boolean {
  const own = index.referencesWithin(file, key);
  const calls = own.filter((use) => callsAtLoad(index, use));
  if (calls.length === 0) return false;
  if (calls.some((use) => /\bstatic\s*\{/.test(textAround(index, use).before))) return true;
  const uses = own.filter(({ caller }) => caller === undefined);
  const seen = new Set<string>();
  for (const use of uses) {
    const target = use.target && index.symbol(use.target);
    if (!target && isCall(use, undefined) && starting.test(use.name)) return true;
    if (target?.kind === "variable" && changes(index, use)) return true;
    if (!target || !isCall(use, target) || seen.has(symbolName(target))) continue;
    seen.add(symbolName(target));
    const run = [target, ...index.membersOf(target).filter(({ kind }) => kind === "constructor")];
    uses.push(...run.flatMap((one) => index.referencesWithin(one.file, one.key)));
  }
  return false;
}

function changes(index: Index, use: Reference): boolean {
  const { after } = textAround(index, use);
  const method = /^(?:\s*[?!]?\.([\w$]+))+\s*[(<]/.exec(after)?.[1];
  return use.kind === "write" || (method ? !reading.test(method) : /^(?:\[.*\]|\.[\w$]+)\s*=(?!=)/.test(after));
}
