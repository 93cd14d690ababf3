import { posix } from "node:path";
import { ancestorsOf, directoryOf } from "@rie/model";
import { splitAt } from "../api/heading.ts";
import type { ApiRules } from "../api/rules.ts";
import { isExported, Packages } from "./resolve/packages.ts";

export const api: ApiRules = {
  *offers({ sources, rules }) {
    const packages = new Packages(sources);
    for (const unit of sources.units.values()) {
      if (rules.roleOf(unit) !== "offered" || packages.isIgnored(unit) || unit.file.endsWith("_test.go")) continue;
      const home = ancestorsOf(unit.file).find((folder) => sources.manifests.has(posix.join(folder, "go.mod"))) ?? "";
      const manifest = sources.manifests.get(posix.join(home, "go.mod")) ?? "";
      const path = /^module\s+"?([^\s"]+)/m.exec(manifest)?.[1] ?? sources.rootName;
      const library = path.replace(/[/.]v\d+$/, "");
      const folder = directoryOf(unit.file).slice(home.length);
      const place = { library, entry: posix.join(path, folder), unversioned: posix.join(library, folder) };
      for (const one of unit.declaredIn(0))
        if (one.key && isExported(one.name)) yield { ...place, name: one.name, declared: [one] };
    }
  },
  fits: (narrow, wide) => plainly(narrow) === plainly(wide),
  demand: ({ declared }, type) =>
    type.declared.kind === "interface" && declared.kind === "method" ? "users' implementations lack it" : undefined,
};

/** Without the names of results, which no caller sees. */
function plainly(type: string): string {
  const items = /^\(.*\)$/.test(type) ? splitAt(type.slice(1, -1), ",") : [type];
  const types = items.map((item) => /^(?!(?:chan|func|map|struct|interface)\b)\w+ (.*)/.exec(item)?.[1]);
  const listed = items.map((item, at) => types.slice(at).find(Boolean) ?? item);
  return listed.join().replace(/\binterface ?\{ ?\}/g, "any");
}
