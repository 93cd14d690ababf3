// The compiler tells whether one type fits another, but not which of their parts it matched. This retraces that.
import type { Node } from "typescript/ast";
import {
  type Checker,
  type Symbol as CompilerSymbol,
  type NodeHandle,
  type Signature,
  SymbolFlags,
  type Type,
  TypeFlags,
} from "typescript/async";
import { memo } from "../../resolve/memo.ts";
import type { ProgramView } from "../../resolve/program-view.ts";

/** A type that flows into another at a node. */
export interface TypePair {
  readonly file: string;
  readonly node: Node;
  readonly source: Type;
  readonly target: Type;
  /** Whether the compiler lets it flow even if it does not fit. */
  readonly isLoose: boolean;
}

export interface Match extends TypePair {
  /** The name that the source has, and the one that the target has. */
  readonly names: readonly [string, string];
}

type Types = readonly [source: Type | undefined, target: Type | undefined];

/** A generic type can expand without end. */
const deepestPart = 12;

export function canHaveMembers({ flags }: Type): boolean {
  return (
    (flags & (TypeFlags.StructuredType | TypeFlags.InstantiableNonPrimitive)) !== 0 && !(flags & TypeFlags.Primitive)
  );
}

/** The pairs of object types, in some pairs or nested in them, of which both have a member by one of some names. */
export async function matchedTypes(
  view: ProgramView,
  pairs: readonly TypePair[],
  names: readonly string[],
): Promise<Match[]> {
  const parts = new TypeParts(view);
  const matches: Match[] = [];
  const seen = new Set<string>();
  const isNew = (step: string, { source, target, isLoose }: TypePair): boolean =>
    source.id !== target.id &&
    canHaveMembers(source) &&
    canHaveMembers(target) &&
    seen.size < seen.add(`${step} ${source.id} ${target.id} ${isLoose}`).size;
  const compare = async (pair: TypePair): Promise<TypePair[]> => {
    const [from, to] = await Promise.all(
      [pair.source, pair.target].map(async (type) => {
        const members = await parts.membersOf(type);
        return names.flatMap((name) => members.get(name) ?? [])[0];
      }),
    );
    if (from && to) {
      const isLoose = pair.isLoose || ((from.flags | to.flags) & SymbolFlags.Optional) !== 0;
      matches.push({ ...pair, names: [from.name, to.name], isLoose });
    }
    const inner = await parts.inside(pair.source, pair.target);
    return inner.flatMap(([source, target]) => (source && target ? [{ ...pair, source, target }] : []));
  };
  const split = async (pair: TypePair): Promise<TypePair[]> => {
    const arms = (await parts.armsOf(pair)).filter((arm) => isNew("compare", arm));
    return (await Promise.all(arms.map(compare))).flat();
  };
  let level = pairs;
  for (let depth = 0; depth < deepestPart && level.length > 0; depth++)
    level = (await Promise.all(level.filter((pair) => isNew("split", pair)).map(split))).flat();
  return matches;
}

/** Takes types apart, and asks about each only once. */
class TypeParts {
  readonly #view: ProgramView;
  readonly #checker: Checker;
  readonly #objects = new Map<number, Promise<readonly Type[]>>();
  readonly #lists = new Map<number, Promise<boolean>>();
  readonly #members = new Map<number, Promise<Map<string, CompilerSymbol>>>();

  constructor(view: ProgramView) {
    this.#view = view;
    this.#checker = view.project.checker;
  }

  membersOf(type: Type): Promise<Map<string, CompilerSymbol>> {
    return memo(this.#members, type.id, async () => {
      const members = await type.getProperties();
      return new Map(members.map((member) => [member.name, member]));
    });
  }

  /** Each object type that the source may be, with each of the target's that it fits. */
  async armsOf(pair: TypePair): Promise<TypePair[]> {
    const [sources, targets] = await Promise.all([this.#objectsIn(pair.source), this.#objectsIn(pair.target)]);
    const ofSource = async (source: Type): Promise<TypePair[]> => {
      if (targets.some(({ id }) => id === source.id)) return [];
      if (sources.length === 1 && targets.length === 1) return targets.map((target) => ({ ...pair, source, target }));
      const fits = await Promise.all(targets.map((target) => this.#overlap(source, target)));
      const fitting = pair.isLoose && !fits.includes(true) ? targets : targets.filter((_, index) => fits[index]);
      // A value that fits several arms still compiles when it stops fitting one.
      return fitting.map((target) => ({ ...pair, source, target, isLoose: pair.isLoose || fitting.length > 1 }));
    };
    return (await Promise.all(sources.map(ofSource))).flat();
  }

  /** The parts of two object types that have to fit each other. */
  async inside(source: Type, target: Type): Promise<Types[]> {
    if (source.isTypeReference() && target.isTypeReference()) {
      const [from, to] = await Promise.all([source.getTarget(), target.getTarget()]);
      const areLists = await Promise.all(
        [from, to].map((type) => memo(this.#lists, type.id, () => this.#checker.isArrayLikeType(type))),
      );
      const isTuple = from.isTupleTypeTarget() && to.isTupleTypeTarget();
      if (!isTuple && !areLists.includes(false))
        return [await Promise.all([source.getNumberIndexType(), target.getNumberIndexType()])];
      // A library's types, as `Set<A>` and `Iterable<B>`, hold the repository's only as their arguments.
      if (isTuple || from.id === to.id || ((await this.#isForeign(from)) && (await this.#isForeign(to))))
        return zip(
          ...(await Promise.all([this.#checker.getTypeArguments(source), this.#checker.getTypeArguments(target)])),
        );
    }
    return (await Promise.all([this.#inMembers(source, target), this.#inSignatures(source, target)])).flat();
  }

  async #inMembers(source: Type, target: Type): Promise<Types[]> {
    const [from, to, indexes] = await Promise.all([
      this.membersOf(source),
      this.membersOf(target),
      target.getIndexInfos(),
    ]);
    const typesOf = async (members: readonly CompilerSymbol[]): Promise<Type[]> =>
      members.length > 0 ? this.#checker.getTypeOfSymbol(members) : [];
    const shared = [...to.values()].filter(({ name, id }) => (from.get(name)?.id ?? id) !== id);
    const named = zip(
      ...(await Promise.all([typesOf(shared.flatMap(({ name }) => from.get(name) ?? [])), typesOf(shared)])),
    );
    const values = indexes.map(({ valueType }) => valueType).filter(canHaveMembers);
    if (values.length === 0) return named;
    const others = [...from.values()].filter(({ name }) => !to.has(name));
    const held = [...(await source.getIndexInfos()).map(({ valueType }) => valueType), ...(await typesOf(others))];
    return [...named, ...values.flatMap((value) => held.map((type): Types => [type, value]))];
  }

  async #inSignatures(source: Type, target: Type): Promise<Types[]> {
    const signaturesOf = async (type: Type): Promise<Signature[]> =>
      (await Promise.all([type.getCallSignatures(), type.getConstructSignatures()])).flat();
    const wanted = await signaturesOf(target);
    const offered = wanted.length > 0 ? await signaturesOf(source) : [];
    const compare = async (from: Signature, to: Signature): Promise<Types[]> => {
      // Two copies of one generic method differ in their own type parameters at every level.
      if (isSame(from.declaration, to.declaration) && (await to.getTypeParameters()).length > 0) return [];
      const parameters = (await from.getParameters()).map((_, index) =>
        Promise.all([this.#checker.getParameterType(to, index), this.#checker.getParameterType(from, index)]),
      );
      return Promise.all([Promise.all([from.getReturnType(), to.getReturnType()]), ...parameters]);
    };
    const pairs = wanted.flatMap((to, index) =>
      (offered.length === wanted.length ? offered.slice(index, index + 1) : offered).map((from) => compare(from, to)),
    );
    return (await Promise.all(pairs)).flat();
  }

  #objectsIn(type: Type): Promise<readonly Type[]> {
    return memo(this.#objects, type.id, async () => {
      const isGeneric = (type.flags & TypeFlags.InstantiableNonPrimitive) !== 0;
      const bound = isGeneric ? await this.#checker.getBaseConstraintOfType(type) : type;
      if (bound?.isUnionType())
        return (await Promise.all((await bound.getTypes()).map((arm) => this.#objectsIn(arm)))).flat();
      return bound && bound.flags & (TypeFlags.Object | TypeFlags.Intersection) ? [bound] : [];
    });
  }

  /** A cast, a method's parameter and a type argument may fit either way. */
  async #overlap(a: Type, b: Type): Promise<boolean> {
    return (await this.#checker.isTypeAssignableTo(a, b)) || this.#checker.isTypeAssignableTo(b, a);
  }

  async #isForeign(type: Type): Promise<boolean> {
    const declarations = (await type.getSymbol())?.declarations ?? [];
    return declarations.length === 0 || declarations.some(({ path }) => this.#view.sourceAt(path) === undefined);
  }
}

function zip(sources: readonly Type[], targets: readonly Type[]): Types[] {
  return sources.map((source, index) => [source, targets[index]]);
}

function isSame(a: NodeHandle | undefined, b: NodeHandle | undefined): boolean {
  return a?.path === b?.path && a?.index === b?.index;
}
