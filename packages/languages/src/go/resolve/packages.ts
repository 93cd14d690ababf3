import { addTo, directoryOf } from "@rie/model";
import type { Sources } from "../../resolve/rules.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { canHold, constraintOf } from "./constraints.ts";

/** The files of one folder with one package clause. */
export interface Package {
  readonly id: string;
  readonly name: string;
  readonly folder: string;
  readonly units: Unit[];
  readonly declared: Map<string, Declared[]>;
}

/** Which files make a package, and which of them can be compiled together. */
export class Packages {
  readonly #byId = new Map<string, Package>();
  readonly #importable = new Map<string, Package>();
  readonly #files = new Map<Unit, { readonly home: Package; readonly constraint: string }>();
  readonly #verdicts = new Map<string, boolean>();

  constructor({ units }: Sources) {
    for (const unit of units.values()) {
      const [folder, name] = [directoryOf(unit.file), unit.facts.package?.[0] ?? ""];
      const id = `${folder}:${name}`;
      const home: Package = this.#byId.get(id) ?? { id, name, folder, units: [], declared: new Map() };
      this.#byId.set(id, home);
      this.#files.set(unit, { home, constraint: constraintOf(unit) });
      home.units.push(unit);
      for (const one of unit.declaredIn(0)) if (one.kind !== "import") addTo(home.declared, one.name, one);
      const isBetter = ["main", "", undefined].includes(this.#importable.get(folder)?.name);
      if (isBetter && !isTest(unit) && !this.isIgnored(unit)) this.#importable.set(folder, home);
    }
  }

  of(unit: Unit): Package {
    return this.#files.get(unit)?.home as Package;
  }

  byId(id: string): Package | undefined {
    return this.#byId.get(id);
  }

  /** What an import of a folder gives. */
  in(folder: string): Package | undefined {
    return this.#importable.get(folder);
  }

  /** Several, when files for different builds each declare the name. */
  named(home: Package, name: string, user: Unit): readonly Declared[] {
    const all = home.declared.get(name) ?? [];
    const own = all.filter(({ unit }) => unit === user);
    return own.length > 0 ? own : all.filter((one) => this.canName(user, one));
  }

  canName(user: Unit, { unit, name }: Declared): boolean {
    return (isExported(name) || this.of(unit) === this.of(user)) && this.canUse(user, unit);
  }

  /** Only a folder's own tests see its test files. */
  canUse(user: Unit, unit: Unit): boolean {
    if (user === unit) return true;
    if (isTest(unit) && !(isTest(user) && this.of(user).folder === this.of(unit).folder)) return false;
    const [mine, theirs] = [this.#constraint(user), this.#constraint(unit)];
    return !theirs || this.#canHold(mine ? `${mine}&&${theirs}` : theirs, this.isIgnored(user));
  }

  isIgnored(unit: Unit): boolean {
    const constraint = this.#constraint(unit);
    return constraint !== "" && !this.#canHold(constraint, false);
  }

  #constraint(unit: Unit): string {
    return this.#files.get(unit)?.constraint ?? "";
  }

  #canHold(condition: string, mayIgnore: boolean): boolean {
    const key = `${mayIgnore} ${condition}`;
    const verdict = this.#verdicts.get(key) ?? canHold(condition, mayIgnore);
    this.#verdicts.set(key, verdict);
    return verdict;
  }
}

export function isTest({ file }: Unit): boolean {
  return file.endsWith("_test.go");
}

export function isExported(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}
