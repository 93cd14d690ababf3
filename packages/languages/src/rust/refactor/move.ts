import { isRefusal } from "@rie/model";
import type { MoveRules } from "../../refactor/move/rules.ts";
import { moduleDeclarations } from "./mod-declarations.ts";
import { lineOf, ModuleTree } from "./module-tree.ts";
import { MovedPaths } from "./moved-paths.ts";
import { widenVisibility } from "./visibility.ts";

export const move: MoveRules = {
  companionsOf: (moves, before) => new ModuleTree(before).followers(moves),
  plan(request) {
    const { before, moved } = request;
    const tree = new ModuleTree(before);
    const fault = tree.rearrange(request);
    if (fault) return { refused: fault };
    const declarations = moduleDeclarations(request, tree);
    if (isRefusal(declarations)) return declarations;
    const units = [...before.resolver.sources.units.values()];
    const paths = tree.changed.length === 0 ? [] : units.flatMap((unit) => new MovedPaths(before, tree, unit).edits());
    const plan = { edits: [...declarations.edits, ...paths], created: declarations.created };
    const adopted = tree.changed.filter(({ parent, now }) => now.parent !== parent);
    if (adopted.length === 0) return plan;
    const inside = units.filter((unit) =>
      lineOf(tree.at({ unit, scope: 0 }), "before").some((one) => adopted.includes(one)),
    );
    const left = adopted.flatMap((one) =>
      lineOf(one, "before").filter((above) => !lineOf(one, "after").includes(above)),
    );
    const files = {
      moved: new Set(inside.map(({ file }) => moved(file))),
      left: new Set(left.flatMap(({ place }) => (place ? moved(place.unit.file) : []))),
    };
    return { ...plan, finish: (family) => widenVisibility(family, files) };
  },
};
