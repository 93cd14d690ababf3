import { ImportGraph, LineMap, type Link } from "@rie/model";
import { expect, test } from "vitest";
import { type Facts, isEnabled } from "../plugin.ts";
import { plugins } from "../plugins.ts";
import { placeBeside, respelled } from "./respell.ts";

/** A list of paths stands for empty files. */
function linksAmong(texts: Record<string, string>, empty: string, ...dependencies: string[]): Link[] {
  const all = new Map([...empty.split(" ").map((file) => [file, ""] as const), ...Object.entries(texts)]);
  const facts: Facts = {
    files: [...all.keys()].sort(),
    has: (file) => all.has(file),
    text: (file) => all.get(file),
    formerText: () => undefined,
    sourceBehind: (file) => [file.replace(/^dist\/(.*)\.js$/, "src/$1.ts")].find((one) => all.has(one)),
    lines: (file) => new LineMap(all.get(file) ?? ""),
    dependencies: new Set(dependencies),
    packageDirectories: [""],
    openPackages: [],
    aliases: [],
    graph: new ImportGraph(new Map()),
    report: () => undefined,
    symbolsIn: () => new Map(),
    referencesFrom: () => [],
    referencesTo: () => [],
  };
  return plugins
    .filter((plugin) => isEnabled(plugin, facts.dependencies))
    .flatMap((plugin) => [...(plugin.links?.(facts) ?? [])])
    .filter(({ from, to }) => from !== to && all.has(to));
}

function targets(links: readonly Link[], from: string): string {
  const loads = links.filter((link) => link.from === from && link.kind !== "listing");
  return [...new Set(loads.map(({ to, name }) => (name ? `${to}#${name}` : to)))].sort().join(" ");
}

const scripts = "src/a.ts src/jobs/b.ts src/jobs/c.entity.ts src/jobs/deep/d.ts src/jobs/e.json public/sw.js";

test.each([
  ['new Worker(new URL("./a.js?x", import.meta.url))', "src/a.ts"],
  ['require.resolve("./a"); import.meta.resolve("./jobs/b.ts")', "src/a.ts src/jobs/b.ts"],
  ['import.meta.glob(["./jobs/**/*.ts", "!**/*.entity.ts"])', "src/jobs/b.ts src/jobs/deep/d.ts"],
  ['import.meta.glob<Job>("/src/jobs/*.json")', "src/jobs/e.json"],
  ['require.context("./jobs", false, /\\.ts$/)', "src/jobs/b.ts src/jobs/c.entity.ts"],
  [`import(\`./jobs/\${name}.json\`)`, "src/jobs/e.json"],
  ['require("./jobs/deep/" + name)', "src/jobs/deep/d.ts"],
  ['fork(path.join(__dirname, "jobs", "b.js"))', "src/jobs/b.ts"],
  ['const root = resolve(import.meta.dirname, "..");\nrun(join(root, "src/a.ts"))', "src/a.ts"],
  ['readdirSync(join(__dirname, "jobs/deep"))', "src/jobs/deep/d.ts"],
  ['({ entities: [__dirname + "/**/*.entity{.ts,.js}"] })', "src/jobs/c.entity.ts"],
  [`load(\`\${__dirname}/jobs/e.json\`)`, "src/jobs/e.json"],
  ['/// <reference path="./a.ts" />', "src/a.ts"],
  ['navigator.serviceWorker.register("/sw.js")', "public/sw.js"],
  ['// require.resolve("./a")\nconst quote = /"/; log("./a.ts"); serve(join(__dirname, ".."))', ""],
  ['import.meta.glob("../../**/*")', ""],
])("a script loads by %s", (code, expected) => {
  expect(targets(linksAmong({ "src/main.ts": code }, scripts), "src/main.ts")).toBe(expected);
});

test.each([
  ["package.json", '{ "scripts": {\n"watch": "tsx watch src/a.ts",\n"lint": "eslint src/jobs/b.ts" } }', "src/a.ts"],
  ["package.json", '{ "scripts": { "start": "cd src && node jobs/b" }, "files": ["src/a.ts"] }', "src/jobs/b.ts"],
  ["package.json", '{ "scripts": { "build": "tsc", "start": "node dist/a.js" } }', "src/a.ts"],
  ["serverless.yml", "handler: src/api.hello\nexclude:\n  - src/a.ts\n# src/jobs/b.ts", "src/api.ts#hello"],
  ["wrangler.toml", 'main = "src/a.ts"', "src/a.ts"],
  ["docker/Dockerfile", 'CMD ["uvicorn", "shop.main:app"]\nRUN node /app/src/a.ts', "shop/main.py#app src/a.ts"],
  [".github/workflows/ci.yml", "paths: [src/a.ts]\nworking-directory: src/jobs\nrun: tsx b.ts", "src/jobs/b.ts"],
  ["Procfile", "web: python -m shop.main", "shop/main.py"],
  [
    "tool.config.js",
    'import "./src/a.ts"; ({ scan: "src/**/*.ts", of: "src/**/*.entity.ts" })',
    "src/jobs/c.entity.ts",
  ],
  ["index.html", '<script src="/src/a.ts"></script><!-- <script src="src/jobs/b.ts"> -->', "src/a.ts"],
  ["res/META-INF/services/x.Plugin", "com.shop.Tax", "java/com/shop/Tax.java#Tax"],
  ["eslint-suppressions.json", '{ "a": "src/a.ts" }', ""],
  ["mail/mail.go", '//go:embed a.txt "pages"\nvar files embed.FS', "mail/a.txt mail/pages/b.html"],
  ["mail/lib.rs", 'const A: &str = include_str!("a.txt");', "mail/a.txt"],
  ["shop/queues.py", 'task_routes = {"shop.main.*": "slow"}', "shop/main.py"],
  ["mail/read.py", 'HERE = Path(__file__).parent\nHERE / "pages" / "b.html"', "mail/pages/b.html"],
  ["mail/read.py", 'patch("shop.main.app")\ngetLogger("shop.main")\n"shop.main.missing"', "shop/main.py#app"],
])("%s loads by %s", (file, text, expected) => {
  const texts = { [file]: text, "src/api.ts": "export const hello = 1;", "shop/main.py": "app = 1" };
  const others = `${scripts} java/com/shop/Tax.java mail/a.txt mail/pages/b.html mail/pages/_draft.html`;
  expect(targets(linksAmong(texts, others), file)).toBe(expected);
});

test("frameworks join files by convention", () => {
  const links = linksAmong(
    {
      "blog/templates/list.html": '{% extends "base.html" %}{% load money %}{{ a|euros|upper }}',
      "blog/templatetags/money.py": "@register.filter\ndef euros(a): ...",
      "blog/migrations/0002_b.py": 'dependencies = [("blog", "0001_a")]',
    },
    "blog/templates/base.html blog/migrations/0001_a.py ui/a.ts ui/a.ios.ts src/params/int.ts src/routes/+layout.svelte src/routes/[id=int]/+page.svelte",
    "django",
    "react-native",
    "@sveltejs/kit",
  );
  expect(targets(links, "blog/templates/list.html")).toBe(
    "blog/templates/base.html blog/templatetags/money.py blog/templatetags/money.py#euros",
  );
  expect(targets(links, "blog/migrations/0002_b.py")).toBe("blog/migrations/0001_a.py");
  expect(targets(links, "ui/a.ts")).toBe("ui/a.ios.ts");
  expect(targets(links, "src/routes/[id=int]/+page.svelte")).toBe("src/params/int.ts#match src/routes/+layout.svelte");
});

test.each([
  ["src/main.ts", 'join(__dirname, "jobs", "b.js")', "lib/c.ts", '..", "lib", "c.js'],
  ["a.config.js", '({ setup: "<rootDir>/src/jobs/b" })', "test/c.ts", "test/c"],
  ["package.json", '{ "scripts": { "a": "tsc && node dist/jobs/b.js" } }', "src/c.ts", "c.js"],
  ["package.json", '{ "scripts": { "a": "tsc && node dist/jobs/b.js" } }', "tools/c.ts", undefined],
  ["run.sh", "tsx ./src/jobs/b.ts", "a b.ts", undefined],
])("a new path is spelled like the old one in %s: %s", (from, text, to, expected) => {
  const [link] = linksAmong({ [from]: text }, scripts);
  if (!link?.spelling) throw new Error("No link was found.");
  expect(respelled(link, link.spelling, text.slice(...link.spelling.range), from, to)).toBe(expected);
});

test("a companion takes the folder and the name of its file", () => {
  expect(placeBeside("a/__mocks__/x.js", "a/x.js", "b/y.js")).toBe("b/__mocks__/y.js");
  expect(placeBeside("a/x.spec.ts-snapshots/1.png", "a/x.spec.ts", "y.spec.ts")).toBe("y.spec.ts-snapshots/1.png");
  expect(placeBeside("a/x.ts", "a/x.ios.ts", "b/y.ios.ts")).toBe("b/y.ts");
  expect(placeBeside("a/x.ts", "a/x.ios.ts", "a/x.native.ts")).toBeUndefined();
});

test.each([
  ['import_module(f"shop.{name}")', "src/shop/__init__.py src/shop/cart.py"],
  ['cut = "a.b" + "..."', ""],
])("in Python, %s loads a package only if it names one", (code, loaded) => {
  const links = linksAmong({ "src/shop/text.py": code }, "src/shop/__init__.py src/shop/cart.py");
  expect(targets(links, "src/shop/text.py")).toBe(loaded);
});
