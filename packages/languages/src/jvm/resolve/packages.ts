import { addTo } from "@rie/model";
import type { Sources } from "../../resolve/rules.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { external, isType, named, type Values } from "../../resolve/value.ts";
import { has, isAccessible, isJava, packageOf } from "./declared.ts";
import { Modules, unrelated } from "./modules.ts";

/** The top-level declarations, by the package that their files name. Folders play no part. */
export class Packages {
  readonly modules: Modules;
  /** By qualified name. What a Kotlin file declares is there under its class too, as `a.FileKt.name`. */
  readonly #declared = new Map<string, Declared[]>();
  readonly #packages = new Map<string, Unit[]>();
  readonly #prefixes = new Set<string>();
  readonly #facades = new Map<string, Unit[]>();

  constructor({ units, manifests }: Sources) {
    this.modules = new Modules(manifests);
    for (const unit of units.values()) {
      if (unit.file.endsWith(".kts")) continue;
      const id = packageOf(unit);
      addTo(this.#packages, id, unit);
      for (let prefix = id; prefix; prefix = prefix.replace(/\.?[^.]*$/, "")) this.#prefixes.add(prefix);
      const facade = unit.facts.facade && qualify(id, unit.facts.facade[0] ?? "");
      if (facade) addTo(this.#facades, facade, unit);
      for (const declaration of unit.declaredIn(0)) {
        if (declaration.key === undefined) continue;
        addTo(this.#declared, qualify(id, declaration.name), declaration);
        if (facade && !isType(declaration)) addTo(this.#declared, qualify(facade, declaration.name), declaration);
      }
    }
  }

  /** Whether a file sees a package of the repository with this name. */
  isPackage(id: string, from: Unit): boolean {
    return this.#packages.get(id)?.some(({ file }) => Number.isFinite(this.modules.distance(from.file, file))) ?? false;
  }

  /** The Kotlin files that Java knows as this class. */
  filesOfFacade(id: string): readonly Unit[] {
    return this.#facades.get(id) ?? [];
  }

  /** Whoever can see them. */
  all(id: string, name: string): readonly Declared[] {
    return this.#declared.get(qualify(id, name)) ?? [];
  }

  /** The files of a name that several of a module's source sets declare, as `debug` and `release`. Each build has one. */
  variantsAmong(meant: Values, from: Unit): string[] {
    if (meant.length < 2) return [];
    const files = meant.flatMap((one) =>
      one.kind === "declared" && one.declaration.scope === 0 ? [one.declaration.unit.file] : [],
    );
    return files.length === meant.length && this.modules.areVariants(from.file, files) ? files : [];
  }

  /** What a package declares under a name, as one file sees it. Functions add up, and a nearer type hides the others. */
  declared(id: string, name: string, from: Unit): Values {
    const all = this.all(id, name);
    if (all.length === 0) return [];
    const distance = ({ unit }: Declared): number => this.modules.distance(from.file, unit.file);
    const seen = all.filter((one) => isAccessible(one, from) && Number.isFinite(distance(one)));
    if (seen.length < 2) return named(seen);
    const isHidden = (one: Declared, other: Declared): boolean => {
      if (isType(one) !== isType(other)) return false;
      if (distance(other) === distance(one)) return has(one, "actual") && has(other, "expect");
      const isRival = isType(one) || distance(one) === unrelated || has(one, "actual") || has(one, "expect");
      return isRival && distance(other) < distance(one);
    };
    return named(seen.filter((one) => !seen.some((other) => isHidden(one, other))));
  }

  /** A name that no declaration has: one of the repository's packages, a Kotlin file's class, or a library's. */
  beyond(id: string, name: string, from: Unit): Values {
    const path = qualify(id, name);
    const isOwn = this.#prefixes.has(path) || (isJava(from) && this.#facades.has(path));
    return isOwn ? [{ kind: "module", id: path }] : external(path);
  }
}

function qualify(id: string, name: string): string {
  return id ? `${id}.${name}` : name;
}
