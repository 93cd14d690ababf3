import path from "node:path";
import { seededOrder } from "../../measure/seeded.ts";
import { declarationsIn } from "../../projects/declarations.ts";
import type { Seeding } from "./define-seeding.ts";

/** In turn, a top-level declaration goes to a new file beside its own, to one in a new folder, or to a neighbour. */
export const moveSymbol: Seeding = (sources, { number, seed }) => {
  const files = seededOrder([...sources.keys()], `${seed} ${number}`);
  return [...sources].flatMap(([file, text]) => {
    const { dir, ext } = path.posix.parse(file);
    const ending = /\.(?:vue|svelte|astro)$/.test(file) ? ".ts" : ext;
    const neighbour = files.find(
      (other) => other !== file && path.posix.dirname(other) === dir && other.endsWith(ending),
    );
    // A Python file stays in its package, since a new folder would need an `__init__.py`.
    const deeper = ext === ".py" ? undefined : `${dir}/parts/moved${number}${ending}`;
    const to = [undefined, deeper, neighbour][number % 3] ?? `${dir}/moved${number}${ending}`;
    return declarationsIn(file, text)
      .filter(({ symbol, name }) => symbol === `${file}#${name}`)
      .map(({ symbol }) => ({ target: symbol, edit: { op: "move_symbol", symbol, to } as const }));
  });
};
