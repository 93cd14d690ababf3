import { ancestorsOf, baseNameOf, directoryOf, groupBy } from "@rie/model";
import type { ApiRules } from "../api/rules.ts";
import { has, isJava, packageOf } from "./resolve/declared.ts";
import { Modules } from "./resolve/modules.ts";

/** The build files of what is run, and not depended on. */
const application =
  /spring-boot-maven-plugin|quarkus-maven-plugin|<packaging>\s*[we]ar|["']org\.springframework\.boot["']|android\.application|^\s*(?:id\W+)?(?:application|war)\b/m;

export const api: ApiRules = {
  *offers({ sources, rules }) {
    const modules = new Modules(sources.manifests);
    const builds = groupBy(sources.manifests, ([file]) => directoryOf(file));
    const units = [...sources.units.values()].filter(
      (unit) => !modules.isTest(unit.file) && !unit.file.endsWith(".kts") && rules.roleOf(unit) !== "test",
    );
    for (const [home, members] of groupBy(units, ({ file }) =>
      ancestorsOf(file).find((folder) => builds.has(folder)),
    )) {
      const texts = builds.get(home ?? "")?.map(([, text]) => text);
      if (texts ? texts.some((text) => application.test(text)) : members.some(({ facts }) => facts.main)) continue;
      const exported = members.flatMap(({ facts }) => facts.exports ?? []);
      const library = baseNameOf(home ?? "") || sources.rootName;
      for (const unit of members) {
        const entry = packageOf(unit);
        if (exported.length > 0 ? !exported.includes(entry) : /(?:^|\.)internal(?:\.|$)/.test(entry)) continue;
        for (const one of unit.declaredIn(0))
          if (one.exported) yield { library, entry, name: one.name, declared: [one] };
      }
    }
  },
  demand({ declared }, type, others) {
    const isSealed = has(type.declared, "sealed") || has(type.declared, "annotation");
    if (has(declared, "abstract") && !has(declared, "native") && !isSealed) return "users' implementations lack it";
    // The first constructor that is written takes the place of the one without parameters.
    const isFirst = declared.kind === "constructor" && !others.some((other) => other.declared.kind === "constructor");
    const siblings = declared.unit.named(declared.scope, "constructor");
    const hadOwn = type.declared.unit.named(type.declared.inner, "constructor").length > 0;
    const needsArguments = siblings.every(({ parameters }) =>
      parameters?.some(({ optional, rest }) => !optional && !rest),
    );
    return isFirst && !hadOwn && needsArguments ? "the constructor without parameters is gone" : undefined;
  },
  namesArguments: ({ unit }) => !isJava(unit),
};
