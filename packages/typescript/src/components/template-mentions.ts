// How a template spells names, and how it must spell them after a rename.
import type { TextEdit } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import type { Mention } from "../refactor/mentions/mentions.ts";
import type { Parts } from "../syntax/nodes.ts";
import { nameBehind } from "./generated-names.ts";
import type { Mapping } from "./mapping.ts";

/** What only a mention in a template has. */
export interface InTemplate {
  /** Its text, which may be in kebab case. Nothing where the syntax only implies the name. */
  readonly written: string | undefined;
  /** How a shorthand is written out: `:a` as `:a="b"`, `bind:a` as `bind:a={b}`, and `{a}` as `a={b}`. */
  readonly shorthand: "quoted" | "directive" | "braced" | "object";
  /** Where the brace of a `braced` one stands. */
  readonly opensAt?: number;
}

/** The mentions of a virtual tree at their written places. Those that are copies of one name become one. */
export function writtenMentions(found: readonly (readonly [Node, Mention])[], mapping: Mapping): Mention[] {
  const byStart = new Map<number, Mention>();
  const attributes = new Map<number, Mention>();
  for (const [word, mention] of found) {
    const name = mapping.nameOf(word);
    if (!name) continue;
    const isStore = (word as Parts).text !== mention.name;
    const start = name.start + Number(isStore);
    const isInTemplate = !mapping.scriptAt(start);
    const template = {
      written: name.isSpelt ? mapping.text.slice(start, name.end) : undefined,
      shorthand: shorthandAt(mapping, word, mention.file, name.start),
      opensAt: mapping.text.lastIndexOf("{", start),
    };
    const placed: Mention = {
      ...mention,
      start,
      ...(isStore && { sigil: "$" }),
      declares: isStore ? undefined : mention.declares,
      repeatedAt: mention.repeatedAt && mapping.offsetOf(mention.repeatedAt),
      ...(isInTemplate && { template }),
    };
    const known = isInTemplate && isAttribute(word) ? attributes : byStart;
    known.set(start, merged(known.get(start), placed));
  }
  for (const [start, attribute] of attributes) {
    const value = byStart.get(start);
    // An event's name is copied as a key and as a member, and is still no shorthand.
    const isShorthand = value && !/(?:@|v-on:)$/.test(mapping.text.slice(Math.max(start - 5, 0), start));
    byStart.set(start, isShorthand ? { ...value, key: attribute.means } : merged(value, attribute));
  }
  return [...byStart.values()].map((mention) =>
    // In `class:active`, the name is the class's too.
    mention.template?.shorthand === "directive" && !mention.key && isValueless(mapping, mention)
      ? { ...mention, key: [] }
      : mention,
  );
}

/** The name that a word of a virtual tree is a mention of, among some. */
export function mentionedName(text: string, names: readonly string[], file: string): string | undefined {
  const name = file.endsWith(".svelte") && !names.includes(text) ? nameBehind(text) : text;
  return names.includes(name) ? name : undefined;
}

/** The edits that give a mention in a template other names as an attribute and as a value. */
export function templateRespelling(
  { start, name: old, template, sigil = "" }: Mention,
  keyName: string,
  valueName: string,
): TextEdit[] {
  const { written = old, shorthand, opensAt = start } = template as InTemplate;
  const key = keyName === old ? written : spelledLike(written, old, keyName);
  const edit = (text: string): TextEdit => ({ start, end: start + written.length, text });
  if (keyName === valueName) return [edit(key)];
  if (shorthand === "object") return [edit(`${key}: ${sigil}${valueName}`)];
  if (shorthand === "braced")
    return [{ start: opensAt, end: start - sigil.length, text: "" }, edit(`${key}={${sigil}${valueName}`)];
  return [edit(shorthand === "quoted" ? `${key}="${valueName}"` : `${key}={${valueName}}`)];
}

export function spelledLike(written: string, old: string, name: string): string {
  return written === old ? name : inKebabCase(name);
}

export function inKebabCase(name: string): string {
  return name.replace(/\B[A-Z]/g, "-$&").toLowerCase();
}

function isAttribute(word: Parts): boolean {
  const { kind, name } = word.parent;
  return name === word && (kind === SyntaxKind.PropertyAssignment || kind === SyntaxKind.JsxAttribute);
}

function shorthandAt(mapping: Mapping, word: Node, file: string, start: number): InTemplate["shorthand"] {
  const before = mapping.text.slice(Math.max(start - 8, 0), start);
  if (file.endsWith(".vue")) return /(?:\s|v-bind|v-model):$/.test(before) ? "quoted" : "object";
  if (/\b(?:bind|class|style|let):$/.test(before)) return "directive";
  // The converter drops the braces of an attribute, and copies those of an object.
  const { kind } = word.parent.parent;
  const isInObject =
    (kind === SyntaxKind.ObjectLiteralExpression || kind === SyntaxKind.ObjectBindingPattern) &&
    mapping.offsetOf(word.parent.parent.getStart()) !== undefined;
  return /\{\s*$/.test(before) && !isInObject ? "braced" : "object";
}

function isValueless({ text }: Mapping, { start, name }: Mention): boolean {
  return !/^\s*=/.test(text.slice(start + name.length, start + name.length + 20));
}

function merged(one: Mention | undefined, other: Mention): Mention {
  if (!one) return other;
  const union = (a: readonly string[] = [], b: readonly string[] = []): string[] => [...new Set([...a, ...b])];
  return {
    ...one,
    means: union(one.means, other.means),
    key: one.key || other.key ? union(one.key, other.key) : undefined,
    declares: other.declares?.isMember ? other.declares : (one.declares ?? other.declares),
    isUntyped: one.isUntyped && other.isUntyped,
  };
}
