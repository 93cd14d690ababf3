import { expect, test } from "vitest";
import { aliasConfigs } from "./alias-configs.ts";
import { readAliases } from "./read-aliases.ts";

async function read(given: Record<string, string | object>) {
  const all = Object.entries({ "package.json": {}, "src/a.js": "", ...given });
  const files = new Map(all.map(([file, text]) => [file, typeof text === "string" ? text : JSON.stringify(text)]));
  const names = [...files.keys()];
  const problems: string[] = [];
  const text = (file: string) => files.get(file);
  const { aliases, unread } = await readAliases(aliasConfigs(names, text), {
    read: text,
    exists: (path) => names.some((name) => `${name}/`.startsWith(`${path}/`)),
    packageDirectories: [""],
    report: (problem) => void problems.push(problem),
  });
  return [
    ...aliases.map(
      ({ pattern, target, scope, use }) =>
        `${pattern} ${target}${scope && ` in ${scope}`}${use === "tests" ? " tests" : ""}`,
    ),
    ...unread.map(({ config, line }) => `unread ${config}:${line}`),
    ...problems.map((problem) => problem.split(",")[0]),
  ];
}

const path = 'const path = require("path");';
const exports = (config: string) => `${path} module.exports = ${config};`;
const at = ["@ src", "@/* src/*"];

test.each<[string, string | object, string[]]>([
  ["vite.config.ts", 'export default { resolve: { alias: { "@": "/src", vue: "vue/dist/vue.js" } } };', at],
  [
    "vite.config.mts",
    `import { defineConfig } from "vite"; import { fileURLToPath, URL } from "node:url";
     export default defineConfig(async ({ mode }) => ({
       resolve: { alias: [{ find: /^~(?=\\/)/, replacement: fileURLToPath(new URL("./src", import.meta.url)) }] },
       test: { alias: [{ find: "t", replacement: "./t.js" }] } }));`,
    ["~/* src/*", "t t.js tests"],
  ],
  [
    "build/webpack.base.conf.js",
    exports('[{ resolve: { modules: ["src", "node_modules"], alias: { a$: path.resolve("src/a"), b: false } } }]'),
    ["* src/* in build", "* src/*", "a src/a in build", "a src/a"],
  ],
  ["shop/vite.config.js", exports('{ resolve: { alias: { "@/": __dirname + "/s/" } } }'), ["@/* shop/s/* in shop"]],
  [
    "rollup.config.mjs",
    'import alias from "@rollup/plugin-alias"; export default { plugins: [alias({ entries: { "@": "./src" } })] };',
    at,
  ],
  ["next.config.js", exports('withX({ webpack(c) { c.resolve.alias["@"] = path.resolve("src"); return c; } })'), at],
  ["vue.config.js", exports('{ chainWebpack: (c) => { c.resolve.alias.set("@", path.resolve("src")); } }'), at],
  ["svelte.config.js", 'export default { kit: { alias: { "@": "src", "x/*": "src/x/*" } } };', [...at, "x/* src/x/*"]],
  ["nuxt.config.ts", 'export default defineNuxtConfig({ alias: { "@": "~/src" } });', at],
  [
    ".babelrc",
    { plugins: [["module-resolver", { root: ["./src"], alias: { "^@ui/(.+)": "./src/ui/\\1" } }]] },
    ["@ui/* src/ui/*", "* src/*"],
  ],
  [
    "package.json",
    {
      jest: {
        rootDir: "src",
        moduleNameMapper: {
          "^@(a|b)(|/.*)$": "<rootDir>/$1/lib$2",
          "\\.(css|less)$": "<rootDir>/stub.js",
          "^.+\\.svg$": "<rootDir>/stub.js",
          "^(\\.{1,2}/.*)\\.js$": "$1",
          "^uuid$": "uuid/dist/index.js",
        },
      },
    },
    ["@a src/a/lib", "@a/* src/a/lib/*", "@b src/b/lib", "@b/* src/b/lib/*"].map((one) => `${one} in src tests`),
  ],
  [
    "package.json",
    { browser: { ws: "./ws.js", "./a.js": "./b.js" }, _moduleAliases: { "@": "src" }, imports: { "#/*": "./src/*" } },
    ["ws ws.js", ...at, "#/* src/*"],
  ],
  ["package.json", { devDependencies: { "@vue/cli-service": "5" } }, ["@/* src/*"]],
  [
    "deno.json",
    { imports: { "@/": "./src/", std: "jsr:@std/fs" }, name: "@x/y", exports: "./m.ts" },
    ["@/* src/*", "@x/y m.ts"],
  ],
  [
    "vite.config.js",
    exports('{ resolve: { alias: { "@": "./src",\n...fromDisk() } } }'),
    [...at, "unread vite.config.js:2"],
  ],
  ["vite.config.js", "export default { alias: ", ["vite.config.js does not parse"]],
  ["vite.config.js", exports('{ resolve: { alias: { up: path.resolve("..") } } }'), []],
])("%s %#", async (file, text, expected) => expect(await read({ [file]: text })).toEqual(expected));

test("a config without a word on aliases is not parsed", () => {
  const text = () => 'import react from "@vitejs/plugin-react"; export default { plugins: [react()] };';
  expect(aliasConfigs(["vite.config.ts", "package.json", "src/a.ts"], text)).toEqual([]);
});
