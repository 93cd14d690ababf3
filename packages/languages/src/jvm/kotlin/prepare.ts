// The grammar misreads some common Kotlin, often without an error. Each such place is rewritten to text of the same
// length that it reads as meant. Names and modifiers are then taken from the real text.

import { blank, codeOf } from "../syntax/code.ts";

const softKeywords =
  `abstract actual annotation by catch companion const constructor crossinline data dynamic enum expect
  external final finally import infix init inline inner internal lateinit noinline open operator out override private
  protected public sealed suspend tailrec value vararg`.replace(/\s+/g, "|");

const longestHeader = 4000;
const longestName = 200;

const disguise = (word: string): string => `x${word.slice(1)}`;

const rewrites: readonly (readonly [RegExp, (found: string) => string])[] = [
  // `annotation class A` would be an infix call, since these modifiers can be names.
  [
    /\b(?:actual|annotation|const|data|enum|expect|inner|operator|value)(?=(?: +[a-z]+)*? +(?:(?:class|object|interface|va[lr]|fun|typealias) |constructor\())/g,
    (found) => "open".padEnd(found.length),
  ],
  // An annotation would part a class from its constructor.
  [
    /\r?\n(?=\s*(?:@[\w.]+(?:\(.*\))?\s+)+(?:[a-z]+ )?constructor\()(?<=\bclass \w+(?:<.*>|<[^(){}]*\s>)?\r?\n)/g,
    blank,
  ],
  // The grammar allows a trailing comma in some lists only.
  [/,(?=\s*[>\])])/g, blank],
  // A member must end its line, also in `class A { fun b() {} }`.
  [/[ \t](?=\})/g, () => "\n"],
  // `a.f<T>(b)` would be two comparisons. The reader parses the type arguments apart.
  [
    /<(?<=\b[a-z]\w*<)(?<!\bsuper<|\bfun<)(?=[A-Z*(]|[a-z]+[. ])(?:[\w.,?* <>]|\([\w.,?* <>]*\) ->)*?>(?=\(| ?\{)/g,
    blank,
  ],
  // `set = 1` on the line after a property would be its setter.
  [/\b[gs]et(?:(?= *(?:[-+]?=|[.[]|\?\.))|\b(?!\()(?<=(?:\bva[lr]|\bin|=) [gs]et))/g, () => "xet"],
  // These can be names too, which the grammar does not allow at the start of a statement.
  [new RegExp(String.raw`\b(?:${softKeywords})(?= *[-+*/!]?=|\??\.|[[),]|!!| \?:|\s*\})`, "g"), disguise],
  [/\b(?:open|final|internal|override|inline|suspend|init|import)(?=\((?!\) ->))/g, disguise],
  [/\bwhere\b(?!\s+(?:@|\w+\s*:))/g, disguise],
  [/\bsuspend(?= \{)/g, disguise],
  // The lexer lacks some letters without case, such as Chinese ones.
  [/\p{Lo}+/gu, (found) => "x".repeat(found.length)],
  // The lexer ends a keyword at a digit or an underscore.
  [/\b(?:as|by|catch|else|finally|[gs]et|in|is|where)(?=[\d_])/g, disguise],
  // `get("a")` on the line after a variable would be its getter.
  [/\b(?:get(?=\((?!\s*\)\s*[:={]))|[gs]et(?= *\{))(?<=^[ \t]*[gs]et)/gm, disguise],
  [/;(?= *(?:private|protected|internal) set\b|\s*else\b(?! *->))/g, blank],
  [/\[\]/g, () => '""'],
  [/\?(?=::)/g, blank],
  // An annotation would start a new member, and part an accessor from its property.
  [/(?:@[\w.]+(?:\([^()\n]*\))?\s+)+(?=(?:[a-z]+ )?(?<!fun |va[lr] )[gs]et(?:\(|\r?$))/gm, blank],
  // `a.(f)()` is `a.f()`, where `f` holds an extension.
  [/\.\(\w+\)(?=\()/g, (found) => found.replace(/[()]/g, " ")],
  [/\b(?:break|continue)@/g, (found) => found.replace("@", "_")],
  // What is newer than the grammar: a guard in `when`, `@all:`, context parameters, and `$$"…"`.
  [/\belse if(?= [^\n{]*->)(?<=^[ \t]*else if)/gm, () => "true , "],
  [/@all:/g, () => "@get:"],
  [/\bif(?= [^\n]*->)(?<=^[ \t]*!?is [\w.<>*?, ]+ if)/gm, () => ", "],
  [/\bcontext\([\w.,:?<>* ]*\)(?=\s+(?:@|(?:[a-z]+ )*(?:fun|va[lr]) |[\w.]*\([^)]*\) ->))|\$\$+(?=")/g, blank],
];

export function prepare(text: string): string {
  const code = codeOf(text, "kotlin");
  const edits: (readonly [at: number, text: string])[] = [...delegations(code), ...signs(code), ...creations(code)];
  for (const [pattern, rewrite] of rewrites)
    for (const found of code.matchAll(pattern)) edits.push([found.index, rewrite(found[0])]);
  const parts: string[] = [];
  let done = 0;
  for (const [at, replacement] of edits.sort(([a], [b]) => a - b)) {
    if (at < done) continue;
    parts.push(text.slice(done, at), replacement);
    done = at + replacement.length;
  }
  // Without a last line end, a class with annotations would be an expression.
  return `${parts.join("")}${text.slice(done)}\n`;
}

/** `+a` at the start of a line would be added to the line before. That is right only inside parentheses. */
function* signs(code: string): Generator<readonly [number, string]> {
  for (const { index } of code.matchAll(/\+(?=[\w"(])(?<=[\w})"\]](?<!\belse)\s*\n[ \t]+\+)/g)) {
    if (bracketAround(code, index) === "{") yield [index - 1, ";"];
  }
}

/** `A<B>(c)` would be two comparisons too, except in the header of a class. */
function* creations(code: string): Generator<readonly [number, string]> {
  for (const { 0: list, index } of code.matchAll(/<(?<=\b[A-Z]\w*<)(?:[\w.,?* <>]|\([\w.,?* <>]*\) ->)*?>(?=\()/g)) {
    const before = code.slice(Math.max(0, index - longestName), index).replace(/\s*[\w.]+$/, "");
    const isListed = before.endsWith(",") && bracketAround(code, index) !== "(";
    if (!isListed && !/(?:(?<!\?):|@|\bclass)$/.test(before)) yield [index, blank(list)];
  }
}

function bracketAround(code: string, offset: number): string | undefined {
  for (let at = offset - 1, depth = 0; at >= 0; at--) {
    const sign = code.charAt(at);
    if (")]}".includes(sign)) depth++;
    else if ("([{".includes(sign) && depth-- === 0) return sign;
  }
  return undefined;
}

/** In `class A : B by c { … }` the body would be a lambda for `c`, so it is written as `B(c)`. */
function* delegations(code: string): Generator<readonly [number, string]> {
  for (const found of code.matchAll(/ by (?:[^{}(),\n]|\([^{}()\n]*\))+? \{/g)) {
    let header = code.slice(Math.max(0, found.index - longestHeader), found.index);
    for (let before = ""; before !== header; header = header.replace(/\([^()]*\)/g, "")) before = header;
    if (!/^(?:class|object)$/.test(header.match(/\b(?:class|object|va[lr])\b/g)?.at(-1) ?? "")) continue;

    yield [found.index, "(   "];
    yield [found.index + found[0].length - 2, ")"];
  }
}
