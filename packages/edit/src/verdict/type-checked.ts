import { isTypeChecked, type World } from "@rie/typescript";
import { textIn } from "../files/sources-matching.ts";

/** Whether the compiler gives a file's type errors, in a world that `checkWorld` has made. */
export function typeChecked(world: World): (file: string) => boolean {
  const projects = world.programs.filter(isTypeChecked);
  const options = new Map(projects.flatMap(({ files, options }) => files.map((file) => [file, options] as const)));
  return (file) => {
    if (!options.has(file)) return false;
    const pragma = /^\s*\/\/\s*@ts-(no)?check\b/m.exec(textIn(world, file));
    return pragma ? !pragma[1] : options.get(file)?.checkJs === true || /\.[cm]?tsx?$/.test(file);
  };
}
