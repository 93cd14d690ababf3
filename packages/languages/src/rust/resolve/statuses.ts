import type { Resolver } from "../../resolve/resolver.ts";
import type { Statuses } from "../../resolve/rules.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import type { Value, Values } from "../../resolve/value.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import { moduleAround, type Place } from "./modules.ts";
import type { Names } from "./names.ts";
import { standardTrait } from "./standard-traits.ts";

export function statuses(resolver: Resolver, names: Names): Statuses {
  const { modules } = names;

  /** Whether a macro may write a module's items, or a library's glob bring them. */
  const isOpen = (module: Place, seen = new Set<object>()): boolean =>
    module.unit.facts.macros !== undefined ||
    names.globsIn(module.unit).some((entry) => {
      if (entry.scope !== module.scope || seen.has(entry)) return false;
      seen.add(entry);
      return names.imports.inSpace(entry, module.unit, "type").some((source) => {
        const inner = modules.of(source);
        return inner ? isOpen(inner, seen) : source.kind === "external";
      });
    });
  const mayHave = (holder: Value): boolean => {
    const module = modules.of(holder);
    if (module) return isOpen(module);
    if (holder.kind !== "instance" && holder.kind !== "declared") return true;
    const type = holder.kind === "instance" ? holder.type : holder.declaration;
    return resolver.members.partsOf(type).some(({ unit, marks }) => unit.facts.macros || marks?.some(derivesUnknown));
  };
  /** Whether a name that is not found may be there all the same, also behind re-exports. */
  const mayFind = (entry: Import, unit: Unit, seen = new Set<Import>()): boolean =>
    !seen.has(entry) &&
    seen.add(entry) &&
    (names.imports.steps(entry, unit, undefined).at(-2) ?? []).some((holder) => {
      if (holder.kind === "unknown") return false;
      const module = modules.of(holder);
      const passed = module?.unit.named(module.scope, entry.name ?? "") ?? [];
      return (
        mayHave(holder) ||
        passed.some((one) => {
          const inner = one.unit.imports[one.entry ?? -1];
          return inner !== undefined && mayFind(inner, one.unit, seen);
        })
      );
    });
  const isHidden = (one: Declared, from: Place): boolean =>
    !one.marks?.some((mark) => ["pub", "restricted", "macro_export"].includes(mark)) &&
    !modules.isWithin(moduleAround(from), moduleAround(one));
  const hides = (holders: Values, name: string, from: Place): boolean =>
    holders.length > 0 &&
    holders.every((holder) => {
      const module = modules.of(holder);
      const all = module?.unit.named(module.scope, name) ?? [];
      return all.length > 0 && all.every((one) => isHidden(one, from));
    });
  /** The members of a trait and of its impls are as visible as the trait. */
  const isHiddenMember = (value: Value, from: Place): boolean => {
    if (value.kind !== "declared") return false;
    const owner = value.declaration.unit.ownerOf(value.declaration.scope);
    const isInherent = owner?.kind === "class" || (owner?.kind === "attachment" && !owner.bases?.length);
    return isInherent && isHidden(value.declaration, from);
  };

  return {
    ofImport(entry, status, _, unit) {
      if (entry.marks?.includes("mod")) return status;
      const holders = names.imports.steps(entry, unit, undefined).at(-2) ?? [];
      if (status === "own" && hides(holders, entry.name ?? "", { unit, scope: entry.scope })) return "missing";
      return status === "missing" && mayFind(entry, unit) ? "unsure" : status;
    },
    ofUse(use, status, { bound, holders, unit }) {
      // The import answers for the steps of its path.
      if (use.role === "import") return "untyped";
      const from = { unit, scope: use.scope };
      const isPrivate = (): boolean =>
        hides(holders, use.name, from) || bound.every((one) => isHiddenMember(one, from));
      // A macro's rules are resolved where it is used.
      const isInMacro = use.space === "token" || unit.around(use.scope, ({ space }) => space === "macro");
      if (status === "own") return !isInMacro && use.kind === "member" && isPrivate() ? "missing" : status;
      if (status !== "missing") return status;
      return isInMacro || (use.kind === "name" ? isOpen(moduleAround(from)) : holders.some(mayHave))
        ? "unsure"
        : status;
    },
    ofOverride({ unit, scope, name, kind: own, marks }) {
      const { kind, bases: [base] = [], marks: blockMarks } = unit.ownerOf(scope) ?? {};
      const [trait] = kind === "attachment" && base ? resolver.typeOf(base, unit) : [];
      const standard = own === "method" ? standardTrait(trait) : undefined;
      const type = trait?.kind === "instance" ? trait.type : undefined;
      if (!type && !standard?.isClosed) return undefined;
      if (type ? type.unit.named(type.inner, name).length > 0 : name === standard?.method) return "own";
      return [marks, blockMarks, type?.marks].some((all) => all?.includes("macro input")) ? "unsure" : "missing";
    },
  };
}

export function derivesUnknown(mark: string): boolean {
  return /^derive (?!(?:Debug|Clone|Copy|Default|Hash|(?:Partial)?(?:Eq|Ord)|Serialize|Deserialize)$)/.test(mark);
}
