// No preprocessor runs, so a macro is known by its spelling, and by standing where the language allows no name.
import type { Range } from "../../syntax/parsed-file.ts";
import { blanked, type Token, tokensOf } from "./tokens.ts";

const wordsOf = (list: string): ReadonlySet<string> => new Set(list.split(" "));
const qualifiers = wordsOf(
  "static extern inline const volatile register restrict typedef virtual explicit friend mutable constexpr consteval constinit thread_local typename struct union enum class",
);
const builtIns = wordsOf("void char short int long float double signed unsigned");
const statements = wordsOf(
  "if else for while do switch case default return goto break continue sizeof new delete throw try catch using namespace template operator public protected private decltype noexcept static_assert co_return co_await co_yield asm __asm__",
);
const suffixes = wordsOf("const noexcept override final");

export function isMacroName(name: string): boolean {
  return /^(?:_*[A-Z][A-Z\d_]{2,}|__\w+|_[A-Z]\w*)$/.test(name);
}

/** Blanks the macros that stand for attributes or whole declarations, on which a grammar would lose its way. */
export function withoutMacros(text: string): string {
  const code = new Code(text);
  const { tokens, gone } = code;
  /** For each open brace, whether statements stand in it. */
  const blocks = [false];
  let head = { hasCall: false, hasValue: false };
  for (let at = 0; at < tokens.length; at++) {
    const { text: sign } = tokens[at] as Token;
    const isCode = blocks.at(-1) === true;
    if (code.isGone(at)) continue;
    if (code.opensStatement(at)) code.trimHead(at, isCode);
    else if (!isCode && !head.hasValue) code.trimDeclarator(at);
    if (code.isGone(at)) continue;
    if (sign === "class" || sign === "struct") code.trimTypeName(at + 1);
    if (sign === "(") head.hasCall = true;
    else if (sign === "=" && code.textAt(at - 1) !== "operator") head.hasValue = true;
    else if (sign === "{") blocks.push(isCode || head.hasCall || head.hasValue);
    else if (sign === "}" && blocks.length > 1) blocks.pop();
    if (sign === "{" || sign === "}" || sign === ";") head = { hasCall: false, hasValue: false };
  }
  return blanked(text, gone);
}

class Code {
  readonly tokens: readonly Token[];
  readonly gone: Range[] = [];
  readonly #text: string;
  readonly #isGone: Uint8Array;
  /** The other one of each parenthesis. */
  readonly #pairs = new Map<number, number>();

  constructor(text: string) {
    this.#text = text;
    this.tokens = tokensOf(text).filter(({ type }) => type !== "directive");
    this.#isGone = new Uint8Array(this.tokens.length);
    const open: number[] = [];
    for (const [at, token] of this.tokens.entries()) {
      if (token.text === "(") open.push(at);
      const opener = token.text === ")" ? open.pop() : undefined;
      if (opener !== undefined) this.#pairs.set(opener, at).set(at, opener);
    }
  }

  textAt(at: number): string {
    return this.tokens[at]?.text ?? "";
  }

  isGone(at: number): boolean {
    return this.#isGone[at] === 1;
  }

  opensStatement(at: number): boolean {
    if (this.#lastAlone === at - 1) return true;
    const before = this.textAt(at - 1);
    return /^[;{}]?$/.test(before) || (before === ":" && /^p(?:ublic|rotected|rivate)$/.test(this.textAt(at - 2)));
  }

  #lastAlone = -1;

  /** `Q_OBJECT` on a line of its own, and `API` in `API int open(…)`. */
  trimHead(first: number, isCode: boolean): void {
    const end = this.#afterMacro(first);
    if (end > first && this.#standsAlone(first, end, isCode)) {
      this.#remove(first, end);
      this.#lastAlone = end - 1;
    } else this.#trimWords(first);
  }

  /** The same in a parameter or after `template <…>`, and `LOCKS(mutex)` after a function's parameters. */
  trimDeclarator(at: number): void {
    const before = this.textAt(at - 1);
    const opener = before === ")" ? this.#pairs.get(at - 1) : undefined;
    const isAfterCall = opener !== undefined && !/^(?:decltype|_*typeof_*)$/.test(this.textAt(opener - 1));
    if (before === "(" || before === "," || before === ">") this.#trimWords(at);
    else if (isAfterCall || (suffixes.has(before) && this.textAt(at - 2) === ")")) {
      let next = at;
      while (this.#afterMacro(next) > next) next = this.#afterMacro(next);
      if (/^[;{=:,]$/.test(this.textAt(next)) || suffixes.has(this.textAt(next))) this.#remove(at, next);
    }
  }

  /** `class API Cart {`. */
  trimTypeName(first: number): void {
    let name = first;
    while (this.#afterMacro(name) > name && this.#isName(this.#afterMacro(name))) name = this.#afterMacro(name);
    if (/^(?:[{:<]|final)$/.test(this.textAt(name + 1))) this.#remove(first, name);
  }

  #standsAlone(first: number, end: number, isCode: boolean): boolean {
    const [last, next] = [this.tokens[end - 1] as Token, this.tokens[end]];
    const endsLine = !next || this.#text.slice(last.end, next.start).includes("\n");
    // In a function, it may head a loop. Before a brace that closes, it may be a list's last item.
    if (isCode) return end > first + 1 && (next?.text === "{" || (endsLine && next?.type === "word"));
    if (!endsLine || (next && next.type !== "word" && !/^[}~]$/.test(next.text))) return false;
    if (next?.text === "}") return this.textAt(first - 1) !== "{" || end > first + 1;
    // It may be the type of what the next line names.
    return !this.#isName(end) || this.#afterMacro(end) > end || !/^[(;=,[]$/.test(this.textAt(end + 1));
  }

  /** A declaration has one type and one name. Macros are the words that it has beyond those. */
  #trimWords(first: number): void {
    const words: (readonly [first: number, end: number])[] = [];
    let at = first;
    for (; at < this.tokens.length && !this.isGone(at) && words.length < 12; at++) {
      const text = this.textAt(at);
      if (qualifiers.has(text) || text === '"C"' || (words.length > 0 && (text === "*" || text === "&"))) continue;
      if (builtIns.has(text) && builtIns.has(this.textAt(at - 1))) continue;
      if (!this.#isName(at) && text !== "operator") break;
      const start = at;
      at = this.#afterWord(at, words.length) - 1;
      words.push([start, at + 1]);
      if (text === "operator") break;
    }
    const isMacro = ([start, end]: (typeof words)[number]): boolean =>
      isMacroName(this.textAt(start)) && (end === start + 1 || this.textAt(start + 1) === "(");
    const plain = words.filter((word) => !isMacro(word)).length;
    const surplus = words
      .filter((word, position) => isMacro(word) && (position < words.length - 1 || plain > 1))
      .slice(0, Math.max(0, words.length - 2));
    for (const [start, end] of surplus) this.#remove(start, end);
    // In `API(int) open(…)` the macro stands for the type.
    const type = words.find((word) => !surplus.includes(word));
    if (type && type !== words.at(-1) && isMacro(type)) this.#remove(type[0] + 1, type[1]);
  }

  /** A word has its namespaces and type arguments. A macro has its arguments, unless it could be a function's name. */
  #afterWord(first: number, position: number): number {
    const end = this.#afterMacro(first);
    if (end > first + 1 && (position > 1 || this.#isName(end) || this.textAt(end) === "*")) return end;
    let at = first + 1;
    for (let depth = 0; at < first + 60; at++) {
      const text = this.textAt(at);
      if (text === "<") depth++;
      else if (text === ">" && depth > 0) depth--;
      else if (/^[;{}]?$/.test(text) && depth > 0) return first + 1;
      else if (depth === 0 && text !== "::" && this.textAt(at - 1) !== "::") break;
    }
    return at;
  }

  #isName(at: number): boolean {
    const token = this.tokens[at];
    return token?.type === "word" && !statements.has(token.text) && token.text !== "final";
  }

  /** The token after a macro and its arguments, or the same one if it is no macro. */
  #afterMacro(at: number): number {
    if (!this.#isName(at) || !isMacroName(this.textAt(at))) return at;
    return this.textAt(at + 1) === "(" ? (this.#pairs.get(at + 1) ?? at) + 1 : at + 1;
  }

  #remove(first: number, end: number): void {
    if (end <= first) return;
    this.#isGone.fill(1, first, end);
    this.gone.push({ start: (this.tokens[first] as Token).start, end: (this.tokens[end - 1] as Token).end });
  }
}
