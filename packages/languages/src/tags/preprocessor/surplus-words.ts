import { builtIns, type Code, qualifiers } from "./code.ts";

/** The positions of its first token and of the one after it. */
type Word = readonly [first: number, end: number];

const mostWords = 12;
const longestWord = 60;

/** A declaration has one type and one name. Macros are the words that it has beyond those, as in `API int open(…)`. */
export function trimWords(code: Code, first: number): void {
  const words = wordsFrom(code, first);
  const isMacro = ([start, end]: Word): boolean =>
    code.afterMacro(start) > start && (end === start + 1 || code.textAt(start + 1) === "(");
  const plain = words.filter((word) => !isMacro(word)).length;
  const [name = first, after = first] = words.at(-1) ?? [];
  const isConstructor = code.textAt(after) === "~" || (code.textAt(after) === "(" && code.types.has(code.textAt(name)));
  const needed = isConstructor ? Number(code.textAt(after) === "(") : 2;
  const surplus = words
    .filter((word, position) => isMacro(word) && (position < words.length - 1 || plain > 1 || needed === 0))
    .slice(0, Math.max(0, words.length - needed));
  for (const [start, end] of surplus) code.remove(start, end);
  // In `API(int) open(…)` the macro stands for the type.
  const type = words.find((word) => !surplus.includes(word));
  if (type && type !== words.at(-1) && isMacro(type)) code.remove(type[0] + 1, type[1]);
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
    else if (depth === 0 && text !== "::" && code.textAt(at - 1) !== "::") break;
  }
  return at;
}
