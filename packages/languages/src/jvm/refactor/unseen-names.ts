import type { Move } from "../../refactor/move/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import { useSitesIn } from "../../resolve/use-sites.ts";

/** The names that a file neither imports nor finds in a source. A library or a build adds them to an open package. */
export function unseenNames({ before, moves }: Move, unit: Unit): string[] {
  const { resolver } = before;
  const uses = before.usesOf(unit.file).filter(({ kind }) => kind === "name");
  const missing = new Set(
    useSitesIn(resolver, unit.file, uses, () => true).flatMap(({ kind, status, wildcards, at }) =>
      kind === "name" && status === "missing" && !wildcards ? at : [],
    ),
  );
  // What is generated from a class, such as `AutoValue_Cart`, goes where that goes.
  const classes = [...moves.keys()].map((file) => file.replace(/^.*\/|\.\w+$/g, ""));
  const unseen = uses.filter(
    ({ at, name }) => missing.has(at) && !(name.includes("_") && classes.some((one) => name.split("_").includes(one))),
  );
  return unseen.map(({ name }) => name);
}
