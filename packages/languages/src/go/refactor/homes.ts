import { ancestorsOf, baseNameOf, directoryOf, groupBy, memoize } from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import { isIdentifier, stepsBelow } from "../../refactor/move/places.ts";
import type { Move } from "../../refactor/move/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import { keywords } from "../keywords.ts";
import { readManifest } from "../resolve/manifests.ts";
import { isTest, type Package, Packages } from "../resolve/packages.ts";

/** A package as it is after a move. There is one object for each. */
export interface Home {
  readonly folder: string;
  readonly name: string;
  /** Its import path, and that of its module. Nothing without a go.mod. */
  readonly path: string | undefined;
  readonly module: string | undefined;
  readonly units: Unit[];
}

/** The package that each file belongs to after a move. */
export class Homes {
  readonly packages: Packages;
  /** The packages that a file leaves or joins. */
  readonly touched = new Set<Package>();
  /** Whether a package is split, or two are joined. */
  readonly areRegrouped: boolean;
  readonly #move: Move;
  readonly #homes = new Map<Unit, Home>();

  constructor(move: Move) {
    this.#move = move;
    this.packages = new Packages(move.before.resolver.sources);
    const units = [...move.before.resolver.sources.units.values()];
    for (const [folder, own] of groupBy(units, ({ file }) => directoryOf(move.moved(file)))) {
      const place = placeOf(move.after, folder);
      const arrives = (unit: Unit): boolean => directoryOf(unit.file) !== folder;
      const name = own.some(arrives) ? this.#nameOf(own, folder, place.path) : undefined;
      const nameAfter = (unit: Unit): string => {
        const old = this.packages.of(unit).name;
        if (name === undefined || !arrives(unit) || this.packages.isIgnored(unit)) return old;
        return isTest(unit) && old.endsWith("_test") ? `${name}_test` : name;
      };
      for (const [clause, members] of groupBy(own, nameAfter)) {
        const home: Home = { folder, name: clause, ...place, units: members };
        for (const unit of members) this.#homes.set(unit, home);
      }
      if (name !== undefined) for (const unit of own) this.touched.add(this.packages.of(unit));
    }
    this.areRegrouped = [...this.touched].some((one) => {
      const [home, other] = new Set(one.units.map((unit) => this.of(unit)));
      return other !== undefined || home?.units.length !== one.units.length;
    });
  }

  of(unit: Unit): Home {
    return this.#homes.get(unit) as Home;
  }

  /** What an import of a package means now: the files that stay, or else the first that left. */
  readonly heirOf = memoize((old: Package): Home => {
    const code = old.units.filter((unit) => !isTest(unit));
    return this.of((code.find((unit) => this.of(unit).folder === old.folder) ?? code[0] ?? old.units[0]) as Unit);
  });

  moduleBefore({ file }: Unit): string | undefined {
    return placeOf(this.#move.before, directoryOf(file)).module;
  }

  /** That of the files which are there already. A whole package keeps a name that is not its folder's. */
  #nameOf(units: readonly Unit[], folder: string, path: string | undefined): string {
    const built = units.filter((unit) => !this.packages.isIgnored(unit)).sort((a, b) => +isTest(a) - +isTest(b));
    const resident = built.find(({ file }) => directoryOf(file) === folder);
    const old = this.packages.of((resident ?? built[0] ?? units[0]) as Unit);
    const name = old.name.replace(/_test$/, "");
    if (resident || (name === "main" && built.some((unit) => unit.named(0, "main").length > 0))) return name;
    const isWhole = old.units.every((unit) => isTest(unit) || units.includes(unit));
    const wasUsual = name === usualName(placeOf(this.#move.before, old.folder).path ?? old.folder);
    const usual = usualName(path ?? folder);
    return (isWhole && !wasUsual) || !isIdentifier(usual, keywords) ? name : usual;
  }
}

function usualName(path: string): string {
  return baseNameOf(path.replace(/\/v\d+$/, "")).replace(/^go-|[-.]/g, "");
}

function placeOf({ resolver }: UnsavedFamily, folder: string): Pick<Home, "path" | "module"> {
  for (const home of [folder, ...ancestorsOf(folder)]) {
    const file = home ? `${home}/go.mod` : "go.mod";
    const text = resolver.sources.manifests.get(file);
    const module = text && readManifest(file, text).module;
    if (module) return { module, path: [module, ...stepsBelow(home, folder)].join("/") };
  }
  return { path: undefined, module: undefined };
}
