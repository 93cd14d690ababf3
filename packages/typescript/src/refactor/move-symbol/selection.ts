import { groupBy, isRefusal, type Refusal, type SymbolFact } from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import { componentOf } from "../../components/scripts-tree.ts";
import { hasModifier } from "../../syntax/nodes.ts";
import { type Declaration, holderAt, type Module, type NameUse } from "./module.ts";

/** What leaves a file. */
export interface Selection {
  /** The local names of the symbols that were asked for. */
  readonly wanted: readonly string[];
  readonly names: ReadonlySet<string>;
  /** In source order. */
  readonly moved: readonly Declaration[];
  /** An ambient declaration has no value to import, so both files get it. */
  readonly copied: readonly Declaration[];
  /** The uses in the code that moves, and in the code that stays. */
  readonly inside: readonly NameUse[];
  readonly outside: readonly NameUse[];
}

/**
 * The symbols, and the private declarations that only they use. `alone` takes every value along that they need, so
 * that the new file does not load the old one.
 */
export function select(source: Module, symbols: readonly SymbolFact[], alone: boolean): Selection | Refusal {
  const { declaring, exports, tree } = source;
  const found = symbols.map((symbol) => localName(source, symbol));
  const refusal = found.find(isRefusal);
  if (refusal) return refusal;
  const wanted = found as string[];
  const own = source.uses.filter(({ isGlobal, name }) => !isGlobal && declaring.has(name));
  const usesIn = groupBy(own, ({ holder }) => holder);
  const closure = (start: Iterable<string>, follows: (use: NameUse) => boolean): Set<string> => {
    const names = new Set(start);
    for (const name of names)
      for (const declaration of declaring.get(name) ?? []) {
        for (const other of declaration.names) names.add(other);
        for (const use of usesIn.get(declaration) ?? []) if (follows(use)) names.add(use.name);
      }
    return names;
  };
  const isAmbient = (name: string): boolean =>
    !exports.has(name) &&
    (declaring.get(name) ?? []).every((one) => !one.isType && hasModifier(one.statement, SyntaxKind.DeclareKeyword));
  // A component offers no type either.
  const isTaken = ({ kind, name }: NameUse): boolean =>
    alone && !isAmbient(name) && (kind !== "type" || componentOf(tree) !== undefined);
  const forced = closure(wanted, isTaken);
  const needed = closure(forced, () => true);
  const roots = [
    ...[...declaring.keys()].filter((name) => !needed.has(name) || exports.has(name) || source.implies(name)),
    ...(usesIn.get(undefined) ?? []).map(({ name }) => name),
  ];
  const staying = closure(
    roots.filter((name) => !forced.has(name)),
    ({ name }) => !forced.has(name),
  );
  const names = closure(forced, ({ name }) => !staying.has(name));
  const moved = source.declarations.filter((one) => one.names.some((name) => names.has(name)));
  const ambient = new Set(moved.flatMap((one) => usesIn.get(one) ?? []).map(({ name }) => name));
  const copied = [...ambient]
    .filter((name) => !names.has(name) && isAmbient(name))
    .flatMap((name) => declaring.get(name) ?? []);
  const [leaving, arriving] = [new Set(moved), new Set([...moved, ...copied])];
  return {
    wanted,
    names,
    moved,
    copied,
    inside: source.uses.filter(({ holder }) => holder && arriving.has(holder)),
    outside: source.uses.filter(({ holder }) => !holder || !leaving.has(holder)),
  };
}

function localName({ declarations, syntax, file }: Module, { name, key, line, column }: SymbolFact): string | Refusal {
  const names = holderAt(declarations, syntax.lines.startOf(line) + column - 1)?.names;
  if (names) return names.includes(name) ? name : (names[0] as string);
  return { refused: `${key} has no statement of its own at the top of ${file}. Give it one first, or use move_file.` };
}
