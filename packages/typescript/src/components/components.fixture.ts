import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Edit } from "../../../../fixtures/edited.ts";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, type Files, tsconfig } from "../../../../fixtures/repository.ts";
import { type OperationName, renderResult } from "../../../engine/src/index.ts";

const homeOf = (name: string) => path.dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** A project with some of the real frameworks installed. */
export async function application(installed: ("vue" | "svelte")[], files: Files, options: object = {}) {
  const root = createRepository(
    {
      "package.json": { type: "module" },
      "tsconfig.json": tsconfig({ skipLibCheck: true, jsx: "preserve", ...options }),
      ...files,
    },
    Object.fromEntries(installed.map((name) => [`node_modules/${name}`, homeOf(name)])),
  );
  const repository = await open(root);
  const read = (file: string) => fs.readFileSync(path.join(root, file), "utf8");
  const places = (errors: readonly { file: string; line: number; code: unknown }[] = []) =>
    errors.map(({ file, line, code }) => `${file}:${line} ${code}`);
  return {
    root,
    repository,
    read,
    text: async (name: OperationName, input: object = {}) =>
      renderResult(name, input, await repository.call(name, input as never)),
    /** As `file:line kind`, without imports. */
    async uses(symbol: string) {
      const found = await repository.call("find_symbol_references", { symbol });
      if (!("references" in found)) return found;
      return found.references
        .filter(({ kind }) => kind !== "import")
        .map(({ file, line, kind }) => `${file}:${line} ${kind}`);
    },
    errors: async () => places((await repository.call("check", { all: true })).errors),
    /** The new errors of a replacement, which is not written. */
    async errorsAfter(file: string, old: string, text: string) {
      const edits: Edit[] = [{ op: "replace_text", file, old, new: text }];
      return places((await repository.call("edit", { edits, dry_run: true, heal: false })).errors);
    },
    /** The lines that a batch would add, or else its answer. Nothing is written. */
    async lines(...edits: Edit[]) {
      const input = { edits, dry_run: true };
      const result = await repository.call("edit", input);
      if (result.status !== "valid") return renderResult("edit", input, result);
      return result.diff
        .flatMap((part) => part.split("\n"))
        .filter((line) => line.startsWith("+"))
        .map((line) => line.slice(1).trim());
    },
  };
}

export const rename = (symbol: string, name: string): Edit => ({ op: "rename", symbol, name });
export const move = (file: string, to: string): Edit => ({ op: "move_file", file, to });
