import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { npm } from "../tools/npm.ts";
import type { Recipe } from "./recipes.ts";
import { writeFile, writeJson } from "./write-file.ts";

/** One project without `node_modules`, as a fresh clone is. */
export function layOutPackage(root: string, { spec, maps, options }: Recipe): void {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "rie-corpus-"));
  try {
    const tarball = npm(["pack", spec], scratch).trim().split("\n").pop() as string;
    execFileSync("tar", ["xzf", tarball], { cwd: scratch });
    const unpacked = path.join(scratch, "package");
    const files = fs.readdirSync(unpacked, { recursive: true, encoding: "utf8" });
    for (const file of files.map((name) => name.replaceAll(path.sep, "/")).sort()) {
      if (maps?.files.test(file)) extractSources(path.join(unpacked, file), maps.source, root);
      else if (!maps && /^src\/.*\.(tsx?|json)$/.test(file) && !file.includes("tsconfig"))
        writeFile(path.join(root, file), fs.readFileSync(path.join(unpacked, file)));
    }
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
  writeJson(path.join(root, "package.json"), { name: "corpus", private: true });
  writeJson(path.join(root, "tsconfig.json"), {
    compilerOptions: { ...options, rootDir: "src", outDir: "out" },
    include: ["src"],
  });
}

function extractSources(mapFile: string, pattern: RegExp, root: string): void {
  const map: { sources: string[]; sourcesContent?: (string | null)[] } = JSON.parse(fs.readFileSync(mapFile, "utf8"));
  for (const [position, source] of map.sources.entries()) {
    const file = pattern.exec(source)?.[1];
    const text = map.sourcesContent?.[position];
    if (file && text) writeFile(path.join(root, "src", file), text);
  }
}
