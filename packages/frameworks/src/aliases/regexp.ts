// Regular expressions are taken apart and never matched: one from a repository could take any time.
import type { Mapping } from "./entries.ts";

/** One way for an expression to match. A `*` in `text` and in the groups stands for any text. */
interface Variant {
  readonly text: string;
  readonly groups: Readonly<Record<number, string>>;
}

const mostVariants = 64;
const wildcard = /^(?:\.|\\[wS]|\[(?:\\.|[^\]\\])+\])[*+]\??/;

/**
 * The entries of `paths` that do what an expression and its replacement do. With `keepsRest`, as in `String.replace`,
 * what follows the match is kept. Nothing, when no such entries exist.
 */
export function regexpMappings(source: string, replacement: string, keepsRest: boolean): Mapping[] | undefined {
  const ahead = /\(\?=(\\?\/)(?:\|\$)?\)$/.exec(source);
  const body = source.slice(0, ahead?.index).replace(/^\^/, "");
  const isClosed = /(?<!\\)\$$/.test(body);
  const variants = new Expansion(isClosed ? body.slice(0, -1) : body).all();
  const mappings = variants?.map(({ text, groups }) => {
    const rest = `${ahead ? "/" : ""}${isClosed || text.includes("*") ? "" : "*"}`;
    const target = replacement.replace(/[$\\](\d)/g, (_, group: string) => groups[Number(group)] ?? "");
    return { pattern: text + rest, target: target + (keepsRest ? rest : "") };
  });
  if (mappings?.some(({ pattern }) => /\*.*\*/.test(pattern))) return undefined;
  // An expression that is open at its end also matches the bare name, which is how `"lodash"` is mostly meant.
  return mappings?.map((one) => (keepsRest || one.target.includes("*") ? one : { ...one, pattern: opened(one, body) }));
}

function opened({ pattern }: Mapping, body: string): string {
  return /[*+]/.test(body) ? pattern : pattern.replace(/\*$/, "");
}

class Expansion {
  #rest: string;
  #groups = 0;
  #failed = false;

  constructor(source: string) {
    this.#rest = source;
  }

  all(): Variant[] | undefined {
    const variants = this.#rest.length > 500 ? [] : this.#alternatives();
    return this.#failed || this.#rest !== "" ? undefined : variants;
  }

  #alternatives(): Variant[] {
    const variants = this.#sequence();
    while (this.#take(/^\|/)) variants.push(...this.#sequence());
    return variants;
  }

  #sequence(): Variant[] {
    let variants: Variant[] = [{ text: "", groups: {} }];
    while (!this.#failed && /^[^|)]/.test(this.#rest)) {
      const atom = this.#atom();
      const options = this.#take(/^\?/) ? [...atom, { text: "", groups: {} }] : atom;
      variants = variants.flatMap((start) =>
        options.map(({ text, groups }) => ({ text: start.text + text, groups: { ...start.groups, ...groups } })),
      );
      this.#failed ||= variants.length > mostVariants;
    }
    return variants;
  }

  #atom(): Variant[] {
    if (this.#take(wildcard)) return [{ text: "*", groups: {} }];
    if (this.#take(/^[$^]/)) return [{ text: "", groups: {} }];
    const opening = this.#take(/^\((?:\?:|(?!\?))/);
    if (opening) {
      const group = opening === "(" ? ++this.#groups : -1;
      const inside = this.#alternatives();
      this.#failed ||= !this.#take(/^\)/);
      return inside.map(({ text, groups }) => ({ text, groups: { ...groups, [group]: text } }));
    }
    const set = this.#take(/^\[(?:\\[^\w*]|[^\]\\^*-])+\]/);
    if (set) return [...set.slice(1, -1).replace(/\\(.)/g, "$1")].map((text) => ({ text, groups: {} }));
    const character = this.#take(/^(?:\\[^\w*]|[^\\[({*+?])/);
    this.#failed ||= !character;
    return [{ text: character?.at(-1) ?? "", groups: {} }];
  }

  #take(pattern: RegExp): string | undefined {
    const taken = pattern.exec(this.#rest)?.[0];
    this.#rest = this.#rest.slice(taken?.length ?? 0);
    return taken;
  }
}
