import fs from "node:fs";
import { expect, test } from "vitest";
import { bytesUnder } from "../../../../fixtures/edited.ts";
import { project } from "../../../../fixtures/project.ts";
import { tsconfig } from "../../../../fixtures/repository.ts";

test("a folder moves with its assets and links, all that names it follows, and undo brings it back", async () => {
  const repository = await project({
    "tsconfig.json": tsconfig({ paths: { "@cart/*": ["./src/cart/*"] } }, { include: ["src/*.ts", "src/cart"] }),
    ".gitignore": "/src/cart/local.json\nsrc/carton/a\n",
    "src/main.ts": 'import { total } from "./cart/total";\nimport { count } from "@cart/count";\ntotal + count;\n',
    "src/rate.ts": "export const rate = 2;\n",
    "src/cart/total.ts": `import { rate } from "../rate";
      import { count } from "./count";
      export const total = rate * count;
      export const page = (name: string) => import(\`./pages/\${name}.ts\`);`,
    "src/cart/count.ts": "export const count = 3;\n",
    "src/cart/pages/one.ts": "export {};\n",
    "src/cart/logo.png": Uint8Array.of(137, 0, 1, 255),
    "src/cart/local.json": "{}",
    "src/cart/tool/tsconfig.json": '{ "extends": "../../../tsconfig.json", "include": ["."] }',
    "src/cart/tool/run.ts": "export {};\n",
    "keys/.env": "A=1",
    "other/count.ts": "export {};\n",
  });
  const { root } = repository;
  fs.symlinkSync("../pages", `${root}/src/cart/tool/all`);
  const before = bytesUnder(root);
  const move = (file: string, to: string) => repository.call("edit", { edits: [{ op: "move_file", file, to }] });

  expect((await move("src/cart", "other")).reason).toContain("other/count.ts exists already");
  expect((await move("src/cart", "src/rate.ts")).reason).toContain("src/rate.ts lies below a file");
  expect((await move("src/cart", "../out")).reason).toContain("outside the root");
  expect((await move("keys", "more")).reason).toContain("keys/.env is a secret file");
  expect((await move(".", "all")).reason).toContain("root cannot be moved");

  const result = await move("src/cart/", "src/features/cart");
  expect([result.status, result.errors]).toEqual(["written", []]);
  const after = bytesUnder(root);
  expect(fs.existsSync(`${root}/src/cart`)).toBe(false);
  expect(after["src/main.ts"]).toMatch(/"\.\/features\/cart\/total".*"@cart\/count"/s);
  expect(after["src/features/cart/total.ts"]).toBe(before["src/cart/total.ts"]?.replace("../rate", "../../rate"));
  expect(after["src/features/cart/logo.png"]).toBe(before["src/cart/logo.png"]);
  expect(after["src/features/cart/tool/tsconfig.json"]).toContain('"../../../../tsconfig.json", "include": ["."]');
  expect(after["tsconfig.json"]).toBe(before["tsconfig.json"]?.replaceAll("src/cart", "src/features/cart"));
  expect(fs.readFileSync(`${root}/.gitignore`, "utf8")).toBe("/src/features/cart/local.json\nsrc/carton/a\n");
  expect(fs.readlinkSync(`${root}/src/features/cart/tool/all`)).toBe("../pages");

  await repository.call("undo", {});
  expect(bytesUnder(root)).toEqual(before);
});
