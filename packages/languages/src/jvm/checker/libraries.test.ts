import path from "node:path";
import { expect, test } from "vitest";
import { createRepository } from "../../../../../fixtures/repository.ts";
import { setEnvironment } from "../../checkers/checkers.fixture.ts";
import { cachedLibraries } from "./libraries.ts";

const coordinates = (name: string, version = "", more = ""): string =>
  `<groupId>org.x</groupId><artifactId>${name}</artifactId>${version && `<version>${version}</version>`}${more}`;
const needs = (...all: Parameters<typeof coordinates>[]): string =>
  `<dependencies>${all.map((one) => `<dependency>${coordinates(...one)}</dependency>`).join("")}</dependencies>`;
const manages = (...all: Parameters<typeof coordinates>[]): string =>
  `<dependencyManagement>${needs(...all)}</dependencyManagement>`;
const scope = (name: string): string => `<scope>${name}</scope>`;

test("the jars of a build are those that Maven would choose from its cache", () => {
  const poms = {
    "parent 1": `<properties><log.version>1</log.version></properties>${manages(["log", `\${log.version}`], ["bom", "1", scope("import")])}`,
    "bom 1": manages(["web", "1"], ["core", "2"]),
    "web 1": needs(["core", "1"], ["log", "1"], ["driver", "1", scope("runtime")], ["mock", "1", scope("test")]),
    ...Object.fromEntries(["core 1", "core 2", "log 1", "log 2", "driver 1", "mock 1"].map((one) => [one, ""])),
  };
  const files = Object.entries(poms).flatMap(([id, pom]) => {
    const stem = `.m2/repository/org/x/${id.replace(" ", "/")}/${id.replace(" ", "-")}`;
    return [
      [`${stem}.pom`, `<project>${pom}</project>`],
      [`${stem}.jar`, ""],
    ];
  });
  const home = createRepository({
    ...Object.fromEntries(files),
    "gradle/caches/modules-2/files-2.1/org.x/json/3/a1/json-3.jar": "",
  });
  setEnvironment({ HOME: home, USERPROFILE: home, GRADLE_USER_HOME: `${home}/gradle` });
  const jarsOf = (file: string, text: string) =>
    cachedLibraries(new Map([[file, text]])).map((jar) => path.basename(jar, ".jar"));

  const own = `<artifactId>shop</artifactId><properties><log.version>2</log.version></properties>${needs(["web"])}`;
  expect(jarsOf("pom.xml", `<parent>${coordinates("parent", "1")}</parent>${own}`)).toEqual([
    "web-1",
    "core-2",
    "log-2",
    "driver-1",
  ]);
  expect(jarsOf("build.gradle", "implementation 'org.x:json'\napi(\"org.x:core:1\")")).toEqual(["json-3", "core-1"]);
});
