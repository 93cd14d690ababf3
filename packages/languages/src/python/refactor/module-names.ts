import { ancestorsOf, baseNameOf, directoryOf, isInside, memoize, wordPattern } from "@rie/model";
import { type Anchor, anchorOf, folderAfter, isIdentifier, nameBelow, stepsBelow } from "../../refactor/move/places.ts";
import type { Move } from "../../refactor/move/rules.ts";
import { keywords } from "../keywords.ts";
import { type Module, Modules } from "../resolve/modules.ts";
import { readProjects } from "../resolve/projects.ts";

/** What modules are called after a move. A module's place is its path without `.py` or `__init__.py`. */
export class ModuleNames {
  readonly before: Modules;
  readonly after: Modules;
  readonly #move: Move;

  constructor(move: Move) {
    this.#move = move;
    [this.before, this.after] = [move.before, move.after].map(
      ({ resolver: { sources } }) => new Modules(sources, readProjects(sources.manifests)),
    ) as [Modules, Modules];
  }

  readonly #folderAfter = memoize((folder: string): string => folderAfter(this.#move, folder));

  placeAfter({ file, folders }: Module): string {
    if (file !== undefined) return placeOf(this.#move.moved(file));
    return folders.length === 1 ? this.#folderAfter(folders[0] ?? "") : (folders[0] ?? "");
  }

  /** The name for a place in a file, in the style in which that named a module before. Nothing, if there is none. */
  nameOf(place: string, file: string, written: string, module: Module): string | undefined {
    const from = this.#move.moved(file);
    const leadsThere = (name: string | undefined): boolean => {
      const isValid = name?.split(".").every((step) => step === "" || isIdentifier(step, keywords));
      const found = name && isValid ? this.after.find(name, from) : undefined;
      return found !== undefined && (found.folders.includes(place) || placeBefore(found) === place);
    };
    const old = placeBefore(module);
    const isRelative = written.startsWith(".");
    const first = isRelative ? [this.#relative(place, file, written)] : [old === place ? written : undefined];
    const own = isRelative || written === "" ? [] : [anchorOf(old, written)];
    // A root that the old name did not count from is no better now.
    const roots = this.after.roots.filter((root) => isInside(place, root)).sort((a, b) => b.length - a.length);
    const entered = roots.filter((root) => !isInside(old, root));
    const top = [place, ...ancestorsOf(place)].findLast((folder) => this.after.isPackage(folder));
    const others = [
      ...roots.filter((root) => root !== ""),
      ...(top ? [directoryOf(top)] : []),
      "",
      ...ancestorsOf(place),
    ];
    const asAnchor = (folder: string): Anchor => ({ folder, prefix: [] });
    const anchors = [
      ...entered.map(asAnchor),
      ...own.flatMap((one) => this.#anchorsAfter(one)),
      ...others.map(asAnchor),
    ];
    return [...first, ...anchors.map((anchor) => nameBelow(anchor, place))].find(leadsThere);
  }

  /** Whether other files may take a name from this one, where it is only imported. */
  isPassedOn(file: string, name: string): boolean {
    const { units } = this.#move.before.resolver.sources;
    if (/(?:^|\/)__init__\.pyi?$/.test(file) || units.get(file)?.facts.all?.includes(name)) return true;
    const dotted = new RegExp(wordPattern([`${baseNameOf(placeOf(file))}.${name}`]));
    return this.#spelling(name).some(
      (other) =>
        other !== file &&
        (dotted.test(this.#move.before.textOf(other)) ||
          units
            .get(other)
            ?.imports.some(
              (one) => (one.name === name || one.name === "*") && this.before.find(one.specifier, other)?.file === file,
            )),
    );
  }

  readonly #spelling = memoize((name: string): string[] =>
    this.#move.before.files.filter((file) => this.#move.before.textOf(file).includes(name)),
  );

  /** A folder of scripts that moves as a whole is still where their names count from. A declared root stays one. */
  #anchorsAfter(anchor: Anchor): Anchor[] {
    const { folder } = anchor;
    const isFixed = folder === "" || (this.after.roots.includes(folder) && anchor.prefix.length === 0);
    return isFixed ? [anchor] : [{ ...anchor, folder: this.#folderAfter(folder) }, anchor];
  }

  /** Dots cannot climb out of the top package. */
  #relative(place: string, file: string, written: string): string | undefined {
    const folders = ancestorsOf(this.#move.moved(file));
    const up = folders.findIndex((folder) => isInside(place, folder));
    const common = folders[up] ?? "";
    const base = this.#folderAfter(ancestorsOf(file)[(/^\.*/.exec(written)?.[0].length ?? 1) - 1] ?? "");
    const isAllowed =
      folders.slice(up).some((folder) => this.after.isPackage(folder)) ||
      isInside(common, base) ||
      folders.slice(up + 1).some((folder) => baseNameOf(folder) === "src" && this.after.roots.includes(folder));
    return isAllowed ? ".".repeat(up + 1) + stepsBelow(common, place).join(".") : undefined;
  }
}

export function placeBefore({ file, folders }: Module): string {
  return file === undefined ? (folders[0] ?? "") : placeOf(file);
}

function placeOf(file: string): string {
  return file.replace(/(?:(?:^|\/)__init__)?\.pyi?$/, "");
}
