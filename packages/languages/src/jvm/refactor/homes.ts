import { directoryOf, groupBy } from "@rie/model";
import { type Anchor, anchorOf, nameBelow } from "../../refactor/move/places.ts";
import type { Move } from "../../refactor/move/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import { packageOf } from "../resolve/declared.ts";
import { Packages } from "../resolve/packages.ts";
import { declaredFolders } from "../resolve/source-folders.ts";

const usualRoot = /^(?:.*\/)?src\/[^/]+\/(?:java|kotlin)(?=\/|$)/;

/** The package that each file has after a move. */
export class Homes {
  readonly packages: Packages;
  /** The packages that lose a name. */
  readonly changed = new Set<string>();
  readonly #move: Move;
  readonly #roots: readonly string[];
  readonly #homes = new Map<Unit, string>();
  readonly #members: ReadonlyMap<string, readonly Unit[]>;

  constructor(move: Move) {
    const { sources } = move.before.resolver;
    this.#move = move;
    this.#roots = [...declaredFolders(move.after.resolver.sources.manifests).keys()].sort(
      (a, b) => b.length - a.length,
    );
    this.packages = new Packages(sources);
    const units = [...sources.units.values()].filter(({ file }) => !/\.kts$|(?:^|\/)module-info\.java$/.test(file));
    this.#members = groupBy(units, packageOf);
    const residents = units.filter(({ file }) => !move.moves.has(file));
    const byFolder = groupBy(residents, ({ file }) => directoryOf(file));
    for (const unit of units.filter(({ file }) => move.moves.has(file))) {
      const home = this.#packageFor(unit, directoryOf(move.moved(unit.file)), byFolder);
      this.#homes.set(unit, home);
      if (home !== packageOf(unit) || this.facadeOf(unit) !== unit.facts.facade?.[0]) this.changed.add(packageOf(unit));
    }
  }

  of(unit: Unit): string {
    return this.#homes.get(unit) ?? packageOf(unit);
  }

  /** The class in which Java finds a Kotlin file's functions afterwards. */
  facadeOf({ file }: Unit): string | undefined {
    return this.#move.after.resolver.unitOf(this.#move.moved(file)).facts.facade?.[0];
  }

  /** The packages that hold what a file saw in one. */
  heirsOf(name: string, from: Unit): string[] {
    if (!this.changed.has(name)) return [name];
    return [...new Set(this.membersOf(name, from).map((unit) => this.of(unit)))].sort();
  }

  membersOf(name: string, from: Unit): Unit[] {
    return this.#members.get(name)?.filter((unit) => this.sees(from, unit)) ?? [];
  }

  sees(from: Unit, { file }: Unit): boolean {
    return Number.isFinite(this.packages.modules.distance(from.file, file));
  }

  #packageFor(unit: Unit, folder: string, residents: ReadonlyMap<string, readonly Unit[]>): string {
    const old = packageOf(unit);
    const own = anchorOf(directoryOf(unit.file), old);
    const fits = old !== "" && anchorOf(folder, old).prefix.length === 0;
    if (folder === directoryOf(unit.file) || (fits && own.prefix.length > 0)) return old;
    const [shared, other] = new Set(residents.get(folder)?.map(packageOf));
    if (shared !== undefined && other === undefined) return shared;
    // Kotlin's folders may leave out the start that all packages share.
    const prefix = usualRoot.exec(own.folder)?.[0] === own.folder ? own.prefix : [];
    const declared = [usualRoot.exec(folder)?.[0] ?? [], this.#roots].flat();
    const others = [...residents].map(([place, [first]]) => anchorOf(place, first ? packageOf(first) : ""));
    const guessed = /^src(?:\/|$)/.test(folder) && own.folder === "" ? [{ folder: "src", prefix: [] }] : [];
    const anchors: Anchor[] = [...declared.map((root) => ({ folder: root, prefix })), ...guessed, own];
    const nearestFirst = others.sort((a, b) => b.folder.length - a.folder.length);
    const names = [...anchors, ...(fits ? [] : nearestFirst)].map((anchor) => nameBelow(anchor, folder));
    return names.find((name) => name !== undefined) ?? old;
  }
}
