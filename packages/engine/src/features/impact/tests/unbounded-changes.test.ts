// An empty list of tests means that none can fail. Each case changes one file of a shared repository.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { open } from "../../../../../../fixtures/open.ts";
import { createRepository, type Files, writeFiles } from "../../../../../../fixtures/repository.ts";

/** By default the file's `1` becomes `2`. With `null` it is deleted. */
type Case = [file: string, tests: string[], text?: string | null];

async function check(
  files: Files,
  cases: Case[],
  atEnd?: (repository: Awaited<ReturnType<typeof open>>) => Promise<void>,
) {
  const root = createRepository(files);
  for (const args of [["init"], ["add", "."], ["-c", "user.name=T", "-c", "user.email=t@t.t", "commit", "-m", "a"]])
    execFileSync("git", args, { cwd: root, stdio: "ignore" });
  const repository = await open(root);
  const impacts = new Map<string, { tests?: { file: string; reason: string; runner: string }[]; notes: string[] }>();
  for (const [file, tests, text] of cases) {
    const before = fs.readFileSync(path.join(root, file), "utf8");
    if (text === null) fs.rmSync(path.join(root, file));
    else writeFiles(root, { [file]: text ?? before.replace("1", "2") });
    const impact = await repository.call("analyze_impact", { since: "HEAD" });
    expect.soft(impact.changed).toEqual([file]);
    expect.soft(impact.tests?.map(({ file }) => file).sort(), `${file} ${text ?? ""}`).toEqual(tests.toSorted());
    impacts.set(file, impact);
    writeFiles(root, { [file]: before });
  }
  await atEnd?.(repository);
  return impacts;
}

const one = "export const f = () => 1;\n";
const using = (name: string) => `import { f } from "${name}";\nf();\n`;

test("what cannot be followed selects the tests of its package and of its dependents", async () => {
  const [known, loader, other] = ["core/known.test.ts", "core/loader.test.ts", "core/other.test.ts"];
  const core = [known, loader, other, "app/a.test.ts"];
  const helper = "function helper() {}\n";
  const source = `import { f as g } from "./shared";\n${helper}export function f() {\n  helper();\n  return \`\n\${g()}\`;\n}\n`;
  const impacts = await check(
    {
      "package.json": { workspaces: ["*"], devDependencies: { vitest: "1" } },
      "package-lock.json": "1",
      "README.md": "1",
      "docs/guide.md": "1",
      "core/package.json": { name: "core", version: "1", jest: { setupFiles: ["<rootDir>/scripts/first.js"] } },
      "core/vitest.config.ts": `export default { setupFiles: ["./both.ts"], entry: "src/main.ts", exclude: ["./known.ts"] };`,
      "core/both.ts": one,
      "core/scripts/first.js": "globalThis.a = 1;",
      "core/scripts/release.js": "console.log(1);",
      "core/src/main.ts": using("../known"),
      "core/known.ts": source,
      "core/shared.ts": one,
      "core/runtime.ts": `const name = "cloud:env";\nawait import(name);`,
      "core/rules/a.ts": one,
      "core/rules/b.ts": `export { f } from "../worker";`,
      "core/aliased.ts": one,
      "core/worker.ts": one,
      "core/alone.ts": one,
      "core/__mocks__/known.ts": one,
      "core/__snapshots__/known.test.ts.snap": "1",
      "core/terms.md": "1",
      "core/requirements.txt": "1",
      "core/in-view.ts": one,
      "core/View.vue": `<script>${using("./in-view")}1</script>`,
      "core/loader.ts": `export const f = () => [import.meta.glob("./rules/*.ts"), new URL("./worker.ts"), "terms.md"];`,
      [known]: using("./known"),
      [loader]: `${using("./loader")}import "@core/aliased";`,
      [other]: ["rules/a", "aliased", "worker", "both", "in-view", "runtime"]
        .map((name) => `import "./${name}";`)
        .join("\n"),
      "app/package.json": { name: "app", dependencies: { core: "*" } },
      "app/a.test.ts": "",
      "apart/package.json": { name: "apart" },
      "apart/a.test.ts": "",
    },
    [
      ["core/shared.ts", [known]],
      ["core/known.ts", [known], source.replace(helper, "")],
      ["core/known.ts", [known], source.replace(/.*\n/, "")],
      ["core/known.ts", [known], source.replace(helper, `/*\n${helper}*/\n`)],
      ["core/known.ts", [known], source.replace("`\n", "`\n\n")],
      ["core/known.ts", [], `/**\n * A \`comment.\n */\n${source}`],
      ["core/shared.ts", [known], `${one}const unused = JSON.parse("");\n`],
      ["core/shared.ts", [known], `export { gone } from "./gone";\n${one}`],
      ["core/rules/a.ts", [loader]],
      ["core/rules/b.ts", [loader], ""],
      ["core/aliased.ts", [loader]],
      ["core/worker.ts", [loader]],
      ["core/__mocks__/known.ts", [known]],
      ["core/__snapshots__/known.test.ts.snap", [known]],
      ["core/scripts/first.js", [known, loader, other]],
      ["core/scripts/release.js", []],
      ["README.md", []],
      ["docs/guide.md", []],
      [other, [], null],
      ["package-lock.json", [...core, "apart/a.test.ts"]],
      ["core/shared.ts", core, "export const f = (;"],
      ["core/alone.ts", core, null],
      ...["package.json", "both.ts", "alone.ts", "terms.md", "View.vue"]
        .concat("requirements.txt", "in-view.ts")
        .map((file): Case => [`core/${file}`, core]),
    ],
  );
  const { tests, notes } = impacts.get("core/scripts/first.js") ?? {};
  expect(tests?.[0]?.reason).toBe("core/scripts/first.js is loaded before the tests by core/package.json");
  expect(notes?.[0]).toContain("so every test of its package");
});

test("each runner's test files are known, and those that start a process or make a request are always selected", async () => {
  const call = `test.each([])("a", () => {});`;
  const blackBoxes = {
    "test/app.e2e-spec.ts": `import request from "supertest";`,
    "test/command.test.js": `import "./run.js";`,
    "e2e/home.ts": `import { test } from "@playwright/test";\ntest.describe("a", () => {});`,
  };
  const plain = {
    "src/__tests__/a.js": call,
    "src/a.check.js": call,
    "spec/aSpec.js": `describe("a", () => {});`,
    "test.js": `import assert from "node:assert";`,
    "src/inline.js": "if (import.meta.vitest) {}",
    "shop/tests.py": "",
    "shop/tests/models.py": "class Models:\n    def test_a(self): ...\n",
    "check_a.py": "def test_a(): ...\n",
    "a_test.go": "package a\n",
    "src/lib.rs": "#[test]\nfn a() {}\n",
    "src/e2e/java/FlowIT.java": "class FlowIT {}\n",
  };
  await check(
    {
      ...blackBoxes,
      ...plain,
      "pytest.ini": "[pytest]\npython_files = check_*.py\n",
      "test/run.js": `import "node:child_process";`,
      "shop/tests/helpers.py": "def make(): ...\n",
      "src/main.js": "console.log(1);",
      ".env.test": "A=1",
    },
    [
      ["src/main.js", Object.keys(blackBoxes)],
      [".env.test", Object.keys({ ...blackBoxes, ...plain })],
    ],
  );
});

test("what the runtimes and frameworks of other languages load reaches their tests", async () => {
  const python = ["py/tests/test_web.py", "py/tests/test_sum.py"];
  const java = ["jvm/src/test/java/ATest.java"];
  const body = "def f():\n    return 1\n";
  await check(
    {
      "py/pyproject.toml": "",
      "py/shop/__init__.py": "print(1)\n",
      "py/shop/sum.py": body,
      "py/shop/stock.py": body,
      "py/shop/admin.py": body,
      "py/shop/views.py": `from flask import Flask\napp = Flask("a")\n@app.get("/")\n${body}`,
      "py/tests/conftest.py": "from shop.stock import f\ndef stock():\n    return f()\n",
      "py/tests/test_web.py": "from shop.views import app\ndef test_a():\n    app.run()\n",
      "py/tests/test_sum.py": "from shop.sum import f\ndef test_a():\n    f()\n",
      "go/go.mod": "module a\n",
      "go/mail/start.go": "package mail\nfunc init() {\n\tprint(1)\n}\n",
      "go/mail/text.go": 'package mail\nimport _ "embed"\n//go:embed README.md\nvar text string\n',
      "go/mail/README.md": "1",
      "go/mail/a_test.go": "package mail\n",
      "go/other/a.go": "package other\nfunc A() {}\nfunc B() {}\n",
      "go/other/a_test.go": "package other\nfunc TestA() { A() }\n",
      "jvm/pom.xml": "<project/>",
      "jvm/src/main/java/Bean.java": "@Service\nclass Bean {\n  int f() { return 1; }\n}\n",
      "jvm/src/test/java/ATest.java": "class ATest {}\n",
    },
    [
      ["py/shop/sum.py", ["py/tests/test_sum.py"]],
      ["py/shop/views.py", ["py/tests/test_web.py"]],
      ["py/shop/stock.py", python],
      ["py/shop/admin.py", python],
      ["py/shop/__init__.py", python],
      ["py/shop/sum.py", python, null],
      ["go/mail/start.go", ["go/mail/a_test.go"]],
      ["go/mail/README.md", ["go/mail/a_test.go"]],
      ["go/other/a.go", ["go/other/a_test.go"], "package other\nfunc B() {}\n"],
      ["jvm/src/main/java/Bean.java", java],
    ],
  );
});

test("a runner's own rules say which files are tests, and what each of them loads", async () => {
  const [fee, view, unit, page] = ["src/fee.check.js", "src/view.check.js", "unit/a.js", "e2e/home.spec.ts"];
  const [stock, order, api] = ["py/tests/test_stock.py", "py/tests/test_order.py", "py/tests/api/test_api.py"];
  const jest = { testMatch: ["**/*.check.js"], testPathIgnorePatterns: ["/old/"], setupFiles: ["kit/matchers"] };
  const manifest = (pad: string, tool: string) =>
    JSON.stringify({ scripts: { unit: "mocha -r ./hooks.js unit" }, dependencies: { pad, tool, wrap: "1" }, jest });
  const lock = (deep: string) =>
    `lockfileVersion: '9.0'\nsnapshots:\n  deep@${deep}: {}\n  pad@1: {}\n  wrap@1:\n    dependencies:\n      deep: ${deep}\n`;
  const fixture = (head: string, body: string) => `@pytest.fixture\ndef ${head}:\n    return ${body}\n\n`;
  const fixtures = `import pytest\ndef make():\n    return 1\n\n${fixture("stock()", "make()")}${fixture("order(stock)", "3")}`;
  const scripts = [fee, view, unit, page];
  const impacts = await check(
    {
      "package.json": manifest("1", "1"),
      "pnpm-lock.yaml": lock("1"),
      "playwright.config.ts": 'export default { testDir: "e2e" };',
      "kit/package.json": { name: "kit", exports: { "./matchers": "./all.js" } },
      "kit/all.js": "globalThis.a = 1;",
      "hooks.js": "globalThis.b = 1;",
      "src/rate.js": `import "pad";\n${one}`,
      "src/__mocks__/rate.js": one,
      [fee]: `${using("./rate")}jest.mock("./rate");`,
      [view]: `${using("./rate")}import "wrap";`,
      "src/old/gone.test.js": using("../rate"),
      [unit]: 'it("a", () => {});',
      [page]: "",
      "py/pytest.ini": "",
      "py/tests/conftest.py": fixtures,
      "py/tests/api/conftest.py": "import pytest\n@pytest.fixture(autouse=True)\ndef reset():\n    return 1\n",
      [stock]: "def test_a(stock): ...\n",
      [order]: "def test_a(order): ...\n",
      [api]: "def test_a(): ...\n",
    },
    [
      ["src/__mocks__/rate.js", [fee]],
      ["kit/all.js", [fee, view]],
      ["hooks.js", [unit]],
      ["pnpm-lock.yaml", [view], lock("2")],
      ["package.json", [fee, view], manifest("2", "1")],
      ["package.json", [...scripts, stock, order, api], manifest("1", "2")],
      ["py/tests/conftest.py", [stock, order]],
      ["py/tests/conftest.py", [order], fixtures.replace("3", "4")],
      ["py/tests/conftest.py", [stock, order, api], fixtures.replace(fixture("stock()", "make()"), "")],
      ["py/tests/api/conftest.py", [api]],
    ],
    async (repository) => {
      const { tests } = await repository.call("analyze_impact", { target: "hooks.js", tests: true, runner: "jest" });
      expect(tests).toEqual([]);
    },
  );
  const runners = Object.fromEntries(
    impacts.get("package.json")?.tests?.map(({ file, runner }) => [file, runner]) ?? [],
  );
  expect(runners).toMatchObject({ [fee]: "jest", [unit]: "mocha", [page]: "playwright", [api]: "pytest" });
});

test("a client's fixture counts for the tests that ask for it, and a set-up project for those that wait for it", async () => {
  const fixture = (head: string, value: string) => `@pytest.fixture\ndef ${head}:\n    return ${value}\n`;
  const repository = await open(
    createRepository({
      "py/pyproject.toml": "",
      "py/shop/sum.py": "def f(): ...\n",
      "py/tests/conftest.py": `import pytest\nfrom fastapi.testclient import TestClient as Web\n${fixture("web()", "Web()")}${fixture("user(web)", "web")}${fixture("price()", "1")}`,
      "py/tests/test_user.py": "def test_a(user): ...\n",
      "py/tests/test_price.py": "def test_a(price): ...\n",
      "py/tests/test_sum.py": "from shop.sum import f\ndef test_a():\n    f()\n",
      "package.json": { devDependencies: { "@playwright/test": "1" } },
      "playwright.config.js":
        'export default { projects: [{ name: "in", testMatch: /login/ }, { testDir: "e2e", dependencies: ["in"] }] };',
      "e2e/login.js": "",
      "e2e/home.spec.js": "",
    }),
  );
  const testsOf = async (target: string) =>
    (await repository.call("analyze_impact", { target })).tests?.map(({ file }) => file).sort();
  expect(await testsOf("py/shop/sum.py")).toEqual(["py/tests/test_sum.py", "py/tests/test_user.py"]);
  expect(await testsOf("e2e/login.js")).toContain("e2e/home.spec.js");
});

test("a set-up file that declares nothing selects every test when it is the target", async () => {
  const repository = await open(
    createRepository({
      "vitest.config.ts": 'export default { test: { setupFiles: ["tests/setup.ts"] } };',
      "tests/setup.ts": 'import "matchers";',
      "tests/a.test.ts": "",
    }),
  );
  const { tests } = await repository.call("analyze_impact", { target: "tests/setup.ts" });
  expect(tests).toMatchObject([{ file: "tests/a.test.ts" }]);
});
