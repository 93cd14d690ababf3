import { changeSignature } from "./change-signature.ts";
import type { Seeding } from "./define-seeding.ts";
import { moveFolder } from "./move-folder.ts";
import { moveSymbol } from "./move-symbol.ts";
import { rename } from "./rename.ts";
import { replaceText } from "./replace-text.ts";

export const seedings: Readonly<Record<string, Seeding>> = {
  move_folder: moveFolder,
  move_symbol: moveSymbol,
  change_signature: changeSignature,
  rename,
  replace_text: replaceText,
};
