import type { UseStatus } from "@rie/model";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Statuses } from "../../resolve/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import { instancesOf, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { lacksMethod } from "./django.ts";
import type { Modules } from "./modules.ts";
import { standardModules } from "./standard-names.ts";

/** Standard bases, and the few public members that they have. */
const plainBase = /^(?:\w*(?:Exception|Error|Warning)|enum\.\w*(?:Enum|Flag)|typing\.NamedTuple)$/;
const plainMember = /^(?:_.*|args|with_traceback|add_note|errno|strerror|filename2?|msg|name|value|count|index)$/;

/** Decorators that add no member under an ordinary name. */
const plainDecorator = /^@(?:dataclass|final|total_ordering|runtime_checkable|unique)$/;

export function statuses(resolver: Resolver, modules: Modules): Statuses {
  const { units } = resolver.sources;

  /** Whether a star import brings names that cannot be seen. */
  const hasUnseenStar = (unit: Unit, seen = new Set<Unit>()): boolean =>
    !seen.has(unit) &&
    unit.imports.some(({ name, specifier }) => {
      if (name !== "*") return false;
      const source = units.get(modules.find(specifier, unit.file)?.file ?? "");
      return source ? hasUnseenStar(source, seen.add(unit)) : !specifier.startsWith(".");
    });
  const isOpenModule = (file: string | undefined): boolean => {
    const unit = units.get(file ?? "");
    return unit !== undefined && (unit.named(0, "__getattr__").length > 0 || hasUnseenStar(unit));
  };
  const ancestorsOf = (holder: Value): Values => {
    const [type] = holder.kind === "declared" ? instancesOf([holder]) : [holder];
    return type?.kind === "instance" ? resolver.members.ancestry(type).flat() : [holder];
  };
  const declares = (holder: Value, ...names: string[]): boolean =>
    names.some((name) => resolver.members.of(holder, { name })?.some(({ kind }) => kind === "declared"));
  /** A mixin may count on the classes that take it in, but `super()` does not lead down. */
  const isInSubclass = (holder: Value, name: string): boolean =>
    holder.kind === "instance" &&
    !holder.above &&
    resolver.members.named(name).some(({ unit, scope }) => {
      const type = unit.ownerOf(scope);
      const line = type ? ancestorsOf({ kind: "instance", type, args: [] }) : [];
      return line.some((one) => one.kind === "instance" && one.type === holder.type);
    });
  const mayHave = (holder: Value, { name, role }: Use): boolean => {
    if (holder.kind === "module") return isOpenModule(modules.byId(holder.id).file);
    return (
      declares(holder, "__getattr__", "__getattribute__") ||
      isInSubclass(holder, name) ||
      ancestorsOf(holder).some((one) => {
        if (one.kind === "instance")
          return one.type.marks?.some((mark) => /^@/.test(mark) && !plainDecorator.test(mark));
        if (one.kind !== "external") return true;
        if (role === "call" && lacksMethod(one, name)) return false;
        return /^(?:str|int)$/.test(one.name)
          ? /[a-z]/.test(name)
          : !plainBase.test(one.name) || plainMember.test(name);
      })
    );
  };
  const takesNothing = (callee: Value): boolean =>
    callee.kind === "declared" &&
    callee.declaration.kind === "class" &&
    !declares(callee, "__init__", "__new__") &&
    ancestorsOf(callee).every((one) => one.kind === "instance" && !one.type.marks?.length);
  const ofMissingName = ({ name, role }: Use, unit: Unit): UseStatus => {
    if (role !== "export") return hasUnseenStar(unit) ? "unsure" : "missing";
    // A package's `__all__` loads the modules that it lists.
    if (/__init__\.pyi?$/.test(unit.file) && modules.find(`.${name}`, unit.file)) return "own";
    return isOpenModule(unit.file) ? "unsure" : "missing";
  };

  return {
    ofImport({ specifier, name, marks }, status, [target], unit) {
      if (name === "*" && target?.kind === "source") return "own";
      if (marks?.includes("optional") && status !== "own") return "unsure";
      if (target?.kind === "package") return standardModules.has(target.name) ? "library" : "foreign";
      return status === "missing" && name && isOpenModule(modules.find(specifier, unit.file)?.file) ? "unsure" : status;
    },
    ofUse(use, status, { bound, holders, unit }) {
      // One member of a union lacks it, which the code may have ruled out in a way that RIE does not follow.
      if (
        status === "own" &&
        holders.length > 1 &&
        holders.some((one) => !declares(one, use.name) && !mayHave(one, use))
      )
        return holders.every(({ kind }) => kind === "instance") ? "unsure" : status;
      if (status === "own") return use.args?.length && bound.every(takesNothing) ? "misfit" : status;
      // An assignment makes the name, and every object and module has some with double underscores.
      if (use.role === "write" || /^__\w+__$/.test(use.name)) return "library";
      if (use.kind === "name") return status === "missing" ? ofMissingName(use, unit) : status;
      if (status === "library") return status;
      if (use.space === "keyword" && holders.some((one) => declares(one, "__init__", "__new__"))) return "library";
      if (!holders.some((holder) => mayHave(holder, use))) return "missing";
      return status === "missing" ? "unsure" : status;
    },
  };
}
