import path from "node:path";
import { isInTestFolder } from "@rie/files";
import { type Index, perFile, traitsOf } from "@rie/indexer";
import { ancestorsOf, isInside, isSourceImport } from "@rie/model";
import { symbolsAround } from "../../symbols/symbol-tree.ts";
import { isFixtureFile } from "../file-kinds.ts";
import { requestsFor } from "../link-steps.ts";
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
    const route = requestsRoute.test(text);
    const onlyFor = route && isFixtureFile(file) ? clientUsers(index, file, tests) : undefined;
    return { process: startsProcess.test(text), route, onlyFor };
  });
  return [...tests].flatMap((file) => {
    const loaded = withHelpers(index, file);
    const signs = loaded.map(signsIn);
    if (signs.some(({ process }) => process)) return [{ file, reason: "starts a process, which may run any code" }];
    const home = homeOf(index, file);
    const isReached = !withCode.has(home) || [...reached].some((other) => isInside(other, home));
    return isReached &&
      signs.some(({ route, onlyFor }) => route && (!onlyFor || loaded.some((one) => onlyFor.has(one))))
      ? [{ file, reason: "requests a route, which may run any code" }]
      : [];
  });
}

/** The files that ask for the fixtures which make a client or a request. Nothing, where a test may get one unasked. */
function clientUsers(index: Index, file: string, tests: ReadonlySet<string>): Set<string> | undefined {
  const lines = index.lines(file).text.split("\n");
  const importedBy = (line: string): string[] | undefined =>
    /^(?:from \S+ )?import ([\w., ]+)\s*$/
      .exec(line)?.[1]
      ?.split(/\W+/)
      .filter((word) => word !== "as");
  const clients = new Set(lines.flatMap((line) => (requestsRoute.test(line) && importedBy(line)) || []));
  const users = new Set<string>();
  for (const [at, line] of lines.entries()) {
    if (importedBy(line) || !(requestsRoute.test(line) || line.match(/\w+/g)?.some((word) => clients.has(word))))
      continue;
    const askers = symbolsAround(index, file, at + 1).flatMap((symbol) => requestsFor(index, symbol));
    if (askers.length === 0 || askers.some(({ from }) => !tests.has(from) && !isFixtureFile(from))) return undefined;
    for (const { from } of askers) users.add(from);
  }
  return users.size > 0 ? users : undefined;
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
