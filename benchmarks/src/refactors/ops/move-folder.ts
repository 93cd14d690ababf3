import path from "node:path";
import type { Seeding } from "./define-seeding.ts";

/** In turn, a folder gets a new name, or goes one level down. The top folders are those that the tools know. */
export const moveFolder: Seeding = (sources, { number }) => {
  const folders = new Set([...sources.keys()].map((file) => path.posix.dirname(file)));
  return [...folders]
    .filter((folder) => folder.includes("/"))
    .map((folder) => {
      const { dir, base } = path.posix.parse(folder);
      const to = number % 2 === 0 ? `${folder}${number}` : `${dir}/moved${number}/${base}`;
      return { target: folder, edit: { op: "move_file", file: folder, to } };
    });
};
