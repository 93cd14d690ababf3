import fs from "node:fs";
import { bytesUnder, type Edit } from "../../../../fixtures/edited.ts";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, type Files } from "../../../../fixtures/repository.ts";

/** A repository to edit step by step. */
export async function editor(files: Files) {
  const root = createRepository(files);
  const repository = await open(root);
  return {
    repository,
    edit: (...edits: Edit[]) => repository.call("edit", { edits }),
    /** Throws what keeps the edits from the disk. */
    async write(...edits: Edit[]) {
      const { status, reason, errors } = await repository.call("edit", { edits });
      if (status !== "written") throw new Error(reason ?? JSON.stringify(errors));
    },
    text: (file: string) => fs.readFileSync(`${root}/${file}`, "utf8"),
    texts: () => bytesUnder(root),
  };
}
