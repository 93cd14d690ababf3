import { countFault, type Faults, type Lack, ofAll } from "../../resolve/faults.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { isFunction } from "../../resolve/value.ts";
import { standardTrait } from "./standard-traits.ts";
import { derivesUnknown } from "./statuses.ts";

export function faults(resolver: Resolver): Faults {
  return {
    ofCall: ({ name, space, args = [] }, bound) =>
      ofAll(bound, (callee) => {
        if (callee.kind !== "declared" || space === "macro") return undefined;
        const { declaration } = callee;
        const { unit, scope, inner, kind, parameters, signature } = declaration;
        if (mayDiffer(declaration) || mayDiffer(unit.ownerOf(scope)) || signature?.includes("#[")) return undefined;
        if (!isFunction(declaration)) {
          const fields = kind === "class" || kind === "enum_member" ? unit.declaredIn(inner) : [];
          return fields[0]?.name === "0" ? countFault(name, args.length, fields.length) : undefined;
        }
        if (!parameters || parameters.some(({ rest }) => rest)) return undefined;
        return countFault(name, args.length, countOf(declaration) - Number(space === "method" && !declaration.static));
      }),
    isUndefined(use, holders, unit) {
      if (use?.kind === "member")
        return use.space === "field" || holders.every((one) => one.kind === "module" && !anyWritesItems());
      // A library may bring a macro, a trait's method or a whole crate without an import.
      if (use && (use.space === "macro" || (use.detail === "receiver" && use.space !== "value"))) return false;
      const hasLocalGlob = unit.imports.some(
        ({ name, scope }) => name === "*" && unit.scopes[scope]?.kind !== "module",
      );
      return use ? !writesItems(unit) && !hasLocalGlob : !anyWritesItems();
    },
    lacksIn: (unit) =>
      unit.declarations.flatMap((block): Lack[] => {
        const [base] = block.kind === "attachment" && !mayDiffer(block) ? (block.bases ?? []) : [];
        const [trait, other] = base ? resolver.typeOf(base, unit) : [];
        const standard = other ? undefined : standardTrait(trait);
        if (standard) {
          const { name: owner, method: name, count } = standard;
          const isThere = unit.named(block.inner, name).some((own) => mayDiffer(own) || countOf(own) === count);
          return isThere ? [] : [{ at: block.at, type: block.name, member: { name, owner } }];
        }
        if (trait?.kind !== "instance" || other || mayDiffer(trait.type)) return [];
        // A type such as `str` may leave out what needs a size.
        const [self] = block.type ? resolver.typeOf(block.type, unit) : [];
        const isSized = self?.kind === "instance" && self.type.kind !== "interface";
        const fits = (member: Declared) => (own: Declared) => mayDiffer(own) || countOf(own) === countOf(member);
        return trait.type.unit
          .declaredIn(trait.type.inner)
          .filter((member) => member.marks?.includes("required") && !member.marks.includes("cfg") && !mayDiffer(member))
          .filter((member) => isSized || !/\bSelf\s*:[^,]*\bSized\b/.test(member.signature ?? ""))
          .filter((member) => !unit.named(block.inner, member.name).some(fits(member)))
          .map((member) => ({ at: block.at, type: block.name, member }));
      }),
  };

  function anyWritesItems(): boolean {
    return resolver.memo.get("writes items", true, () => [...resolver.sources.units.values()].some(writesItems));
  }
}

/** A macro may rewrite it, or add to it. */
function mayDiffer(declaration: Declared | undefined): boolean {
  return declaration?.marks?.includes("macro input") ?? false;
}

function writesItems({ declarations }: Unit): boolean {
  return declarations.some((one) => mayDiffer(one) || one.marks?.some(derivesUnknown));
}

/** With the receiver. */
function countOf({ kind, parameters = [], static: isStatic }: Declared): number {
  return parameters.length + Number(kind === "method" && !isStatic);
}
