import { posix } from "node:path";
import { ancestorsOf, directoryOf } from "@rie/model";
import type { ApiRules } from "../api/rules.ts";
import { isExported, Packages } from "./resolve/packages.ts";

export const api: ApiRules = {
  *offers({ sources, rules }) {
    const packages = new Packages(sources);
    for (const unit of sources.units.values()) {
      if (rules.roleOf(unit) !== "offered" || packages.isIgnored(unit) || unit.file.endsWith("_test.go")) continue;
      const home = ancestorsOf(unit.file).find((folder) => sources.manifests.has(posix.join(folder, "go.mod"))) ?? "";
      const manifest = sources.manifests.get(posix.join(home, "go.mod")) ?? "";
      const library = /^module\s+"?([^\s"]+)/m.exec(manifest)?.[1] ?? sources.rootName;
      const entry = posix.join(library, directoryOf(unit.file).slice(home.length));
      for (const one of unit.declaredIn(0))
        if (one.key && isExported(one.name)) yield { library, entry, name: one.name, declared: [one] };
    }
  },
  demand: ({ declared }, type) =>
    type.declared.kind === "interface" && declared.kind === "method" ? "users' implementations lack it" : undefined,
};
