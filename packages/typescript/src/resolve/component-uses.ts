import { isComponentFile, type SymbolFact } from "@rie/model";
import { eventStrings } from "../components/event-strings.ts";
import { folded, type Mapping } from "../components/mapping.ts";
import { type Answer, componentIndex, memberIndex, notASymbol } from "./found.ts";
import type { AnsweredUse } from "./resolve-file.ts";

/** The addresses of a component, and of its members by their names. */
export function componentAddresses([component, ...symbols]: readonly SymbolFact[]): [number, Answer][] {
  return [
    [componentIndex, component?.key],
    ...symbols.flatMap(({ modifiers: [role], name, key }): [number, Answer][] =>
      role === "prop" || role === "event" ? [[memberIndex(role, name), key]] : [],
    ),
  ];
}

/**
 * A component's uses, once each, and with those that no type leads to: an event, a prop in a list of names, and any
 * prop or option while the framework is not installed.
 */
export function componentUses(
  file: string,
  { text, lines, map }: Mapping,
  symbols: readonly SymbolFact[],
  uses: readonly AnsweredUse[],
  declarations: ReadonlyMap<number, Answer>,
  tagHomes: ReadonlyMap<string, Answer>,
): AnsweredUse[] {
  const byOffset = new Map<number, AnsweredUse[]>();
  const add = (offset: number, use: AnsweredUse): void => {
    const known = byOffset.get(offset) ?? [];
    const isNew = isFound(use) && !known.some(({ answer }) => JSON.stringify(answer) === JSON.stringify(use.answer));
    // A converter may copy one name several times, in several spellings.
    if (isNew || known.every(({ answer }) => !answer)) byOffset.set(offset, [...known.filter(isFound), use]);
  };
  const component = symbols[0]?.key;
  const members = symbols.filter(
    ({ parent, modifiers }) => (parent === component || modifiers[0] === "prop") && modifiers[0] !== "event",
  );
  for (const use of uses) {
    const own = use.isFree && !isFound(use) ? members.find(({ name }) => name === use.name) : undefined;
    add(lines.startOf(use.line) + use.column - 1, own ? { ...use, answer: own.key } : use);
  }
  const addUntyped = (start: number, end: number, kind: "read" | "write" | "jsx", answer: Answer): void => {
    if (byOffset.get(start)?.some((use) => isFound(use) && (kind === "read" || use.detail === "key"))) return;
    const line = lines.lineAt(start);
    const around = symbols.findLast(
      ({ spans, kind }) => kind !== "property" && spans.some(([first, last]) => first <= line && line <= last),
    );
    const place = {
      line,
      column: start - lines.startOf(line) + 1,
      within: around?.key,
      caller: component,
      sealed: false,
    };
    add(start, { ...place, name: text.slice(start, end), kind, detail: undefined, answer });
  };
  const homesAt = (tagStart: number): string[] =>
    (byOffset.get(tagStart) ?? []).flatMap(({ answer }) => componentsBehind(answer, file, declarations));
  for (const { start, end } of map.tags ?? []) {
    const home = tagHomes.get(folded(text.slice(start, end)));
    const isOpening = text[start - 1] === "<";
    if (home && isOpening && homesAt(start).length === 0 && componentsBehind(home, file, declarations).length > 0)
      addUntyped(start, end, "jsx", home);
  }
  for (const [start, end, tagStart, , role] of map.attributes ?? []) {
    const index = memberIndex(role, text.slice(start, end));
    const homes = homesAt(tagStart);
    const addresses = homes.map((home) => ({ file: home, index }));
    if (homes.length > 0) addUntyped(start, end, role === "prop" ? "write" : "read", { ...notASymbol, addresses });
  }
  for (const { name, key, line } of symbols.filter(({ modifiers }) => modifiers[0] === "event"))
    for (const { start, end } of eventStrings(text, name))
      if (lines.lineAt(start) !== line) addUntyped(start, end, "read", key);
  for (const { start, end, kind } of map.ownNames ?? []) {
    const name = text.slice(start, end);
    const own = kind === "write" ? symbols.find(({ key }) => key === name) : members.find((one) => one.name === name);
    if (own) addUntyped(start, end, kind, own.key);
  }
  return [...byOffset.values()].flat();
}

function isFound({ answer }: AnsweredUse): boolean {
  return typeof answer === "string" || (answer?.addresses.length ?? 0) > 0;
}

/** A tag's name may first lead to an entry of the file's `components` option. */
function componentsBehind(answer: Answer, file: string, declarations: ReadonlyMap<number, Answer>): string[] {
  const addresses = typeof answer === "object" ? answer.addresses : [];
  return addresses.flatMap((address) => {
    if (address.file !== file || address.index === componentIndex)
      return isComponentFile(address.file) ? address.file : [];
    return componentsBehind(declarations.get(address.index), file, new Map());
  });
}
