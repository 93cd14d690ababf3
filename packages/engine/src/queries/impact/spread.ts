import type { Reference, SymbolFact } from "@rie/model";
import { type Code, codeName, constructions, isCall } from "../calls.ts";
import { declarationsOfMember, implementationsOfMember, ownerOf, supertypesOf } from "../hierarchy.ts";
import type { Index } from "../index-view.ts";
import { reExportsOf } from "../re-exports.ts";

/** Code that a change reaches. */
export interface Hit {
  readonly code: Code;
  /** `shape`: its type may change. `behaviour`: what it does may. `named`: it only imports or re-exports the name. */
  readonly effect: "shape" | "behaviour" | "named";
  /** False once the way has passed an ambiguous or implicit step. */
  readonly certain: boolean;
  readonly depth: number;
  /** The hit that it depends on, and the line where it does. */
  readonly cause: Hit | undefined;
  readonly line: number | undefined;
}

export type Seed = Pick<Hit, "code" | "effect">;
type Step = Pick<Hit, "code" | "effect" | "certain" | "line">;

/** Members that the language or a library calls without naming them. */
const implicitMember = /^(?:\[|(?:toString|toJSON|valueOf|then|next|return)$)/;

/** All that depends on the seeds, symbol by symbol: first what certainly does, then the rest, each nearest first. */
export function spread(index: Index, seeds: readonly Seed[]): Hit[] {
  const hits = new Map<string, Hit>();
  const waiting: Hit[][] = [];
  const offer = (hit: Hit): void => {
    if (!waiting[hit.depth]?.push(hit)) waiting[hit.depth] = [hit];
  };
  const doubtful: Hit[] = [];
  for (const seed of seeds) offer({ ...seed, certain: true, depth: 0, cause: undefined, line: undefined });
  for (const certain of [true, false]) {
    if (!certain) doubtful.forEach(offer);
    for (let depth = 0; depth < waiting.length; depth++) {
      for (const hit of waiting[depth]?.splice(0) ?? []) {
        const key = `${hit.effect} ${codeName(hit.code)}`;
        if (hits.has(key)) continue;
        hits.set(key, hit);
        for (const step of stepsFrom(index, hit)) {
          const next = { ...step, certain: hit.certain && step.certain, depth: depth + 1, cause: hit };
          if (certain && !next.certain) doubtful.push(next);
          else offer(next);
        }
      }
    }
  }
  return [...hits.values()];
}

function stepsFrom(index: Index, { code: { file, symbol }, effect }: Hit): Step[] {
  if (effect === "named") return [];
  if (!symbol) {
    // What runs when a file loads runs for all who load it.
    const loaders = index.graph.importersOf(file).filter(({ load }) => load !== "erased");
    return loaders.map(
      ({ from, line, load, names }): Step => ({
        code: { file: from, symbol: load === "lazy" ? symbolAt(index, from, line) : undefined },
        effect: "behaviour",
        certain: names.length === 0,
        line,
      }),
    );
  }
  const uses = symbol.kind === "constructor" ? constructions(index, symbol) : index.referencesTo(symbol);
  const direct = uses.flatMap((use) => stepsOfUse(index, use, effect, use.resolution === "resolved"));
  const dispatched = declarationsOfMember(index, symbol).flatMap((via) =>
    index
      .referencesTo(via)
      .filter(({ detail }) => detail !== "key" && detail !== "on-super")
      .flatMap((use) => stepsOfUse(index, use, "behaviour", false)),
  );
  const untyped =
    symbol.parent === undefined
      ? []
      : index.store.uses.unresolvedCalls(symbol.name).filter(({ detail }) => detail === "untyped");
  const overrides = effect === "shape" ? implementationsOfMember(index, symbol) : [];
  return [
    ...direct,
    ...dispatched,
    ...untyped.flatMap((use) => stepsOfUse(index, use, "behaviour", false)),
    ...overrides.map(
      ({ symbol: member, certain }): Step => ({
        code: { file: member.file, symbol: member },
        effect: "shape",
        certain,
        line: member.line,
      }),
    ),
    ...stepsToOwner(index, symbol, direct.length + dispatched.length > 0),
    ...stepsThroughNamespaces(index, symbol),
  ];
}

function stepsOfUse(index: Index, use: Reference, effect: Hit["effect"], certain: boolean): Step[] {
  const { file, line, kind, detail, within, caller } = use;
  if (kind === "import" || kind === "export")
    return effect === "shape" ? [{ code: { file }, effect: "named", certain, line }] : [];
  const isTypeUse = kind === "type" || kind === "implements" || detail === "key";
  if (isTypeUse && effect !== "shape") return [];
  const holder = within === undefined ? undefined : index.symbol({ file, key: within });
  const isType = holder?.kind === "interface" || holder?.kind === "type";
  const inherits = effect === "shape" && (isType || kind === "extends" || kind === "implements");
  const steps: Step[] = [
    {
      code: { file, symbol: holder },
      effect: inherits ? "shape" : isTypeUse && !holder ? "named" : "behaviour",
      certain,
      line,
    },
  ];
  const runsAtLoad = caller === undefined || (holder?.static === true && holder.kind === "property");
  if (holder && runsAtLoad && isCall(use, undefined))
    steps.push({ code: { file }, effect: "behaviour", certain, line });
  return steps;
}

/** A nested function or a member is part of what its owner does, wherever nothing shows who calls it. */
function stepsToOwner(index: Index, member: SymbolFact, hasUses: boolean): Step[] {
  const owner = ownerOf(index, member);
  if (!owner || ["interface", "type", "namespace", "enum"].includes(owner.kind)) return [];
  const step = (certain: boolean): Step[] => [
    { code: { file: owner.file, symbol: owner }, effect: "behaviour", certain, line: member.line },
  ];
  if (owner.kind === "class") {
    const initialises =
      member.kind === "property" &&
      index.referencesWithin(member.file, member.key).some((use) => isCall(use, undefined));
    return initialises || !hasUses || implicitMember.test(member.name) || hasLibraryBase(index, owner)
      ? step(initialises)
      : [];
  }
  if (owner.kind !== "variable" && owner.kind !== "property") return step(false);
  // An object that is handed on whole may have any member used. Its other uses name the member that they want.
  const whole = index
    .referencesTo(owner)
    .filter(({ detail, kind }) => detail !== "receiver" && kind !== "import" && kind !== "export");
  return [
    ...whole.flatMap((use) => stepsOfUse(index, use, "behaviour", false)),
    ...(owner.kind === "property" ? stepsToOwner(index, owner, true) : []),
  ];
}

/** Whether a class has a base or an interface that is not the repository's, through which a library can call it. */
function hasLibraryBase(index: Index, type: SymbolFact): boolean {
  return [type, ...supertypesOf(index, type).map(({ symbol }) => symbol)].some(({ file, key, signature }) => {
    const clauses =
      signature.replace(/<.*?>(?=\s+(?:extends|implements)\b|$)/g, "").match(/\b(?:extends|implements)\b|,/g)?.length ??
      0;
    return (
      clauses >
      index.referencesWithin(file, key).filter(({ kind }) => kind === "extends" || kind === "implements").length
    );
  });
}

/** `import * as all` handed on as a whole, or an `import()` that is not taken apart. */
function stepsThroughNamespaces(index: Index, symbol: SymbolFact): Step[] {
  if (symbol.exportedAs.length === 0) return [];
  const imports = [symbol.file, ...reExportsOf(index, symbol).keys()].flatMap((file) => index.graph.importersOf(file));
  return imports
    .filter(({ escapes, load }) => escapes && load !== "erased")
    .flatMap(({ from, line, value_use }) =>
      [line, value_use?.line ?? line].map(
        (at): Step => ({
          code: { file: from, symbol: symbolAt(index, from, at) },
          effect: "behaviour",
          certain: false,
          line: at,
        }),
      ),
    );
}

/** The innermost symbol around a line. */
export function symbolAt(index: Index, file: string, line: number): SymbolFact | undefined {
  const around = [...index.symbolsIn(file).values()].filter(({ spans }) =>
    spans.some(([first, last]) => first <= line && line <= last),
  );
  return around.findLast(({ key }) => !around.some(({ parent }) => parent === key));
}

/** A symbol with all that it holds. */
export function withMembers(index: Index, symbol: SymbolFact): SymbolFact[] {
  return [symbol, ...index.membersOf(symbol).flatMap((member) => withMembers(index, member))];
}

/** The way from a hit back to its seed, as `a → b → c`. */
export function chainOf(hit: Hit): string {
  const names: string[] = [];
  for (let step: Hit | undefined = hit; step; step = step.cause) {
    const { file, symbol } = step.code;
    const name = symbol ? symbol.key : step === hit ? `line ${step.line}` : `loading ${file}`;
    if (name !== names.at(-1)) names.push(name);
  }
  return (names.length > 5 ? [...names.slice(0, 2), `… ${names.length - 4} more`, ...names.slice(-2)] : names).join(
    " → ",
  );
}
