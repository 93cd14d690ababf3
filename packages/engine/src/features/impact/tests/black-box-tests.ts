import path from "node:path";
import { isInTestFolder } from "@rie/files";
import { type Index, perFile, traitsOf } from "@rie/indexer";
import { ancestorsOf, isInside, isSourceImport } from "@rie/model";
import { homeOf } from "../packages.ts";

const startsProcess =
  /["'](?:(?:node:)?child_process|execa|zx|cross-spawn|nano-spawn|tinyexec|shelljs|os\/exec|@?playwright(?:\/test)?|puppeteer[\w-]*|@wdio\/\w+)["']|\b(?:Bun\.spawn|Deno\.Command|cy\.(?:visit|request)|(?:import|from) (?:subprocess|runpy|pexpect|playwright)|os\.system|pytester|process::Command|assert_cmd|CARGO_BIN_EXE|ProcessBuilder|selenium|testcontainers)/;
const requestsRoute =
  /\b(?:supertest|chai-http|test_client|TestClient|AsyncClient|httptest|MockMvc|RestAssured|TestRestTemplate|django_db|(?:django|rest_framework)\.test)\b|\b(?:client|requests|httpx|axios)\.(?:get|post|put|patch|delete)\(|\.inject\(\{|(?<![.\w])\$?fetch\(/;

/**
 * The tests that run code without importing it, given the packages that a change reaches. A process or a browser may
 * run any of the repository. A request stays within its package, unless that holds nothing but tests.
 */
export function blackBoxTests(
  index: Index,
  tests: ReadonlySet<string>,
  reached: ReadonlySet<string>,
): { file: string; reason: string }[] {
  if (reached.size === 0) return [];
  const { graph, store } = index;
  const isCode = (file: string): boolean => !tests.has(file) && !isInTestFolder(file) && !/\.config\./.test(file);
  const withCode = new Set(graph.files.filter(isCode).map((file) => homeOf(index, file)));
  const signsIn = perFile((file) => {
    const text = store.files.text(file) ?? "";
    return { process: startsProcess.test(text), route: requestsRoute.test(text) };
  });
  return [...tests].flatMap((file) => {
    const signs = withHelpers(index, file).map(signsIn);
    if (signs.some(({ process }) => process)) return [{ file, reason: "starts a process, which may run any code" }];
    const home = homeOf(index, file);
    const isReached = !withCode.has(home) || [...reached].some((other) => isInside(other, home));
    return isReached && signs.some(({ route }) => route)
      ? [{ file, reason: "requests a route, which may run any code" }]
      : [];
  });
}

function withHelpers(index: Index, test: string): string[] {
  const { graph } = index;
  const { testFixtureFile: name } = traitsOf(test);
  const fixtures = name ? ancestorsOf(test).map((home) => path.posix.join(home, name)) : [];
  const files = new Set([test, ...fixtures.filter((file) => graph.has(file))]);
  for (const file of files) {
    for (const { target } of graph.importsOf(file).filter(isSourceImport))
      if (isInTestFolder(target.file) || index.hasRole(target.file, "test")) files.add(target.file);
  }
  return [...files];
}
