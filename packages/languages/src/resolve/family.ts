import { type FileRole, LineMap, type Meaning, type UseSite } from "@rie/model";
import { treeSitterLanguageOf } from "../languages.ts";
import type { Name, Use } from "../syntax/expression.ts";
import { type BlindSpots, blindSpotsOf } from "./blind-spots.ts";
import { type Links, linkFile } from "./link-file.ts";
import { lostImplementations } from "./lost-implementations.ts";
import { symbolsAmong } from "./reference-list.ts";
import { Resolver } from "./resolver.ts";
import type { Sources } from "./rules.ts";
import type { Declared, Unit } from "./unit.ts";
import { unwrittenLinks } from "./unwritten-links.ts";
import { useSitesOf } from "./use-sites.ts";
import { describe, named, type Values } from "./value.ts";

/** One state of a family's files, with its rules loaded. */
export class LinkedFamily {
  readonly #resolver: Resolver;
  #unwritten: ReturnType<typeof unwrittenLinks> | undefined;

  private constructor(resolver: Resolver) {
    this.#resolver = resolver;
  }

  /** There must be a file. */
  static async of(sources: Sources): Promise<LinkedFamily> {
    const [first = ""] = sources.units.keys();
    return new LinkedFamily(new Resolver(sources, (await treeSitterLanguageOf(first).rules()).createRules));
  }

  link(file: string, uses: readonly Use[], text: string): Links {
    this.#unwritten ??= unwrittenLinks(this.#resolver);
    return linkFile(
      this.#resolver,
      this.#unit(file),
      uses,
      this.#unwritten,
      text,
      new LineMap(text, treeSitterLanguageOf(file).traits),
    );
  }

  blindSpots(file: string, uses: readonly Use[]): BlindSpots {
    return blindSpotsOf(this.#resolver, this.#unit(file), uses);
  }

  useSites(file: string, uses: readonly Use[], wanted: (name: string) => boolean): UseSite[] {
    return useSitesOf(this.#resolver, this.#unit(file), uses, wanted);
  }

  /** `files` have changed since the state `before`. */
  lostImplementations(before: LinkedFamily, files: readonly string[], lostMembers: ReadonlySet<string>): UseSite[] {
    return lostImplementations(before.#resolver, this.#resolver, before.unitsOf(files), lostMembers);
  }

  /** Those of some files that belong to the family. */
  unitsOf(files: readonly string[]): Unit[] {
    return files.flatMap((file) => this.#resolver.sources.units.get(file) ?? []);
  }

  roles(): [file: string, role: FileRole][] {
    const { sources, rules, memo } = this.#resolver;
    memo.nextFile();
    return [...sources.units].flatMap(([file, unit]) => {
      const role = rules.roleOf(unit);
      return role ? [[file, role] as [string, FileRole]] : [];
    });
  }

  /** The first place with a name within some lines, or without them, the name at the end of the file. */
  lookUp(
    file: string,
    uses: readonly Use[],
    linesOf: (file: string) => LineMap,
    name: string,
    span?: readonly [number, number],
  ): Meaning | undefined {
    const resolver = this.#resolver;
    const unit = this.#unit(file);
    const lines = linesOf(file);
    const brackets = treeSitterLanguageOf(file).typeBrackets ?? "<>";
    const meaning = (at: number, values: Values): Meaning => ({
      line: lines.lineAt(at),
      type: describe(
        values.flatMap((value) => (value.kind === "external" ? [value] : resolver.read(value))),
        brackets,
      ),
      declarations: values.flatMap((value) => {
        if (value.kind !== "declared") return [];
        const { unit, key, at } = symbolsAmong([value])[0] ?? value.declaration;
        return [
          {
            file: unit.file,
            line: linesOf(unit.file).lineAt(at),
            symbols: key === undefined ? [] : [{ file: unit.file, key }],
          },
        ];
      }),
    });
    if (!span) {
      const at = lines.startOf(lines.count + 1);
      const [first = "", ...rest] = name.split(".");
      const site = { at, scope: 0, within: undefined, role: "read" } as const;
      const start: Name = { ...site, kind: "name", name: first };
      const path = rest.reduce<Use>((of, name) => ({ ...site, kind: "member", of, name }), start);
      return meaning(at, resolver.bind(path, unit));
    }
    const [found] = [...unit.declarations, ...uses]
      .filter((one) => one.name === name && one.kind !== "attachment")
      .filter(({ at }) => lines.startOf(span[0]) <= at && at < lines.startOf(span[1] + 1))
      .sort((a, b) => a.at - b.at) as (Declared | Use)[];
    if (!found) return undefined;
    if (!("unit" in found)) return meaning(found.at, resolver.bind(found, unit));
    return meaning(found.at, found.kind === "import" ? resolver.follow([found]) : named([found]));
  }

  #unit(file: string): Unit {
    return this.#resolver.sources.units.get(file) as Unit;
  }
}
