import fs from "node:fs";
import { expect, test } from "vitest";
import type { Edit } from "../../../../fixtures/edited.ts";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../../fixtures/repository.ts";

const vite = (alias: string) => `export default { resolve: { alias: ${alias} } };`;

test("the aliases of tools give edges and edits, and leave the project's own check as it is", async () => {
  const root = createRepository({
    "typed/package.json": {},
    "typed/tsconfig.json": tsconfig({}, { include: ["src"] }),
    "typed/vite.config.js": vite('{ "@": "/src" }'),
    "typed/src/sum.ts": "export const sum = (a: number) => a;\nexport const other = 1;\n",
    "typed/src/logo.svg": "",
    "typed/src/main.ts": 'import { sum } from "@/sum";\nimport "@/logo.svg";\nsum(1);\n',
    "typed/test/sum.test.ts": 'import { other } from "@/sum";\nother.toFixed();\n',
    "plain/package.json": { jest: { moduleNameMapper: { "^@/(.*)$": "<rootDir>/lib/$1" } } },
    "plain/lib/sum.js": "export const add = 1;\n",
    "plain/sum.test.js": 'import { add } from "@/sum";\nconsole.log(add);\n',
    "deno/deno.json": { workspace: ["./a", "./b"] },
    "deno/a/deno.json": { name: "@x/a", exports: "./mod.ts" },
    "deno/a/mod.ts": "export const one = 1;\n",
    "deno/b/main.ts": 'import { one } from "@x/a";\none.toFixed();\n',
    "odd/package.json": {},
    "odd/vite.config.js": vite("fromDisk()"),
    "odd/code/x.js": "export const x = 1;\n",
    "odd/main.js": 'import { x } from "~/x";\n',
  });
  const rie = await open(root);
  const text = (file: string) => fs.readFileSync(`${root}/${file}`, "utf8");
  const users = async (symbol: string) => [
    ...new Set((await rie.call("find_symbol_references", { symbol })).references?.map(({ file }) => file)),
  ];
  const edit = async (one: Edit) => {
    const { status, errors = [] } = await rie.call("edit", { edits: [one] });
    return [status, ...errors.map(({ file, code }) => `${file} ${code}`)];
  };

  expect(await users("typed/src/sum.ts#sum")).toEqual(["typed/src/main.ts"]);
  expect(await users("plain/lib/sum.js#add")).toEqual(["plain/sum.test.js"]);
  expect(await users("deno/a/mod.ts#one")).toEqual(["deno/b/main.ts"]);
  const { errors } = await rie.call("check", { all: true });
  expect(errors.map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual(["typed/src/main.ts:1 2307"]);

  expect(await edit({ op: "delete", symbol: "typed/src/sum.ts#sum" })).toEqual([
    "blocked",
    "typed/src/main.ts dangling-import",
  ]);
  expect(await edit({ op: "delete", symbol: "typed/src/sum.ts#other" })).toEqual([
    "blocked",
    "typed/test/sum.test.ts 2305",
  ]);
  expect(await edit({ op: "delete_file", file: "typed/src/logo.svg" })).toContain("blocked");
  expect(await edit({ op: "replace_text", file: "typed/vite.config.js", old: '"@"', new: '"~"' })).toContain(
    "typed/src/main.ts dangling-import",
  );
  expect(await edit({ op: "rename", symbol: "typed/src/sum.ts#sum", name: "total" })).toEqual(["written"]);
  expect(await edit({ op: "move_file", file: "typed/src/sum.ts", to: "typed/src/math/sum.ts" })).toEqual(["written"]);
  expect(text("typed/src/main.ts")).toContain('import { total } from "@/math/sum"');
  expect(await edit({ op: "move_file", file: "plain/lib/sum.js", to: "plain/sum.js" })).toEqual(["written"]);
  expect(text("plain/sum.test.js")).toContain('"./sum"');

  expect((await rie.call("doctor", {})).config_problems).toEqual([
    expect.stringMatching(/^odd\/vite.config.js:1 .* "aliases" in rie.config.json, such as "~": "odd\/code"/),
  ]);
  fs.writeFileSync(`${root}/rie.config.json`, '{ "aliases": { "~": "odd/code" } }');
  expect((await rie.call("doctor", {})).config_problems).toEqual([]);
  expect(await users("odd/code/x.js#x")).toEqual(["odd/main.js"]);
});
