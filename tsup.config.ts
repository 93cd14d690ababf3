import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Options } from "tsup";
import { exportedSources, manifestOf, members, sourceAliases } from "./scripts/workspace.mjs";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Declarations come from `tsc -b`, into the same `dist`. Every bare import stays an import. */
function library(home: string): Options {
  return {
    entry: entriesOf(home),
    outDir: `${home}/dist`,
    tsconfig: `${home}/tsconfig.json`,
    format: "esm",
    target: "node20",
    external: [/^(?![./]|packages\/|benchmarks\/)/],
    removeNodeProtocol: false,
    silent: true,
    ...(holdsParsers(home) && { onSuccess: async () => copyLanguageFiles(`${home}/dist`) }),
  };
}

/** Kysely's 250 modules would be a third of the time that importing the library takes. It stays a dependency for its types. */
function store(home: string): Options {
  return { ...library(home), noExternal: ["kysely"], esbuildPlugins: [licencesInto(`${home}/dist`)] };
}

/** Angular's compiler runs on Node 20, but its `engines` would keep it from being installed there. */
function typescript(home: string): Options {
  return { ...library(home), noExternal: ["@angular/compiler"], esbuildPlugins: [licencesInto(`${home}/dist`)] };
}

/** What a member exports or runs. */
function entriesOf(home: string): Record<string, string> {
  const programs = ["bin", "main", "harness", "stand-in", "parse-worker", "mapper"].map(
    (name) => `${home}/src/${name}.ts`,
  );
  const files = [...Object.values(exportedSources(home)), ...programs.filter((file) => fs.existsSync(file))];
  return Object.fromEntries(files.map((file) => [path.basename(file, ".ts"), file]));
}

function holdsParsers(home: string): boolean {
  return /\/(?:languages|cli)$/.test(home);
}

/**
 * Loading some 500 modules would take longer than most answers, so the command is one bundle with lazy chunks.
 * It holds every `@rie` package, and so installs from one tarball.
 */
function command(home: string): Options {
  return { ...bundle(home), esbuildPlugins: [oneChunkFor(`${home}/src/program.ts`), licencesInto(`${home}/dist`)] };
}

/**
 * esbuild makes a chunk for each set of entries that reach a module, so a start would load dozens.
 * When every lazy entry imports the program too, all that the program needs is one chunk. Only named exports pass.
 */
function oneChunkFor(program: string): Plugin {
  return {
    name: "one-chunk",
    setup(build) {
      build.onResolve({ filter: /^(?:\.|@rie\/)/ }, async ({ kind, path: request, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await build.resolve(request, { kind: "import-statement", resolveDir });
        return { path: path.relative(".", found.path), namespace: "lazy", errors: found.errors };
      });
      build.onLoad({ filter: /./, namespace: "lazy" }, ({ path: file }) => ({
        contents: `import ${JSON.stringify(`./${program}`)}; export * from ${JSON.stringify(path.resolve(file))};`,
        resolveDir: path.resolve(),
      }));
    },
  };
}

/** The command's parse worker and its mapper of components are bundles apart, so that they do not load the program. */
function workers(home: string): Options {
  const { onSuccess: _copiesGrammars, ...options } = bundle(home);
  return {
    ...options,
    entry: { "parse-worker": "packages/languages/src/parse-worker.ts", mapper: "packages/typescript/src/mapper.ts" },
    esbuildPlugins: [licencesInto(`${home}/dist/workers`)],
  };
}

/** What a command loads to ask a running server is one small file. */
function serverAsker(home: string): Options {
  const { onSuccess: _copiesGrammars, ...options } = bundle(home);
  return { ...options, entry: { "ask-server": `${home}/src/ask-server.ts` }, splitting: false };
}

function bundle(home: string): Options {
  return {
    ...library(home),
    external: Object.keys(manifestOf(home).dependencies),
    skipNodeModulesBundle: false,
    minifyWhitespace: true,
    // CommonJS libraries in the bundle still call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
    esbuildOptions(options) {
      options.alias = sourceAliases;
      options.mainFields = ["module", "main"];
    },
  };
}

/** What the viewer puts into its HTML file. It lies beside the viewer's code, which the command's bundle holds too. */
function page(home: string): Options {
  return {
    entry: ["packages/viewer/src/page/main.ts", "packages/viewer/src/page/style.css"],
    outDir: `${home}/dist/page`,
    outExtension: () => ({ js: ".js" }),
    tsconfig: "packages/viewer/tsconfig.json",
    format: "iife",
    platform: "browser",
    target: ["chrome111", "firefox119", "safari16.4"],
    minify: true,
    silent: true,
    esbuildPlugins: [licencesInto(`${home}/dist/page`)],
  };
}

function licencesInto(directory: string): Plugin {
  return {
    name: "licences",
    setup: (build) => build.onEnd(({ metafile }) => writeLicences(Object.keys(metafile?.inputs ?? {}), directory)),
  };
}

/** The licence of every library that a bundle holds goes beside it. A file named "licence" would displace RIE's own. */
function writeLicences(inputs: readonly string[], directory: string): void {
  const homes = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const texts = [...homes].sort().flatMap((home) =>
    fs
      .readdirSync(home)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `## ${home.split("node_modules/").at(-1)}\n\n${fs.readFileSync(path.join(home, name), "utf8")}`),
  );
  fs.mkdirSync(directory, { recursive: true });
  fs.writeFileSync(path.join(directory, "THIRD-PARTY-NOTICES.md"), texts.join("\n\n"));
}

function copyLanguageFiles(directory: string): void {
  copyGrammars(`${directory}/grammars`);
  fs.copyFileSync("packages/languages/src/jvm/checker/JavacServer.java", `${directory}/JavacServer.java`);
}

/** The grammars' packages would compile native code at install, so only their WASM is shipped, with the licences and queries. */
function copyGrammars(directory: string): void {
  const languages = createRequire(path.resolve("packages/languages/package.json"));
  const { dependencies, devDependencies } = languages("./package.json");
  const files = Object.keys({ ...dependencies, ...devDependencies })
    .filter((name) => name.includes("tree-sitter"))
    .map((name) =>
      languages.resolve(`${name}/${path.basename(name).replace("c-sharp", "c_sharp")}.wasm`).replaceAll(path.sep, "/"),
    );
  fs.rmSync(directory, { recursive: true, force: true });
  writeLicences(files, directory);
  for (const file of files)
    fs.writeFileSync(path.join(directory, `${path.basename(file)}.gz`), gzipSync(fs.readFileSync(file)));
  fs.cpSync("packages/languages/src/tags/queries", directory, { recursive: true });
}

const builds: Record<string, (home: string) => Options> = {
  "packages/cli": command,
  "packages/store": store,
  "packages/typescript": typescript,
};

export default defineConfig([
  ...members.map((home) => (builds[home] ?? library)(home)),
  workers("packages/cli"),
  serverAsker("packages/cli"),
  ...["packages/viewer", "packages/cli"].map(page),
]);
