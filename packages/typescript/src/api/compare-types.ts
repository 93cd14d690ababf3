import { type Difference, worstOf } from "@rie/model";
import { ObjectFlags, type Project, type Type, TypeFlags, TypeFormatFlags, type TypeReference } from "typescript/async";
import { memo } from "../resolve/memo.ts";
import { compareObjects } from "./compare-members.ts";
import { readable, sideless } from "./flat-text.ts";
import { Flow, standardVariance, through } from "./flows.ts";
import type { Piece, Probed, Probes } from "./probes.ts";

const deepest = 8;
const longestType = 60;

/**
 * Tells whether a new type can stand where an old one stood. The compiler's assignability decides. Objects and
 * functions are taken apart first, since it overlooks a lost optional member or parameter, and `readonly`.
 */
export class TypeComparer {
  readonly project: Project;
  /** Whether an answer was a guess, for lack of a probe that the next program will have. */
  lacksProbes = false;
  readonly #probes: Probes;
  readonly #texts = new Map<Type, Promise<string>>();
  readonly #results = new Map<string, Difference>();
  #depth = 0;

  /** Its comparisons must not overlap. */
  constructor(project: Project, probes: Probes) {
    this.project = project;
    this.#probes = probes;
  }

  async probe(before: Piece, after: Piece): Promise<Probed | undefined> {
    const probed = await this.#probes.pair(before, after);
    this.lacksProbes ||= probed === undefined;
    return probed;
  }

  /** Names in the flat file are unique, so types with one text are the same. */
  textOf(type: Type): Promise<string> {
    return memo(this.#texts, type, async () =>
      sideless(await this.project.checker.typeToString(type, undefined, TypeFormatFlags.NoTruncation)),
    );
  }

  async compare(before: Type, after: Type, flow: Flow): Promise<Difference> {
    const [old, now] = await Promise.all([this.textOf(before), this.textOf(after)]);
    return old === now ? undefined : this.compareInside(before, after, flow);
  }

  /** For two versions of a named type too, whose text is its name. */
  async compareInside(before: Type, after: Type, flow: Flow): Promise<Difference> {
    const key = `${before.id} ${after.id} ${flow}`;
    if (before === after || this.#results.has(key)) return this.#results.get(key);
    this.#results.set(key, undefined);
    this.#depth++;
    const result = await (this.#depth > deepest
      ? this.byAssignability(before, after, flow)
      : this.#byParts(before, after, flow));
    this.#depth--;
    this.#results.set(key, result);
    return result;
  }

  async byAssignability(before: Type, after: Type, flow: Flow): Promise<Difference> {
    const { checker } = this.project;
    // `any` fits everything, and so hides what its users relied on.
    const isAny = (type: Type): boolean => (type.flags & TypeFlags.Any) !== 0;
    const [takesOld, givesOld] = isAny(before)
      ? [(after.flags & TypeFlags.AnyOrUnknown) !== 0, isAny(after)]
      : await Promise.all([checker.isTypeAssignableTo(before, after), checker.isTypeAssignableTo(after, before)]);
    // `object` takes a literal with any members.
    const refusesExtras = (before.flags & TypeFlags.NonPrimitive) !== 0 && (await after.getProperties()).length > 0;
    const [old, now] = await Promise.all([this.#shown(before), this.#shown(after)]);
    if (before.isErrorType() || after.isErrorType()) return { breaks: "its type cannot be resolved" };
    if (flow & Flow.in && (!takesOld || refusesExtras)) return { breaks: `${now} does not take every ${old}` };
    if (flow & Flow.out && !givesOld) return { breaks: `users get ${now} where they expect ${old}` };
    return takesOld && givesOld && !isAny(after) && !refusesExtras ? undefined : {};
  }

  /** Whether a type is told by its members, as far as it is the repository's own. */
  async hasOwnMembers(type: Type): Promise<boolean> {
    if (type.isIntersectionType()) return (await type.getTypes()).every((part) => part.isObjectType());
    if (!type.isObjectType() || (await this.project.checker.isArrayLikeType(type))) return false;
    if (!(type.objectFlags & (ObjectFlags.ClassOrInterface | ObjectFlags.Reference))) return true;
    return /\$r\d/.test((await type.getSymbol())?.name ?? "");
  }

  /** A mapped type may have members that only its arguments will tell. */
  async hiddenDifference(before: Type, after: Type, flow: Flow): Promise<Difference> {
    const parts = await Promise.all(
      [before, after].map((type) => (type.isIntersectionType() ? type.getTypes() : [type])),
    );
    const mapped = parts.flat().filter((type) => type.isMappedType());
    const isOpen = await Promise.all(mapped.map(async (type) => (await type.getProperties()).length === 0));
    return isOpen.includes(true) ? this.byAssignability(before, after, flow) : undefined;
  }

  async #byParts(before: Type, after: Type, flow: Flow): Promise<Difference> {
    if (before.isUnionType() || after.isUnionType()) return this.#unions(before, after, flow);
    if (before.isTypeReference() && after.isTypeReference() && (await before.getTarget()) === (await after.getTarget()))
      return this.#instances(before, after, flow);
    if (!(await this.hasOwnMembers(before)) || !(await this.hasOwnMembers(after)))
      return this.byAssignability(before, after, flow);
    const { own, members } = await compareObjects(this, before, after, flow);
    const inMembers = members.map(({ name, breaking, reason = "it is gone" }) => ({
      breaks: breaking ? `${name}: ${reason}` : undefined,
    }));
    return worstOf([...inMembers, own]);
  }

  async #unions(before: Type, after: Type, flow: Flow): Promise<Difference> {
    const byText = async (type: Type): Promise<Map<string, Type>> => {
      const parts = type.isUnionType() ? await type.getTypes() : [type];
      return new Map(await Promise.all(parts.map(async (part) => [await this.textOf(part), part] as const)));
    };
    const [old, now] = await Promise.all([byText(before), byText(after)]);
    const objectsOnlyIn = (one: typeof old, other: typeof old): Type[] =>
      [...one].flatMap(([text, type]) => (other.has(text) || !(type.flags & objectFlags) ? [] : type));
    const [lost, gained] = [objectsOnlyIn(old, now), objectsOnlyIn(now, old)];
    const kept = [...old.keys()].filter((text) => now.has(text)).length;
    if (kept === old.size && kept === now.size) return undefined;
    if (lost[0] && gained[0] && kept === old.size - 1 && kept === now.size - 1)
      return this.compare(lost[0], gained[0], flow);
    const found = [await this.byAssignability(before, after, flow)];
    for (const one of found[0]?.breaks ? [] : lost) {
      const related = await Promise.all(gained.map((other) => this.byAssignability(one, other, flow)));
      const [heir, rival] = gained.filter((_, at) => !related[at]?.breaks);
      if (heir && !rival) found.push(await this.compare(one, heir, flow));
    }
    return worstOf(found);
  }

  /** Of one generic type. */
  async #instances(before: TypeReference, after: TypeReference, flow: Flow): Promise<Difference> {
    const { checker } = this.project;
    const symbol = await before.getSymbol();
    const home = symbol?.declarations[0]?.path;
    const isStandard = home === undefined || /\/lib\.[^/]*d\.ts$/.test(home);
    const whole = isStandard ? undefined : await this.byAssignability(before, after, flow);
    if (whole) return whole;
    const [old, now] = await Promise.all([checker.getTypeArguments(before), checker.getTypeArguments(after)]);
    const found: Difference[] = [];
    const name = isStandard ? (symbol?.name ?? "") : "";
    for (const [at, type] of old.entries()) {
      // Users look a map's keys up, as well as list them.
      const isKey = at === 0 && flow & Flow.out && /^(?:Readonly|Weak)?Map$/.test(name);
      found.push(
        await this.compare(type, now[at] ?? type, isKey ? Flow.both : through(flow, standardVariance(name, at))),
      );
    }
    return worstOf(found);
  }

  async #shown(type: Type): Promise<string> {
    const flags = TypeFormatFlags.NoTruncation | TypeFormatFlags.InTypeAlias;
    const text = readable(await this.project.checker.typeToString(type, undefined, flags));
    return text.length > longestType ? `${text.slice(0, longestType)}…` : text;
  }
}

const objectFlags = TypeFlags.Object | TypeFlags.Intersection;
