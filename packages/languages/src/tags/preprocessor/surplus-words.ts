import { builtIns, type Code, qualifiers } from "./code.ts";

/** The positions of its first token and of the one after it. */
type Word = readonly [first: number, end: number];

const mostWords = 12;
const longestWord = 60;

/**
 * A declaration has one type and one name. Macros are the words that it has beyond those, as in `API int open(…)`.
 * Where no statement can stand, so are its leading words in any spelling, as in `local int open(…)`.
 */
export function trimWords(code: Code, first: number, isDeclaration = false): void {
  const words = wordsFrom(code, first);
  const isMacro = ([start, end]: Word): boolean =>
    code.afterMacro(start) > start && (end === start + 1 || code.textAt(start + 1) === "(");
  const plains = words.filter((word) => !isMacro(word));
  const [name = first, after = first] = words.at(-1) ?? [];
  const needed = code.textAt(after) === "~" ? 0 : 2 - Number(isConstructor(code, name, after));
  if (isDeclaration) trimLeading(code, plains.slice(0, -2), after);
  const surplus = words
    .filter((word, position) => isMacro(word) && (position < words.length - 1 || plains.length > 1 || needed === 0))
    .slice(0, Math.max(0, words.length - needed));
  for (const [start, end] of surplus) code.remove(start, end);
  // In `API(int) open(…)` the macro stands for the type.
  const type = words.find((word) => !surplus.includes(word));
  if (type && type !== words.at(-1) && isMacro(type)) code.remove(type[0] + 1, type[1]);
}

/** `Cart(`, `Cart<T>::Cart(` or `Cart::~Cart(`. */
function isConstructor(code: Code, name: number, after: number): boolean {
  const last = code.textAt(after - 1);
  const repeats = code.tokens.slice(name, after - 1).some(({ text }) => text === last);
  return code.textAt(after) === "(" && (code.types.has(code.textAt(name)) || repeats);
}

/** Only a function's head is taken to span lines: elsewhere a semicolon is more likely to be missing. */
function trimLeading(code: Code, words: readonly Word[], after: number): void {
  const isLone = ([start, end]: Word): boolean =>
    end === start + 1 && !builtIns.has(code.textAt(start)) && !/^[*&]$/.test(code.textAt(end));
  const spansLines = ([start]: Word): boolean =>
    code.tokens.slice(start + 1, after).some((_, at) => code.opensLine(start + 1 + at));
  if (words.every((word) => isLone(word) && (code.textAt(after) === "(" || !spansLines(word))))
    for (const [start, end] of words) code.remove(start, end);
}

/** One word too many in any type, as in `(my_const char *next)` and `(struct item FAR *)`. */
export function trimInType(code: Code, at: number): void {
  if (!code.isName(at) || !code.isName(at + 1) || qualifiers.has(code.textAt(at))) return;
  const isPlain = !builtIns.has(code.textAt(at));
  const isLeading = /^[(,;{}]$/.test(code.textAt(at - 1)) && builtIns.has(code.textAt(at + 1));
  const isPointer = code.textAt(at + 2) === "*" && /^[,)]$/.test(code.textAt(at + 3));
  if (isPointer && code.afterMacro(at + 1) > at + 1) code.remove(at + 1, at + 2);
  else if (isPlain && !qualifiers.has(code.textAt(at + 1)) && (isLeading || isPointer) && !code.opensLine(at + 1))
    code.remove(at, at + 1);
}

function wordsFrom(code: Code, first: number): Word[] {
  const words: Word[] = [];
  for (let at = first; at < first + mostWords * longestWord && !code.isGone(at) && words.length < mostWords; at++) {
    const text = code.textAt(at);
    if (qualifiers.has(text) || text === '"C"' || (words.length > 0 && (text === "*" || text === "&"))) continue;
    if (builtIns.has(text) && builtIns.has(code.textAt(at - 1))) continue;
    if (text === "operator") {
      // A conversion has its type after the keyword.
      const named: Word = [at, at + 1];
      return [...words, named, ...(code.isName(at + 1) ? [named] : [])];
    }
    if (!code.isName(at)) break;
    const end = afterWord(code, at, words.length);
    words.push([at, end]);
    at = end - 1;
  }
  return words;
}

/** A word has its namespaces and type arguments. A macro has its arguments, unless it could be a function's name. */
function afterWord(code: Code, first: number, position: number): number {
  const end = code.afterMacro(first);
  if (end > first + 1 && (position > 1 || code.isName(end) || code.textAt(end) === "*")) return end;
  let at = first + 1;
  for (let depth = 0; at < first + longestWord; at++) {
    const text = code.textAt(at);
    if (text === "<") depth++;
    else if (text === ">" && depth > 0) depth--;
    else if (/^[;{}]?$/.test(text) && depth > 0) return first + 1;
    else if (depth === 0 && text !== "::" && !/^(?:::|~)$/.test(code.textAt(at - 1))) break;
  }
  return at;
}
