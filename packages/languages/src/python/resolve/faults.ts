import { type Faults, type Lack, ofAll, quoted } from "../../resolve/faults.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { isFunction, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import type { Parameter } from "../../syntax/parsed-file.ts";
import type { Modules } from "./modules.ts";

/** These leave a function's parameters, or a class's constructor, as they are written. */
const plainDecorator = /^@(?:staticmethod|classmethod|abstractmethod|override|final)$/;

/** Built-ins of other systems, versions and shells, and the one that `gettext` installs. */
const otherBuiltins =
  /^(?:_|WindowsError|PythonFinalizationError|frozendict|sentinel|reveal_type|get_ipython|display|unicode|basestring|long|xrange|unichr|raw_input)$/;

export function faults(resolver: Resolver, modules: Modules): Faults {
  const lineOf = (type: Declared): Values => resolver.members.ancestry({ kind: "instance", type, args: [] }).flat();
  const classesOf = (type: Declared): Declared[] | undefined => {
    const classes = lineOf(type).map((one) => (one.kind === "instance" ? one.type : undefined));
    return classes.every((one) => one !== undefined) ? classes : undefined;
  };

  /** The function that a call runs, and whether the call itself must pass the receiver. */
  const targetOf = (callee: Value): [Declared, isUnbound: boolean] | undefined => {
    if (callee.kind !== "declared") return undefined;
    const { declaration, receiver } = callee;
    if (declaration.kind === "function") return receiver ? undefined : [declaration, false];
    if (isFunction(declaration))
      return receiver && !/^__(?!init__)\w+__$/.test(declaration.name)
        ? [declaration, receiver.kind === "declared" && !declaration.static]
        : undefined;
    const classes = declaration.kind === "class" ? classesOf(declaration) : undefined;
    if (!classes?.every(isPlainClass)) return undefined;
    const [init] = classes.flatMap((one) => one.unit.named(one.inner, "__init__"));
    return init?.kind === "constructor" ? [init, false] : undefined;
  };

  const lackedBy = (type: Declared): Declared[] => {
    const classes = classesOf(type) ?? [];
    if (!classes.some(isAbstractBase) || classes.some(({ marks }) => marks?.some((one) => one !== "@dataclass")))
      return [];
    const members = classes.flatMap((one) => one.unit.declaredIn(one.inner).filter(isInClassBody));
    // A slot of its name implements a property.
    const hasSlots = members.some(({ name }) => name === "__slots__");
    return members
      .filter((one) => isAbstract(one) && members.find(({ name }) => name === one.name) === one)
      .filter(({ kind }) => !hasSlots || kind !== "accessor");
  };
  /** Whether it lies above a class that has at least so many bases. */
  const isExtended = (type: Declared, least = 1): boolean =>
    resolver.memo
      .get(`extended ${least}`, new Set<Declared>(), () => {
        const classes = [...resolver.sources.units.values()].flatMap(classesIn);
        const all = classes.filter(({ bases = [] }) => bases.length >= least);
        return new Set(all.flatMap((one) => lineOf(one).flatMap((it, at) => (at && "type" in it ? it.type : []))));
      })
      .has(type);

  /** In a class that is mixed with another, `super()` may lead to that one. */
  const mayLeadAside = (callee: Value): boolean => {
    const receiver = callee.kind === "declared" ? callee.receiver : undefined;
    return receiver?.kind === "instance" && Boolean(receiver.above) && isExtended(receiver.type, 2);
  };

  return {
    ofCall: (use, bound) =>
      ofAll(bound, (callee) => {
        const [target, isUnbound] = targetOf(callee) ?? [];
        if (!target?.parameters || !isPlain(target) || target.unit.named(target.scope, target.name).length > 1)
          return undefined;
        // As in `from _speedups import *`, which replaces what stands before it.
        if (target.scope === 0 && target.unit.imports.some(({ name, start }) => name === "*" && start > target.at))
          return undefined;
        const [first] = target.parameters;
        const self: Parameter[] =
          isUnbound && !(first?.rest && first.by === "position") ? [{ name: "self", type: undefined }] : [];
        const fault = argumentFault(use, [...self, ...target.parameters]);
        return fault && mayLeadAside(callee) ? undefined : fault;
      }),
    isUndefined(use, holders, unit) {
      if (!use) return true;
      if (use.kind === "name") return !otherBuiltins.test(use.name) && !unit.facts.computesNames && !isBound(use, unit);
      // Any code may give an object an attribute.
      return holders.every((one) => {
        const home = one.kind === "module" && resolver.sources.units.get(modules.byId(one.id).file ?? "");
        return home && !home.facts.computesNames;
      });
    },
    lacksIn(unit, uses) {
      const declared = classesIn(unit).flatMap((type): Lack[] => {
        const lacked = lackedBy(type);
        const isMeant = isAbstractBase(type) || lacked.some((one) => one.unit.ownerOf(one.scope) === type);
        if (lacked.length === 0 || isMeant || isExtended(type)) return [];
        return lacked.map((member) => ({ at: type.at, type: type.name, member, mayBeAbstract: true }));
      });
      const created = uses().flatMap((use): Lack[] => {
        if (use.role !== "call" || use.isUnsure || !/^_*[A-Z]/.test(use.name)) return [];
        const [callee, other] = resolver.bind(use, unit);
        const type = callee?.kind === "declared" && !other ? callee.declaration : undefined;
        if (type?.kind !== "class" || !classesOf(type)?.every((one) => !declaresNew(one))) return [];
        return lackedBy(type).map((member) => ({ at: use.at, type: type.name, member }));
      });
      return [...declared, ...created];
    },
  };
}

function argumentFault({ name, args = [], keywords = [] }: Use, parameters: readonly Parameter[]): string | undefined {
  const given = args.length - keywords.length;
  const plain = parameters.filter(({ rest }) => !rest);
  const takesAny = (way: Parameter["by"]): boolean => parameters.some(({ rest, by }) => rest && by === way);
  const positional = plain.filter(({ by }) => by !== "keyword");
  if (given > positional.length && !takesAny("position"))
    return `"${name}" takes at most ${positional.length} by position, and this call gives ${given} such arguments.`;
  const filled = new Set(positional.slice(0, given));
  for (const keyword of keywords) {
    const parameter = plain.find((one) => one.name === keyword && one.by !== "position");
    if (!parameter && !takesAny("keyword")) return `"${name}" takes no keyword "${keyword}".`;
    if (parameter && filled.has(parameter)) return `This call gives "${name}" its "${keyword}" twice.`;
    if (parameter) filled.add(parameter);
  }
  const missing = plain.filter((one) => !one.optional && !filled.has(one)).map((one) => one.name);
  return missing.length > 0 ? `This call of "${name}" gives no argument for ${quoted(missing)}.` : undefined;
}

/** Even where its value cannot be followed. An annotation may name what its class declares later. */
function isBound({ name, scope, role }: Use, unit: Unit): boolean {
  for (let id: number | undefined = scope; id; id = unit.scopes[id]?.parent)
    if ((unit.scopes[id]?.kind !== "type" || role === "type") && unit.named(id, name).length > 0) return true;
  return false;
}

function classesIn({ declarations }: Unit): Declared[] {
  return declarations.filter(({ kind }) => kind === "class");
}

function isPlain({ marks = [] }: Declared): boolean {
  return marks.every((mark) => plainDecorator.test(mark));
}

/** The heading lists a metaclass among the bases. It may make anything of a call. */
function isPlainClass(type: Declared): boolean {
  const written = type.heading?.bases?.filter((name) => name !== "ABCMeta") ?? [];
  return isPlain(type) && !declaresNew(type) && written.length === (type.bases?.length ?? 0);
}

function declaresNew({ unit, inner }: Declared): boolean {
  return unit.named(inner, "__new__").length > 0;
}

function isAbstractBase({ heading }: Declared): boolean {
  return heading?.bases?.some((name) => /^(?:ABC|ABCMeta|Protocol)$/.test(name)) ?? false;
}

function isAbstract({ marks }: Declared): boolean {
  return marks?.some((mark) => /^@abstract(?:method|property)$/.test(mark)) ?? false;
}

function isInClassBody({ marks }: Declared): boolean {
  return !marks?.includes("field");
}
