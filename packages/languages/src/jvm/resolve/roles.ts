import type { FileRole } from "@rie/model";
import type { Sources } from "../../resolve/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import { has, packageOf } from "./declared.ts";
import type { Modules } from "./modules.ts";

/** Annotations that say nothing of who loads a class. Any other may be a framework's, which finds it by reflection. */
const inert =
  /^@(?:Deprecated|Suppress\w*|FunctionalInterface|Jvm\w+|OptIn|Serializable|Null\w+|Retention|Target|Documented|Data|Value|Builder|Getter|Setter)$/;

export function createRoles({ units }: Sources, modules: Modules): (unit: Unit) => FileRole | undefined {
  const exported = new Set([...units.values()].flatMap(({ facts }) => facts.exports ?? []));
  return (unit) => {
    const { file, facts, declarations } = unit;
    const isTest = declarations.some(({ marks }) =>
      marks?.some((mark) =>
        /^@(?:[\w.]*\.)?(?:(?:Parameterized|Repeated|Arch)?Test|TestFactory|TestTemplate|Theory|Suite)$/.test(mark),
      ),
    );
    if (
      isTest ||
      (modules.isTest(file) && /(?:^|\/)Test[^/]*$|(?:Tests?|IT|ITCase|Spec|Suite|TestCase)\.\w+$/.test(file))
    )
      return "test";
    const isFound = unit
      .declaredIn(0)
      .some(({ kind, marks }) => kind === "class" && marks?.some((mark) => mark.startsWith("@") && !inert.test(mark)));
    if (facts.main || isFound || /-info\.java$|\.kts$/.test(file)) return "started";
    // The build puts an `actual` declaration in the place of its `expect`.
    const isActual = unit.declaredIn(0).some((one) => has(one, "actual"));
    return isActual || exported.has(packageOf(unit)) ? "offered" : undefined;
  };
}
