import { SyntaxKind, type TypeParameterDeclaration } from "typescript/ast";
import type { Project, Type } from "typescript/async";

/** A type as text that can stand anywhere in the flat file. */
export interface Piece {
  /** The type parameters of what lies around it. */
  readonly outer: readonly TypeParameterText[];
  readonly own: readonly TypeParameterText[];
  readonly type: string;
}

export interface TypeParameterText {
  readonly name: string;
  readonly constraint: string | undefined;
  readonly byDefault: string | undefined;
  readonly isConst: boolean;
}

/** Two versions of a type, with the same arguments: the type parameters of the old one. */
export interface Probed {
  readonly before: Type;
  readonly after: Type;
  /** For each own type parameter that both have: the old one, and the new one's constraint. Then both defaults. */
  readonly parameters: readonly (readonly [Type, Type, Type, Type])[];
}

export function typeParameterText(
  { name, constraint, defaultType, modifiers }: TypeParameterDeclaration,
  textOf: (node: NonNullable<typeof constraint>) => string,
): TypeParameterText {
  return {
    name: name.text,
    constraint: constraint && textOf(constraint),
    byDefault: defaultType && textOf(defaultType),
    isConst: modifiers?.some(({ kind }) => kind === SyntaxKind.ConstKeyword) ?? false,
  };
}

/**
 * Types that only code can spell. One that the program lacks is noted, and the work is done again with a program
 * that has it.
 */
export class Probes {
  readonly #asked = new Map<string, number>();
  #answered = 0;
  #typesOf: ((probe: number) => Promise<Type[]>) | undefined;

  text(): string {
    return [...this.#asked].map(([text, at]) => text.replaceAll("$probe", () => `$probe${at}`)).join("\n");
  }

  /** `file` ends with `text()`. */
  async answerIn({ checker }: Project, file: string): Promise<void> {
    const module = await checker.getSymbolOfSourceFile(file);
    const exports = new Map((module ? await checker.getExportsOfModule(module) : []).map((one) => [one.name, one]));
    this.#answered = this.#asked.size;
    this.#typesOf = async (at) => {
      const symbol = exports.get(`$probe${at}`);
      const [signature] = symbol ? await (await checker.getTypeOfSymbol(symbol)).getCallSignatures() : [];
      return signature ? checker.getTypeOfSymbol(await signature.getParameters()) : [];
    };
  }

  async pair(before: Piece, after: Piece): Promise<Probed | undefined> {
    const declare = (list: readonly TypeParameterText[]): string[] =>
      list.map(({ name, constraint }) => (constraint ? `${name} extends ${constraint}` : name));
    const given = (side: Piece, list: "outer" | "own"): string[] =>
      side[list].map(({ constraint, byDefault }, at) => before[list][at]?.name ?? byDefault ?? constraint ?? "unknown");
    const shared = before.own.slice(0, after.own.length).flatMap((old, at): [Piece, string][] => [
      [before, old.name],
      [after, after.own[at]?.constraint ?? "unknown"],
      [before, old.byDefault ?? "unknown"],
      [after, after.own[at]?.byDefault ?? "unknown"],
    ]);
    const wanted: [Piece, string][] = [[before, before.type], [after, after.type], ...shared];
    // An alias lets each side keep its own names for the type parameters.
    const aliases = wanted.map(
      ([{ outer, own }, type], at) => `type $probe_${at}${angled(declare([...outer, ...own]))} = ${type};`,
    );
    const slots = wanted.map(
      ([side], at) => `p${at}: $probe_${at}${angled([...given(side, "outer"), ...given(side, "own")])}`,
    );
    const head = `$probe${angled(declare([...before.outer, ...before.own]))}`;
    const text = [...aliases, `export declare function ${head}(${slots.join(", ")}): void;`].join("\n");
    const at = this.#asked.get(text) ?? this.#asked.size;
    this.#asked.set(text, at);
    const [old, now, ...rest] = at < this.#answered ? ((await this.#typesOf?.(at)) ?? []) : [];
    const parameters = Array.from({ length: rest.length / 4 }, (_, one) => rest.slice(4 * one, 4 * one + 4));
    return old && now && { before: old, after: now, parameters: parameters as [Type, Type, Type, Type][] };
  }
}

export function angled(items: readonly string[]): string {
  return items.length > 0 ? `<${items.join(", ")}>` : "";
}

export function plainPiece(type: string): Piece {
  return { outer: [], own: [], type };
}
