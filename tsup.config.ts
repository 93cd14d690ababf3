import fs from "node:fs";
import { defineConfig, type Options } from "tsup";

/** Declarations come from `tsc -b`, into the same `dist`. Every bare import stays an import. */
function member(home: string): Options {
  return {
    entry: ["index", "bin", "main"].map((name) => `${home}/src/${name}.ts`).filter((file) => fs.existsSync(file)),
    outDir: `${home}/dist`,
    tsconfig: `${home}/tsconfig.json`,
    format: "esm",
    target: "node20",
    external: [/^(?![./]|packages\/|benchmarks\/)/],
    removeNodeProtocol: false,
    silent: true,
  };
}

export default defineConfig(
  [...fs.readdirSync("packages").map((name) => `packages/${name}`), "benchmarks"].map(member),
);
