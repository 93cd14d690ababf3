import type { Range } from "../../syntax/parsed-file.ts";
import { blanked, type Token, tokensOf } from "./tokens.ts";

const wordsOf = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

export const qualifiers = wordsOf(`static extern inline const volatile register restrict typedef virtual explicit friend
  mutable constexpr consteval constinit thread_local typename struct union enum class`);
export const builtIns = wordsOf("void char short int long float double signed unsigned");
const statements = wordsOf(`if else for while do switch case default return goto break continue sizeof new delete throw
  try catch using namespace template operator public protected private decltype noexcept static_assert co_return co_await
  co_yield asm __asm__ final`);

/** No preprocessor runs, so a macro is known by its spelling. */
export function isMacroName(name: string): boolean {
  return /^(?:_*[A-Z][A-Z\d_]+|__\w+|_[A-Z]\w*|va_arg|container_of)$/.test(name);
}

/** The tokens of a C or C++ file by their positions, and what the grammar is to see in their place. */
export class Code {
  readonly tokens: readonly Token[];
  /** The names of the classes that it declares, whose constructors may look like macros. */
  readonly types = new Set<string>();
  readonly #text: string;
  readonly #gone: Range[] = [];
  /** Other characters, by offset. */
  readonly #patches = new Map<number, string>();
  readonly #isGone: Uint8Array;
  /** The other one of each parenthesis. */
  readonly #pairs = new Map<number, number>();

  constructor(text: string) {
    const all = tokensOf(text);
    this.#text = text;
    this.tokens = all.filter(({ type }) => type !== "directive");
    this.#isGone = new Uint8Array(this.tokens.length);
    const open: number[] = [];
    for (const [at, token] of this.tokens.entries()) {
      if (token.text === "(") open.push(at);
      const opener = token.text === ")" ? open.pop() : undefined;
      if (opener !== undefined) this.#pairs.set(opener, at).set(at, opener);
    }
    for (const { type, text, start } of all)
      if (type === "directive" && text.trim() === "#") this.#patches.set(start, " ");
    // The grammars end a macro's body at its first comment.
    for (const { text: directive, start } of all.filter(({ type }) => type === "directive"))
      for (const { 0: found, index } of directive.matchAll(/"(?:\\.|[^"\\\n])*"|\/\*[\s\S]*?\*\/(?=\s*\S)/g))
        if (found[0] === "/") this.#patches.set(start + index, " ".repeat(found.length));
  }

  textAt(at: number): string {
    return this.tokens[at]?.text ?? "";
  }

  pairOf(at: number): number | undefined {
    return this.#pairs.get(at);
  }

  isName(at: number): boolean {
    const token = this.tokens[at];
    return token?.type === "word" && !statements.has(token.text);
  }

  /** Whether a token is the first on its line. */
  opensLine(at: number): boolean {
    return this.#text.slice(this.tokens[at - 1]?.end, this.tokens[at]?.start).includes("\n") || !this.tokens[at];
  }

  /** The token after a name and its arguments. */
  afterCall(at: number): number {
    return this.textAt(at + 1) === "(" ? (this.pairOf(at + 1) ?? at) + 1 : at + 1;
  }

  /** The same for a macro. For anything else, the token itself. */
  afterMacro(at: number): number {
    const name = this.textAt(at);
    return this.isName(at) && isMacroName(name) && !this.types.has(name) ? this.afterCall(at) : at;
  }

  isGone(at: number): boolean {
    return this.#isGone[at] === 1;
  }

  remove(first: number, end: number): void {
    if (end <= first) return;
    this.#isGone.fill(1, first, end);
    this.#gone.push({ start: (this.tokens[first] as Token).start, end: (this.tokens[end - 1] as Token).end });
  }

  /** Puts `()` right after a word, if the characters there are blank or gone by now. */
  callAfter(at: number): void {
    this.#patches.set((this.tokens[at] as Token).end, "()");
  }

  /** Whether there is room for that, once the next token is gone. */
  hasRoomAfter(at: number): boolean {
    const { end } = this.tokens[at] as Token;
    return this.#text[end] !== ")" || /\s/.test(this.#text[end + 1] ?? "");
  }

  toString(): string {
    const text = blanked(this.#text, this.#gone);
    let from = 0;
    const parts = [...this.#patches]
      .sort(([a], [b]) => a - b)
      .map(([at, patch]) => {
        const part = text.slice(from, at) + patch;
        from = at + patch.length;
        return part;
      });
    return parts.join("") + text.slice(from);
  }
}
