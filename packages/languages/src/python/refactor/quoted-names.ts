// The strings in which Python names an attribute.
import { anyOf, listed, type Refusal, symbolName } from "@rie/model";
import { linesOf } from "../../languages.ts";
import { declarationOf, type ResolvedFile } from "../../refactor/resolved-files.ts";
import type { Mention, Rename } from "../../refactor/rules.ts";
import { symbolsAmong } from "../../resolve/reference-list.ts";
import { expand, unknown, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";

/** Where a string spells the name, and what it means there. */
type Quote = readonly [at: number, meant: Values];

export function quotedNames({ symbol, name, related, files }: Rename): Mention[] | Refusal {
  const old = symbol.name;
  const renamed = new Set(related.map(symbolName));
  const isOurs = (values: Values): boolean =>
    symbolsAmong(values).some(({ unit: { file }, key = "" }) => renamed.has(symbolName({ file, key })));
  const bases = files.get(symbol.file)?.libraryBases.get(symbol.parent ?? "") ?? [];
  const isKey = bases.some((base) => base.endsWith(".TypedDict"));
  const mentions: Mention[] = [];
  const doubts: string[] = [];
  for (const [file, resolved] of files) {
    const { text } = resolved;
    const keys = isKey ? [...text.matchAll(new RegExp(`["']${anyOf([old])}["']`, "g"))] : [];
    const quotes = [
      ...inAttributeCalls(resolved, old),
      ...inDottedNames(resolved, old),
      ...keys.map(({ index }): Quote => [index + 1, unknown]),
    ];
    const owners = related.flatMap(({ file: home, parent: key }) =>
      home === file && key !== undefined ? (declarationOf({ file, key }, files)?.span ?? []) : [],
    );
    const places = owners.flatMap(({ start, end }) =>
      inClassLists(text.slice(start, end), old).map((at) => start + at),
    );
    for (const [at, meant] of quotes) {
      if (meant.length > 0 && meant.every((one) => isOurs([one]))) places.push(at);
      else if (isOurs(meant) || (symbol.owner !== undefined && meant.some(({ kind }) => kind === "unknown")))
        doubts.push(`${file}:${linesOf(file, text).lineAt(at)}`);
    }
    mentions.push(...places.map((start) => ({ file, start, end: start + old.length, text: name })));
  }
  if (doubts.length === 0) return mentions;
  return { refused: `These strings may or may not name ${symbol.key}: ${listed(doubts, 20)}. Use replace_text.` };
}

/** `patch.object(Bank, "charge")`, `monkeypatch.setattr(bank, "charge", fake)`, and `getattr` with its kin. */
function inAttributeCalls({ text, uses, resolver, unit }: ResolvedFile, name: string): Quote[] {
  if (!new RegExp(`["']${anyOf([name])}["']`).test(text)) return [];
  const call = new RegExp(String.raw`\w+\((?:[^(),]|\([^()]*\))+,\s*["'](?=${anyOf([name])}["'])`, "y");
  return uses.flatMap((use): Quote[] => {
    const [of] = use.args ?? [];
    if (!of || !/^(?:(?:[gs]et|has|del)attr|object|spy)$/.test(use.name)) return [];
    if (!Object.assign(call, { lastIndex: use.at }).test(text)) return [];
    const member: Use = { kind: "member", of, name, at: use.at, scope: use.scope, within: undefined, role: "read" };
    return [[call.lastIndex, resolver.bind(member, unit)]];
  });
}

/** `patch("billing.bank.Account.charge")`. Two words are more often a key than a module and a name in it. */
function inDottedNames({ text, resolver, unit }: ResolvedFile, name: string): Quote[] {
  const dotted = new RegExp(String.raw`(?<=["'])((?:\w+[.:])+)${anyOf([name])}(?=(?:\.\w+)*["'])`, "g");
  return [...text.matchAll(dotted)].flatMap(({ 1: path = "", index }): Quote[] => {
    const [specifier = "", ...steps] = `${path}${name}`.split(/[.:]/);
    const isPatched = /\b(?:patch|setattr|delattr)\(\s*["']$/.test(text.slice(Math.max(0, index - 80), index));
    if (steps.length < 2 && !isPatched) return [];
    const entry = { specifier, start: 0, end: 0, scope: 0, load: "lazy", form: "import" } as const;
    const top = resolver.rules.imported(entry, unit);
    if (!top.some(({ kind }) => kind === "module")) return [];
    const meant = steps.reduce((holders, step) => {
      const use: Use = { kind: "name", name: step, at: index, scope: 0, within: undefined, role: "read" };
      const values = expand(holders, (one) => resolver.read(one));
      return expand(values, (one) => resolver.member(one, use, unit) ?? (isPatched ? unknown : []));
    }, top);
    return [[index + path.length, meant]];
  });
}

/** `__slots__`, `__match_args__`, and the fields that pydantic's decorators name. */
function inClassLists(body: string, name: string): number[] {
  const lists = /\b__(?:slots|match_args)__[^=\n]*=\s*(?:[[({][^\])}]*|.*)|@(?:\w+\.)?(?:field_\w+|validator)\([^)]*/g;
  const word = new RegExp(`(?<=["'])${anyOf([name])}(?=["'])`, "g");
  return [...body.matchAll(lists)].flatMap((list) =>
    [...list[0].matchAll(word)].map(({ index }) => list.index + index),
  );
}
