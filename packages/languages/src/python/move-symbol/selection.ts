import { directoryOf, groupBy, swappedTouch } from "@rie/model";
import { touchesIn } from "./state.ts";
import type { NameUse, Statement, TopLevel } from "./top-level.ts";

/** What leaves a module. */
export interface Selection {
  readonly names: ReadonlySet<string>;
  /** In source order. */
  readonly moved: readonly Statement[];
  /** The uses in the code that moves, and in the code that stays. */
  readonly inside: readonly NameUse[];
  readonly outside: readonly NameUse[];
}

/** The `wanted` names, and what only they use. `alone` takes all along that they need. `asked` are used by other files. */
export function select(
  { declaring, statements, uses }: TopLevel,
  wanted: readonly string[],
  asked: (name: string) => boolean,
  alone: boolean,
): Selection {
  const usesIn = groupBy(uses, ({ holder }) => holder);
  const closure = (start: Iterable<string>, follows: (name: string) => boolean): Set<string> => {
    const names = new Set(start);
    for (const name of names)
      for (const statement of declaring.get(name) ?? []) {
        for (const other of statement.names) names.add(other);
        for (const use of usesIn.get(statement) ?? [])
          if (declaring.has(use.name) && follows(use.name)) names.add(use.name);
      }
    return names;
  };
  const forced = closure(wanted, () => alone);
  const needed = closure(forced, () => true);
  const roots = [
    ...[...declaring].flatMap(([name, own]) =>
      !needed.has(name) || asked(name) || own.some((one) => one.isRegistered) ? name : [],
    ),
    ...uses.flatMap(({ name, holder }) => (holder?.kind === "declaration" ? [] : name)),
  ];
  const staying = closure(
    roots.filter((name) => !forced.has(name)),
    (name) => !forced.has(name),
  );
  const names = closure(forced, (name) => !staying.has(name));
  const moved = statements.filter((one) => one.names.some((name) => names.has(name)));
  const isMoved = ({ holder }: NameUse): boolean => holder !== undefined && moved.includes(holder);
  return { names, moved, inside: uses.filter(isMoved), outside: uses.filter((use) => !isMoved(use)) };
}

/** Why a move would change what the code does, as a clause. */
export function faultOf(
  source: TopLevel,
  target: TopLevel,
  { names, moved, inside, outside }: Selection,
): string | undefined {
  const line = (at: number): string => `${source.file}:${source.text.slice(0, at).split("\n").length}`;
  const isElsewhere = directoryOf(source.file) !== directoryOf(target.file);
  const place = inside.find(
    ({ name }) => name === "globals" || (isElsewhere && /^__(?:file|package|path|spec)__$/.test(name)),
  );
  if (place) return `it uses ${place.name}, which would mean another module. Pass that in first`;
  // An import copies a value, so it misses what is assigned later.
  const isSplit = (name: string): boolean => (names.has(name) ? outside : inside).some((use) => use.name === name);
  const write = source.uses.find(
    ({ name, role, holder }) => role === "write" && !holder?.names.includes(name) && isSplit(name),
  );
  if (write)
    return `${line(write.at)} assigns to ${write.name}, which an import would not follow. Move its users in one batch`;
  const last = moved.findLast(({ isEager }) => isEager);
  const action = source.statements.find(({ kind, end }) => kind === "action" && end < (last?.start ?? 0));
  if (action)
    return `its value is worked out after ${line(action.start)} has run, and would then come first. Make it a function first`;
  const swapped = swappedTouch(
    touchesIn(source, moved),
    (name) => source.declaring.has(name) && !names.has(name),
    line,
  );
  if (swapped) return swapped;
  // Of routes with a plain path, none can hide another.
  const isOrdered = ({ isRegistered, code }: Statement): boolean =>
    isRegistered && /^@\w+\.\w+(?!\w|\(["'][\w/-]*["'])/.test(code);
  const headOf = ({ code }: Statement): string | undefined => /^@\w+\./.exec(code)?.[0];
  for (const statement of moved.filter((one) => isOrdered(one) && names.has(headOf(one)?.slice(1, -1) ?? ""))) {
    const earlier = source.statements.find(
      (one) => one.end < statement.start && !moved.includes(one) && headOf(one) === headOf(statement),
    );
    if (earlier)
      return `it is registered after ${line(earlier.start)}, and would then come first. Move the two in one batch`;
  }
  const isTaken = (name: string): boolean => target.declaring.has(name) || target.imports.has(name);
  const captured = inside.find(({ name }) => !source.declaring.has(name) && !source.imports.has(name) && isTaken(name));
  const isFree = (name: string): boolean =>
    !isTaken(name) && target.uses.some((use) => use.name === name && use.role !== "export");
  const hasStars = target.unit.imports.some(({ name }) => name === "*");
  const clash = captured?.name ?? [...names].find((name) => target.declaring.has(name) || (!hasStars && isFree(name)));
  return clash && `${clash} means something else in ${target.file}. Rename one of the two first`;
}
