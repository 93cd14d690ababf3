import type { Seeding } from "./define-seeding.ts";
import { moveFolder } from "./move-folder.ts";

export const seedings: Readonly<Record<string, Seeding>> = {
  move_folder: moveFolder,
};
