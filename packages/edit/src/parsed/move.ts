import { languageOf } from "@rie/indexer";
import { directoryOf } from "@rie/model";
import type { WorkingCopy } from "../plan/working-copy.ts";
import type { Refusal } from "../refusal.ts";

/** Moves a file that no compiler reads, where that leaves every import of it as it is. */
export function moveParsed(copy: WorkingCopy, file: string, to: string): Refusal | undefined {
  const language = languageOf(file)?.name;
  const isFree = language === "kotlin" || (language === "go" && directoryOf(file) === directoryOf(to));
  const users = isFree
    ? []
    : copy.host.usersOf(file).filter((user) => copy.text(user) === copy.originals.get(user)?.text);
  if (users.length > 0) {
    const some = `${users.slice(0, 5).join(", ")}${users.length > 5 ? ", …" : ""}`;
    return {
      refused: `RIE does not rewrite imports in this language, and ${file} is used by ${some}. Change those earlier in the batch.`,
    };
  }
  if (!isFree) copy.cautions.push(`${to}: its own imports and its package line were not changed for its new place.`);
  copy.move(file, to);
  return undefined;
}
