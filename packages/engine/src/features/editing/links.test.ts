import fs from "node:fs";
import { expect, test } from "vitest";
import type { Edit } from "../../../../../fixtures/edited.ts";
import { git, start } from "../../../../../fixtures/git.ts";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, type Files, writeFiles } from "../../../../../fixtures/repository.ts";

async function wired(files: Files) {
  const root = createRepository(files);
  git(root, ...start);
  const repository = await open(root);
  return {
    root,
    repository,
    text: (file: string) => fs.readFileSync(`${root}/${file}`, "utf8"),
    async errorsOf(...edits: Edit[]) {
      const { errors, reason } = await repository.call("edit", { edits, dry_run: true });
      return reason ?? errors?.map(({ file, code }) => `${file} ${code}`).join(", ");
    },
  };
}

const move = (file: string, to: string): Edit => ({ op: "move_file", file, to });
const remove = (file: string): Edit => ({ op: "delete_file", file });

test("questions and edits follow what scripts, configs and pages load", async () => {
  const { root, repository, text, errorsOf } = await wired({
    "package.json": { scripts: { seed: "node src/seed.js" }, dependencies: { next: "16", "react-native": "1" } },
    "index.html": '<script src="/src/main.js"></script>',
    "tool.config.js": 'export default { prepare: ["./src/seed"], ignore: ["src/old.js"] };',
    "src/main.js": 'import "./sheet";\nrequire.resolve("./job");\nfork(join(__dirname, "..", "src", "seed.js"));',
    "src/valid.js": 'export const rules = import.meta.glob("./rules/*.js");',
    "src/valid.test.js": 'import { rules } from "./valid";\ntest("a", () => rules);',
    "src/other.test.js": 'test("b", () => 1);',
    "src/app/api/route.js": "export function GET() {}",
    "angular.json": { fileReplacements: [{ replace: "src/stage.js", with: "src/live.js" }] },
    "webpack.config.js": 'module.exports = { resolve: { alias: { kit: __dirname + "/src/kit" } } };',
    "src/index.js":
      'import "./heavy?worker";\nimport "kit/pad";\nopen({ entities: [__dirname + "/**/*.entity{.ts,.js}"] });',
    "src/pay.test.js": 'import { calls } from "./pay";\njest.mock("./pay");\ntest("c", () => calls);',
    "src/pay.js": "export const pay = 1;",
    "src/__mocks__/pay.js": "export const pay = 2, calls = [];",
    "src/__snapshots__/pay.test.js.snap": "",
    ...Object.fromEntries(
      "seed job old sheet sheet.ios rules/a stage live heavy kit/pad db/user.entity"
        .split(" ")
        .map((name) => [`src/${name}.js`, `// ${name}`]),
    ),
  });
  const loadersOf = async (file: string) =>
    (await repository.call("find_related_files", { file })).links?.map(({ from, kind }) => `${from} ${kind}`);
  expect(await loadersOf("src/seed.js")).toEqual(["package.json config", "src/main.js path", "tool.config.js config"]);
  const { tests } = await repository.call("analyze_impact", { target: "src/rules/a.js" });
  expect(tests?.map(({ file }) => file)).toEqual(["src/valid.test.js"]);
  expect((await repository.call("find_unused", {})).files).toEqual(["src/old.js"]);

  expect(await errorsOf(remove("src/job.js"), remove("src/old.js"))).toBe("src/main.js dangling-link");
  expect(await errorsOf(move("src/rules/a.js", "src/a.js"))).toBe("src/valid.js dangling-link");
  expect(await errorsOf(move("src/app/api/route.js", "src/route.js"))).toBe("src/route.js lost-entry");
  expect(await errorsOf({ op: "rename", symbol: "GET", name: "get" })).toBe("src/app/api/route.js lost-entry");

  const edits = [
    move("src/seed.js", "db/fill.js"),
    move("src/main.js", "src/web/main.js"),
    move("src/sheet.js", "src/ui/panel.js"),
    move("src/rules/a.js", "src/checks/a.js"),
    move("src/old.js", "src/older.js"),
    move("src/pay.js", "src/shop/pay.js"),
    move("src/pay.test.js", "src/shop/test/pay.test.js"),
  ];
  expect(await repository.call("edit", { edits })).toMatchObject({ status: "written" });
  expect(text("package.json")).toContain("node db/fill.js");
  expect(text("index.html")).toContain('"/src/web/main.js"');
  expect(text("tool.config.js")).toContain('["./db/fill"], ignore: ["src/older.js"]');
  expect(text("src/web/main.js")).toContain('("../job");\nfork(join(__dirname, "..", "..", "db", "fill.js"));');
  expect(text("src/valid.js")).toContain('"./checks/*.js"');
  expect(text("src/ui/panel.ios.js")).toBe("// sheet.ios");
  expect(text("src/shop/__mocks__/pay.js")).toContain("calls");
  expect(text("src/shop/test/__snapshots__/pay.test.js.snap")).toBe("");

  expect(await loadersOf("src/job.js")).toEqual(["src/web/main.js path"]);
  writeFiles(root, { "index.html": '<script src="/src/job.js"></script>' });
  expect(await loadersOf("src/job.js")).toEqual(["index.html page", "src/web/main.js path"]);

  for (const file of ["src/job.js", "src/app/api/route.js"]) fs.rmSync(`${root}/${file}`);
  const { errors, warnings } = await repository.call("check", {});
  expect(errors.map(({ file }) => file).sort()).toEqual(["index.html", "src/web/main.js"]);
  expect(warnings.map(({ message }) => message)).toContainEqual(expect.stringContaining("Next.js finds src/app/api"));
});

test("edits follow dotted names, templates and embedded files", async () => {
  const { root, repository, text, errorsOf } = await wired({
    "conf/settings.py": 'MIDDLEWARE = ["blog.guards.forbid"]\n',
    "manage.py": 'import os\nos.environ.setdefault("DJANGO_SETTINGS_MODULE", "conf.settings")\n',
    "blog/__init__.py": "",
    "blog/admin.py": "from django.contrib import admin\n",
    "blog/dead.py": "def old():\n    pass\n",
    "blog/guards.py": "def forbid():\n    pass\n",
    "blog/management/commands/prune.py": "class Command:\n    pass\n",
    "blog/templatetags/money.py":
      "from django import template\nregister = template.Library()\n@register.filter\ndef euros(a):\n    pass\n",
    "blog/signals.py": "from django.dispatch import receiver\n@receiver(1)\ndef announce():\n    pass\n",
    "blog/templates/a.html": "{% load money %}{{ a|euros }}",
    "go.mod": "module mail\n",
    "mail/mail.go": "package mail\n\n//go:embed welcome.txt\nvar welcome string\n",
    "mail/welcome.txt": "Welcome",
  });
  expect((await repository.call("find_unused", {})).files).toEqual(["blog/dead.py"]);
  expect(await errorsOf({ op: "delete", symbol: "forbid" })).toBe("conf/settings.py dangling-link");
  expect(await errorsOf({ op: "delete", symbol: "announce" })).toBe("blog/signals.py lost-entry");
  expect(await errorsOf(move("blog/management/commands/prune.py", "blog/prune.py"))).toBe("blog/prune.py lost-entry");
  expect(await errorsOf(move("mail/welcome.txt", "welcome.txt"))).toBe("mail/mail.go dangling-link");

  const edits: Edit[] = [
    { op: "rename", symbol: "forbid", name: "deny" },
    { op: "rename", symbol: "euros", name: "price" },
    move("blog/guards.py", "blog/web/guards.py"),
    move("blog/templatetags/money.py", "blog/templatetags/cash.py"),
  ];
  expect(await repository.call("edit", { edits })).toMatchObject({ status: "written" });
  expect(text("conf/settings.py")).toContain('"blog.web.guards.deny"');
  expect(text("blog/templates/a.html")).toBe("{% load cash %}{{ a|price }}");

  fs.rmSync(`${root}/mail/welcome.txt`);
  expect((await repository.call("check", {})).errors.map(({ file }) => file)).toEqual(["mail/mail.go"]);
});

test("a move follows the folders that configs name, and the paths inside an image", async () => {
  const files = {
    "package.json": '{ "main": "run.js", "scripts": { "a": "cd svc && node a.js", "b": "node tools/jobs" } }',
    "playwright.config.js": 'export default { testDir: "e2e", name: "e2e", use: { baseURL: "/e2e" } };',
    "compose.yml": "services:\n  svc:\n    build: ./svc\n    volumes:\n      - ./api:/srv/api",
    Dockerfile: "WORKDIR /srv\nCOPY api ./api\nCOPY start.js ./\nRUN node start.js\nCMD node /srv/api/main.js",
    Makefile: "test:\n\teslint spec",
    "serverless.yml": `custom: \${file(./conf.js):all}\nhttp:\n  path: api`,
    "run.js": 'spawn("node", ["kid.js"]);\nexecSync("node kid.js -v");\nread(path.resolve("q.sql"));',
  };
  const others =
    "svc/a.js tools/jobs/index.js e2e/a.spec.js api/main.js start.js conf.js kid.js q.sql spec/a.spec.js".split(" ");
  const { repository, text } = await wired({
    ...files,
    ...Object.fromEntries(others.map((one) => [one, `// ${one}`])),
  });
  expect((await repository.call("find_unused", {})).files).toEqual([]);
  const edits = [
    ...["svc", "tools/jobs", "e2e", "api", "conf.js", "kid.js", "q.sql"].map((one) => move(one, `new/${one}`)),
    move("start.js", "new/boot.js"),
    move("spec/a.spec.js", "spec/unit/a.spec.js"),
  ];
  expect(await repository.call("edit", { edits })).toMatchObject({ status: "written" });
  expect(Object.keys(files).map(text)).toEqual([
    '{ "main": "run.js", "scripts": { "a": "cd new/svc && node a.js", "b": "node new/tools/jobs" } }',
    'export default { testDir: "new/e2e", name: "e2e", use: { baseURL: "/e2e" } };',
    "services:\n  svc:\n    build: ./new/svc\n    volumes:\n      - ./new/api:/srv/new/api",
    "WORKDIR /srv\nCOPY new/api ./new/api\nCOPY new/boot.js ./\nRUN node boot.js\nCMD node /srv/new/api/main.js",
    files.Makefile,
    `custom: \${file(./new/conf.js):all}\nhttp:\n  path: api`,
    'spawn("node", ["new/kid.js"]);\nexecSync("node new/kid.js -v");\nread(path.resolve("new/q.sql"));',
  ]);
});

test("a file cannot leave what a tool takes in unseen, and paths follow however a config builds them", async () => {
  const { repository, text, errorsOf } = await wired({
    "package.json": {
      files: ["lib"],
      scripts: { migrate: "knex migrate --dir db/steps", seed: "seeder --dir db/seeds" },
      devDependencies: { jest: "29", vitepress: "1" },
    },
    Dockerfile: "FROM node AS all\nWORKDIR /app\nCOPY . .\nFROM node\nCOPY --from=all /app/api \\\n  /app/shared ./\n",
    "jest.config.js": 'module.exports = { testMatch: ["<rootDir>/spec/**/*.js"] };',
    "tailwind.config.js": 'module.exports = { content: ["./ui/**/*.jsx"] };',
    "vite.config.js":
      'const at = (name) => __dirname + "/" + name;\nexport default { resolve: { alias: { "@kit": at("kit") } } };',
    ".storybook/main.js": 'export default { stories: [{ directory: "../ui", files: "*.demo.js" }] };',
    "docs/index.md": '<script setup>\nimport { pad } from "../kit/pad"\n</script>\n```js\nimport "../api/idle"\n```\n',
    "api/main.js": 'require("./db");\nmodule.require("./late");\ndefine(["./old"], () => {});',
    "lib/index.js": 'require("./part");',
    "kit/pad.js": "export function pad() {}",
    "ui/card.jsx": 'export const card = <p className="p-1" />;',
    "spec/a.js": 'test("a", () => 1);',
    "test/tsconfig.json": { compilerOptions: { rootDir: "../lib" }, include: ["*.ts"] },
    ...Object.fromEntries(
      "api/db.js api/idle.js api/late.js api/old.js lib/part.js ui/card.demo.js db/steps/1.sql db/seeds/1.sql db/seeds/2.sql db/all/0.sql test/t.ts"
        .split(" ")
        .map((file) => [file, ""]),
    ),
  });
  for (const [file, to, config] of [
    ["api/db.js", "store/db.js", "Dockerfile"],
    ["lib/part.js", "util/part.js", "package.json"],
    ["ui/card.jsx", "kit/card.jsx", "tailwind.config.js"],
    ["spec/a.js", "kit/a.js", "jest.config.js"],
    ["ui/card.demo.js", "kit/card.demo.js", ".storybook/main.js"],
    ["db/steps", "db/all", "package.json"],
  ] as const)
    expect.soft(await errorsOf(move(file, to))).toBe(`${config} dangling-link`);
  expect(await errorsOf({ op: "rename", symbol: "pad", name: "fill" })).toBe("docs/index.md dangling-link");

  const { status, warnings } = await repository.call("edit", {
    edits: [
      move("api/db.js", "shared/db.js"),
      move("api/idle.js", "idle.js"),
      move("api/late.js", "api/later.js"),
      move("api/old.js", "api/older.js"),
      move("db/seeds/1.sql", "db/1.sql"),
      ...["spec", "ui", "kit", "test"].map((folder) => move(folder, `${folder}2`)),
    ],
  });
  expect(status).toBe("written");
  expect(warnings.map(({ message }) => message)).toContain(
    "package.json names the folder db/seeds, which db/1.sql has left.",
  );
  expect(text("api/main.js")).toContain('module.require("./later");\ndefine(["./older"]');
  expect(text("jest.config.js")).toContain("<rootDir>/spec2/**");
  expect(text("tailwind.config.js")).toContain("./ui2/**");
  expect(text("vite.config.js")).toContain('at("kit2")');
  expect(text("docs/index.md")).toMatch(/"..\/kit2\/pad".*"..\/api\/idle"/s);
});

test("tests are selected through build output, callbacks at load and examples", async () => {
  const { repository, text, errorsOf } = await wired({
    "package.json": { scripts: { build: "tsc", start: "node dist/a.js" } },
    "tsconfig.json": { compilerOptions: { rootDir: "src", outDir: "dist", lib: ["es5"] }, include: ["src"] },
    "src/a.ts":
      'function parse(s: string) {}\nfunction later() {}\nexport const all = ["a"].map(parse), kept = [later], other = 1;',
    "src/b.ts": "export function built() {}",
    "test/a.test.ts": 'import { other } from "../src/a";\ntest("a", () => other);',
    "test/b.test.js": 'import { built } from "../dist/b.js";\ntest("b", () => built());',
    "rs/Cargo.toml": '[package]\nname = "m"',
    "rs/src/lib.rs": "//! ```\n//! m::inner::shown();\n//! ```\npub mod inner;\n",
    "rs/src/inner.rs": "pub fn shown() {}\npub fn hidden() {}\n",
  });
  const testsOf = async (target: string) =>
    (await repository.call("analyze_impact", { target })).tests?.map(({ file }) => file).join();
  expect(await Promise.all(["parse", "later", "built", "shown", "hidden"].map(testsOf))).toEqual([
    "test/a.test.ts",
    "",
    "test/b.test.js",
    "rs/src/lib.rs",
    "",
  ]);
  const renamed = await repository.answer("edit", {
    edits: [{ op: "rename", symbol: "shown", name: "seen" }],
    dry_run: true,
  });
  expect(renamed.text).toContain("at rs/src/lib.rs:2");
  expect(await errorsOf(move("src", "app"))).toBe("");
  await repository.call("edit", { edits: [move("src/b.ts", "src/c.ts")] });
  expect(text("test/b.test.js")).toContain('"../dist/c.js"');
});
