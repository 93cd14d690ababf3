// The names that Lombok makes from that of a field or a class.
import { anyOf, listed, type Refusal, type SymbolFact, symbolName, wordPattern } from "@rie/model";
import { linesOf } from "../../languages.ts";
import { declarationOf, offsetOf, referencesIn, symbolsIn, unboundPlaces } from "../../refactor/resolved-files.ts";
import type { Mention, Rename } from "../../refactor/rules.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared } from "../../resolve/unit.ts";
import { ancestorsOf, ownInstance } from "../resolve/hierarchy.ts";
import { accessorNames, hasAccessors, hasBuilder, isAnnotated, isFlag } from "../resolve/lombok.ts";

/** All that it may make. */
export function generatedNames({ file, name, kind }: SymbolFact): string[] {
  if (!file.endsWith(".java")) return [];
  if (kind === "class") return [`${name}Builder`];
  return kind === "property" ? [...accessorNames(name, true), ...accessorNames(name, false)] : [];
}

export function generatedMentions(rename: Rename): Mention[] | Refusal {
  const { symbol, name, files } = rename;
  const own = declarationOf(symbol, files);
  const type = own?.unit.ownerOf(own.scope);
  if (own && hasBuilder(own)) return ofBuilder(rename);
  if (own?.kind !== "property" || !type) return [];
  const quoted = inOptions(rename, type);
  const hasConstants = isAnnotated(type, /^FieldNameConstants$/);
  if (!hasAccessors(own) && !hasBuilder(type) && !hasConstants) return quoted;
  const [olds, news] = [accessorNames(own.name, isFlag(own)), accessorNames(name, isFlag(own))];
  const unread = new Map([...files].filter(([file]) => hasConstants || !file.endsWith(".java")));
  const unsure = [...unboundPlaces(files, olds), ...unboundPlaces(unread, [own.name])];
  const fault =
    unsure.length > 0
      ? `These may or may not use what Lombok makes of ${symbol.key}: ${listed(unsure, 20)}. Give their receivers a declared type, or use replace_text.`
      : accessorFault(rename, own, type);
  if (fault) return { refused: fault };
  const calls = referencesIn(files).flatMap((use): Mention[] => {
    const text = news[olds.indexOf(use.name)];
    if (!text || !use.target || symbolName(use.target) !== symbolName(symbol)) return [];
    const start = offsetOf(linesOf(use.file, files.get(use.file)?.text), use);
    return [{ file: use.file, start, end: start + use.name.length, text }];
  });
  return [...quoted, ...calls];
}

function accessorFault({ symbol, name, files }: Rename, field: Declared, type: Declared): string | undefined {
  const { text = "", resolver } = files.get(symbol.file) ?? {};
  if (isAnnotated(field, /^Singular$/) || /@[\w.]*Accessors\([^)]*\bprefix\b/.test(text))
    return `RIE cannot tell which names Lombok makes of ${symbol.key}. Use replace_text.`;
  if (!resolver || !hasAccessors(field)) return undefined;
  const [olds, news] = [accessorNames(field.name, isFlag(field)), accessorNames(name, isFlag(field))];
  const rival = [...olds, ...news]
    .flatMap((one) => resolver.members.named(one))
    .find(({ unit, scope, name: own, parameters }) => {
      const owner = unit.ownerOf(scope);
      // Lombok leaves out an accessor that the class writes itself, and its callers keep its name.
      if (owner === type && olds.includes(own)) return parameters?.length !== (own === olds[0] ? 0 : 1);
      return owner !== undefined && (inherits(resolver, owner, type) || inherits(resolver, type, owner));
    });
  return (
    rival &&
    `Lombok's accessor of ${symbol.key} is tied to ${rival.unit.file}#${rival.key} by its old or its new name. Use replace_text.`
  );
}

function inherits(resolver: Resolver, type: Declared, base: Declared): boolean {
  return ancestorsOf(resolver, ownInstance(resolver, type)).some((one) => one.kind === "instance" && one.type === base);
}

/** `@ToString(exclude = "owner")` and its kin. */
function inOptions({ symbol: { file, name: old }, name, files }: Rename, type: Declared): Mention[] {
  const from = type.span?.start ?? 0;
  const head = files.get(file)?.text.slice(from, type.at) ?? "";
  return [...head.matchAll(/@[\w.]*(?:ToString|EqualsAndHashCode)\([^)]*/g)].flatMap((options) =>
    [...options[0].matchAll(new RegExp(`(?<=")${anyOf([old])}(?=")`, "g"))].map(({ index }) => {
      const start = from + options.index + index;
      return { file, start, end: start + old.length, text: name };
    }),
  );
}

function ofBuilder({ symbol, name, files }: Rename): Mention[] | Refusal {
  const old = `${symbol.name}Builder`;
  const mentions = [...files].flatMap(([file, { text }]) =>
    [...text.matchAll(new RegExp(wordPattern([old]), "g"))].map(
      ({ index }): Mention => ({ file, start: index, end: index + old.length, text: `${name}Builder` }),
    ),
  );
  const rival = symbolsIn(files).find(
    (one) =>
      one.kind === "class" &&
      (one.name === old ? one.file !== symbol.file : one.name === symbol.name && one.file !== symbol.file),
  );
  if (!rival || mentions.length === 0) return mentions;
  return {
    refused: `"${old}" may name Lombok's builder of ${symbol.key}, or mean ${symbolName(rival)}. Use replace_text.`,
  };
}
