import { groupBy, isInside, isTsOrJsFile, type Link, moduleStemOf } from "@rie/model";
import { homeOf, textsOf } from "../links/targets.ts";
import type { Facts } from "../plugin.ts";
import { aliased, moduleFor, moduleOrIndexAt } from "./modules.ts";
import { suitesOf } from "./suites.ts";

const call =
  /^(?![ \t]*(?:\/\/|\/?\*)).*?\b(?:vi|vitest|jest)\s*\.(mock|doMock|setMock|unstable_mockModule|(?:import|require)(?:Actual|Mock)|createMockFromModule|enableAutomock)(?:<[^\n]*?>)?\(\s*(?:import\(\s*)?(?:(["'`])([^"'`$\n]+|\$[^{"'`\n]*)\2)?/gm;

interface Call {
  readonly from: string;
  readonly line: number;
  readonly method: string;
  /** Absent when it is computed. */
  readonly specifier: string | undefined;
  readonly module: string | undefined;
}

/** To the modules that a test names for its runner, and to the files in `__mocks__` that stand in for them. */
export function* mockLinks(facts: Facts): Iterable<Link> {
  const calls = [...textsOf(facts, /\.[cm]?[jt]sx?$/, /\b(?:vi|vitest|jest)\s*\./)].flatMap(([from, text]) =>
    [...text.matchAll(call)].map(({ 0: whole, 1: method = "", 3: specifier, index }): Call => {
      const module = specifier === undefined ? undefined : moduleFor(facts, from, specifier);
      return { from, line: facts.lines(from).lineAt(index + whole.length), method, specifier, module };
    }),
  );
  for (const { from, line, module: to } of calls) {
    const isImported = facts.graph.importsOf(from).some(({ target }) => "file" in target && target.file === to);
    if (to !== undefined && !isImported) yield { from, to, kind: "path", line };
  }
  const switches = calls.filter(({ method }) => !method.endsWith("Actual"));
  const isOpen =
    switches.some(({ specifier }) => specifier === undefined) || suitesOf(facts).some(({ mocksAll }) => mocksAll);
  for (const to of facts.files.filter((file) => /(?:^|\/)__mocks__\//.test(file))) {
    const beside = moduleOrIndexAt(
      facts,
      to.replace(/(?<=^|\/)__mocks__\/([^/]+)$/, (_, name: string) => moduleStemOf(name) || "index"),
    );
    if (beside === undefined || beside === to || /__mocks__\/.*\//.test(to)) {
      yield* packageMockLinks(facts, to);
      continue;
    }
    const users = switches.filter((one) => one.module === beside || mayMean(one, beside));
    yield* users.map(({ from, line }): Link => ({ from, to, kind: "mock", line, beside }));
    // Without a call that turns it on, any user of the module may get it.
    if (isOpen || users.length === 0) yield { from: beside, to, kind: "mock", line: 1, beside };
  }
}

/** An alias that no import uses is matched by its tail. */
function mayMean({ module, specifier }: Call, file: string): boolean {
  if (module !== undefined || specifier === undefined || specifier.startsWith(".")) return false;
  return `/${moduleStemOf(file)}`.endsWith(`/${moduleStemOf(specifier.replace(/^[^/]*\//, ""))}`);
}

/** Jest takes the mock of a package unasked. */
function packageMockLinks(facts: Facts, to: string): Link[] {
  const name = moduleStemOf(to.replace(/^.*?__mocks__\//, ""));
  return facts.graph
    .allImports()
    .filter(({ specifier, load }) => specifier.replace(/^node:/, "") === name && load !== "erased")
    .filter(({ from }) => isTsOrJsFile(to) && isInside(from, homeOf(facts, to)))
    .map(({ from }) => ({ from, to, kind: "mock", line: 1 }));
}

/** To what an alias loads in place of the package or the file that the compiler finds. */
export function* replacementLinks(facts: Facts): Iterable<Link> {
  const imports = facts.aliases.length === 0 ? [] : facts.graph.allImports();
  const named = imports.filter(({ specifier, load }) => load !== "erased" && !specifier.startsWith("."));
  for (const [from, own] of groupBy(named, ({ from }) => from)) {
    for (const { specifier, target } of own) {
      const found = target.kind === "asset" ? target.paths : ["file" in target ? target.file : ""];
      for (const { file: to, isForTests } of aliased(facts, from, specifier))
        if (!found.includes(to)) yield { from, to, kind: isForTests ? "mock" : "path", line: 1 };
    }
  }
}
