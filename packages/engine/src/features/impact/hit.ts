import type { Index } from "@rie/indexer";
import type { SymbolFact } from "@rie/model";
import { titleText } from "../../text/lines.ts";
import type { Code } from "../calls/calls.ts";
import { testTitleOf } from "../calls/test-title.ts";
import { symbolsAround } from "../symbols/symbol-tree.ts";

/** Code that a change reaches. */
export interface Hit {
  readonly code: Code;
  /** `shape`: its type may change. `behaviour`: what it does may. `named`: it only imports or re-exports the name. */
  readonly effect: "shape" | "behaviour" | "named";
  /** False once the way has passed an ambiguous or implicit step. */
  readonly certain: boolean;
  /** Whether its own step is an import that could mean any file. */
  readonly isBlind?: boolean | undefined;
  readonly depth: number;
  /** The hit that it depends on, and the line where it does. */
  readonly cause: Hit | undefined;
  readonly line: number | undefined;
}

export type Seed = Pick<Hit, "code" | "effect">;
export type Step = Pick<Hit, "code" | "effect" | "certain" | "isBlind" | "line">;

export function codeOf(symbol: SymbolFact): Code {
  return { file: symbol.file, symbol };
}

/** The symbols that a line belongs to, or else the file's top level. */
export function codeAt(index: Index, file: string, line: number): Code[] {
  const symbols = symbolsAround(index, file, line);
  return symbols.length > 0 ? symbols.map(codeOf) : [{ file }];
}

/** 0 for a certain hit, 1 for a possible one, and 2 for one that only an import of any file leads to. */
export function doubtOf(hit: Hit): number {
  for (let step: Hit | undefined = hit; step && !step.certain; step = step.cause) if (step.isBlind) return 2;
  return hit.certain ? 0 : 1;
}

/** The way from a hit back to its seed, as `a → b → c`. */
export function chainOf(index: Index, hit: Hit): string {
  const names: string[] = [];
  for (let step: Hit | undefined = hit; step; step = step.cause) {
    const { file, symbol } = step.code;
    const title = symbol || step === hit ? testTitleOf(index, step.code, step.line ?? symbol?.line) : undefined;
    const plain = symbol?.key ?? (step === hit ? `line ${step.line}` : `loading ${file}`);
    const name = title === undefined ? plain : titleText(title);
    if (name !== names.at(-1)) names.push(name);
    if (step.isBlind) names.push("an unknown import");
  }
  const shown = names.length > 5 ? [...names.slice(0, 2), `… ${names.length - 4} more`, ...names.slice(-2)] : names;
  return shown.join(" → ");
}

/** The code on some lines, as seeds of a change in behaviour. */
export function seedsAt(index: Index, file: string, lines: readonly number[]): Seed[] {
  return lines.flatMap((line) => codeAt(index, file, line)).map((code) => ({ code, effect: "behaviour" }));
}

export function possibly(code: Code, line: number): Step {
  return { code, effect: "behaviour", certain: false, line };
}
