// Where manifests say that the sources of Python, Java and Kotlin lie.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { open } from "../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../fixtures/repository.ts";

/** Gives the files that `from` imports while some manifests are there. */
async function importsUnder(files: Record<string, string>, from: string) {
  const repository = await open(createRepository(files));
  return async (manifests: Record<string, string>) => {
    writeFiles(repository.root, manifests);
    const { edges = [] } = await repository.call("dependency_graph");
    for (const file of Object.keys(manifests)) fs.rmSync(path.join(repository.root, file));
    return edges.filter((edge) => edge.from === from).map(({ to }) => to);
  };
}

test("each way to put a folder on Python's path is read, and the index follows it", async () => {
  const imports = await importsUnder(
    { "lib/helper.py": "", "other/helper.py": "", "tests/test_a.py": "import helper\nimport shop.helper\n" },
    "tests/test_a.py",
  );
  const ways: [string, string][] = [
    ["pytest.ini", "[pytest]\npythonpath = . lib\n"],
    [".pytest.ini", "\uFEFF[pytest]\r\npythonpath =\r\n  'a b'\r\n  # other\r\n  ./lib/\r\n"],
    ["tests/pytest.ini", "[pytest]\npythonpath: ../lib\n"],
    ["tox.ini", "[testenv]\npythonpath = other\n[pytest]\npythonpath = lib\n"],
    ["setup.cfg", "[tool:pytest]\npythonpath = lib\n"],
    ["setup.cfg", "[options]\npackage_dir =\n  = lib\n"],
    ["setup.cfg", "[options]\npackage_dir =\n  shop = lib\n"],
    ["setup.cfg", "[options.packages.find]\nwhere = lib\n"],
    ["pytest.toml", '[pytest]\npythonpath = ["lib"]'],
    [".pytest.toml", '[pytest]\npythonpath = ["lib"]'],
    ["setup.py", 'setup(package_dir={"a": "b", "": "lib"})'],
    ["setup.py", "setup(package_dir={'shop': 'lib'})"],
    ["setup.py", 'setup(packages=find_packages(exclude=["other"], where="lib"))'],
    ...[
      'pytest.pythonpath = ["lib"]',
      'pytest.ini_options.pythonpath = ". lib"',
      'setuptools.package-dir = { "" = "lib" }',
      'setuptools.package-dir = { shop = "lib" }',
      'setuptools.packages.find.where = ["lib"]',
      'poetry.packages = [{ include = "helper.py", from = "lib" }]',
      'hatch.build.sources = ["lib"]',
      'hatch.build.targets.wheel.sources = { lib = "shop" }',
      'hatch.build.targets.wheel.packages = ["lib/any/"]',
      'pdm.build.package-dir = "lib"',
      'uv.build-backend.module-root = "lib"',
    ].map((line): [string, string] => ["pyproject.toml", `[tool]\n${line}\n`]),
  ];
  for (const [file, text] of ways) expect(await imports({ [file]: text }), text).toEqual(["lib/helper.py"]);
  expect(await imports({ "pytest.ini": "[pytest]\npythonpath = other\n" })).toEqual(["other/helper.py"]);
  expect(await imports({})).toEqual([]);
});

test("a further source set sees the tests, and the main one does not", async () => {
  const user = (name: string) => `package q;\nimport p.Samples;\nclass ${name} { Samples samples; }\n`;
  const files = { "src/test/java/p/Samples.java": "package p;\npublic class Samples {}\n" };
  const smoke = await importsUnder({ ...files, "src/smoke/java/q/A.java": user("A") }, "src/smoke/java/q/A.java");
  expect(await smoke({ "pom.xml": "<project/>" })).toEqual(Object.keys(files));

  const imports = await importsUnder({ ...files, "checks/q/A.java": user("A") }, "checks/q/A.java");
  const helper = "<goals><goal>add-test-source</goal></goals><sources><source>checks</source></sources>";
  for (const [file, text] of [
    ["pom.xml", `<project><testSourceDirectory>$\{project.basedir}/checks</testSourceDirectory></project>`],
    ["pom.xml", `<project><execution>${helper}</execution></project>`],
    ["build.gradle", "sourceSets {\n  main { java.srcDir 'a' }\n  smoke {\n    java { srcDirs = [\n'checks'] }\n}\n}"],
    ["build.gradle", "sourceSets.test.java.srcDirs += 'checks'"],
    ["build.gradle.kts", 'sourceSets {\n  create("smoke") {\n    kotlin.srcDir("checks")\n  }\n}\n'],
    ["build.gradle.kts", 'sourceSets["test"].java.setSrcDirs(listOf("a", "checks"))\n'],
  ] as const)
    expect(await imports({ [file]: text }), text).toEqual(Object.keys(files));
  expect(await imports({ "build.gradle": "sourceSets.main.java.srcDir 'checks'" })).toEqual([]);
});

test("doctor names each manifest that does not parse, and no other", async () => {
  const repository = await open(
    createRepository({
      "a.py": "",
      "a.go": "package a\n",
      "A.java": "class A {}\n",
      "pytest.toml": "[pytest\n",
      "tox.ini": "[pytest]\npythonpath lib\n",
      "pom.xml": "<project>\n<a></project>\n",
      "go.mod": "module a\nrequire (\n  b v1.0.0\n",
      "good/setup.cfg": "; Ours\n[options]\ninstall_requires =\n  a\n\n  b\n",
      "good/pom.xml": '\uFEFF<?xml version="1.0" encoding="ISO-8859-1"?>\n<project>&oslash;</project>\n',
      "good/go.mod": "// Ours\r\nmodule b\r\n\r\nrequire (\r\n  c v1.0.0 // indirect\r\n)\r\n",
    }),
  );
  const { config_problems } = await repository.call("doctor");
  expect(config_problems.map((problem) => problem.split(" ")[0]).sort()).toEqual([
    "go.mod:2",
    "pom.xml:2",
    "pytest.toml:1",
    "tox.ini:2",
  ]);
});
