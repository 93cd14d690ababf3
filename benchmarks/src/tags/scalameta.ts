import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { npm } from "../tools/npm.ts";
import type { Tag } from "./ctags.ts";

interface Tree {
  readonly type?: string;
  readonly name?: { readonly value: string; readonly pos: { readonly start: number } };
}

const declarations = /^(?:Defn\.(?:Def|Macro|Class|Trait|Object|Enum|Type)|Decl\.(?:Def|Type))$/;

/** Universal Ctags reads no Scala, so Scalameta's parser judges it. A file that it rejects is left out. */
export function scalameta(root: string, files: readonly string[], directory: string): Tag[] {
  fs.mkdirSync(directory, { recursive: true });
  if (!fs.existsSync(path.join(directory, "node_modules/scalameta-parsers")))
    npm(["install", "--ignore-scripts", "scalameta-parsers@4.14.2"], directory);
  const parser: { parseSource(code: string, settings: { dialect: string }): Tree } = createRequire(
    path.join(directory, "package.json"),
  )("scalameta-parsers");
  return files.flatMap((file) => {
    const text = fs.readFileSync(path.join(root, file), "utf8");
    const older = parser.parseSource(text, { dialect: "Scala213" });
    const tags: Tag[] = [];
    const visit = (node: Tree | null): void => {
      if (typeof node !== "object" || node === null) return;
      if (node.name && declarations.test(node.type ?? ""))
        tags.push({ file, line: text.slice(0, node.name.pos.start).split("\n").length, name: node.name.value });
      for (const child of Object.values(node)) visit(child);
    };
    visit(older.type ? older : parser.parseSource(text, { dialect: "Scala3" }));
    return tags;
  });
}
