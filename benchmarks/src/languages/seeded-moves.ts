import { posix } from "node:path";
import type { InputOf } from "@rie/engine";
import { seededOrder } from "../measure/seeded.ts";

/** The edit for the files as they are by now. */
export type Draw = (number: number) => Promise<InputOf<"edit">["edits"][number] | undefined>;

/** These have their names from the language. */
const fixedNames = /(?:^|\/)(?:__init__|__main__|lib|main|mod|module-info|package-info)\.\w+$/;

/** In turn: a file into a new folder, a file into another's folder, a whole folder, and a file to a new name. */
export function moveDraws(sources: () => readonly string[], seed: string): Draw {
  return async (number) => {
    const order = seededOrder([...sources()], `${seed} ${number}`);
    const file = order.find((one) => !fixedNames.test(one) && !one.includes(`moved`));
    if (file === undefined) return undefined;
    const { dir, name, ext, base } = posix.parse(file);
    const folders = [...new Set(order.map((one) => posix.dirname(one)))];
    const other = folders.find((one) => one !== (dir || ".") && !order.includes(posix.join(one, base)));
    const inner = folders.find((one) => folders.includes(posix.dirname(one)) && one !== ".");
    const inNewFolder = { file, to: posix.join(dir, `moved${number}`, base) };
    const moves = [
      inNewFolder,
      other && { file, to: posix.join(other, base) },
      inner && { file: inner, to: `${inner}${number}` },
      { file, to: posix.join(dir, `${name}${number}moved${ext}`) },
    ];
    return { op: "move_file", ...(moves[number % moves.length] || inNewFolder) };
  };
}
