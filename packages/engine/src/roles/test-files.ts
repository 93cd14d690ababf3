import type { Index } from "@rie/indexer";
import { isParsedFile } from "@rie/languages";
import { isDeclarationFile, type SymbolFact } from "@rie/model";

const testName = /(?:[.\-_](?:test|spec|cy|test-d|spec-d|tst)|\.(?:e2e|tests|specs))\.[cm]?[jt]sx?$/;
const testPlace = /(?:^|\/)(?:(?:__tests__|tests?|specs?|e2e|cypress)[/.]|test[-_][^/]*$)|[a-z]Spec\.[^/]+$/;
const testCall = /^(?:await |void )?(?:Deno\.|QUnit\.)?(?:test|it|describe|suite|Scenario)(?:\.\w+)*\s*[(`]/m;
const assertionLibrary = /^(?:node:(?:test|assert)|tape?|ava|uvu)$/;

/** By its name, or by declaring tests. Helpers in a test folder are not tests. */
export function isTestFile(index: Index, file: string): boolean {
  if (isParsedFile(file)) return index.roleOf(file) === "test";
  if (isDeclarationFile(file)) return false;
  if (testName.test(file)) return true;
  const { graph, store } = index;
  const isAlone = graph.importersOf(file).length === 0;
  // A runner's config can choose any name.
  if (isAlone && testCall.test(store.files.text(file) ?? "")) return true;
  if (!testPlace.test(file)) return false;
  const asserts = graph
    .importsOf(file)
    .some(({ target }) => target.kind === "package" && assertionLibrary.test(target.name));
  return (
    (isAlone && asserts) ||
    index
      .referencesBy(file, undefined)
      .some(({ kind, name }) => kind === "call" && /^(?:test|it|describe|suite)$/.test(name))
  );
}

/** Of a script, which need not exist. */
export function hasTestName(file: string): boolean {
  return testName.test(file);
}

/** Whether a file is a test or serves tests, by where it lies. */
export function isInTestFolder(file: string): boolean {
  return /(?:^|\/)_*(?:tests?|specs?|e2e|cypress|fixtures?|testdata|testing|test[-_]\w+|\w+[-_]tests)_*[/.]/.test(file);
}

const rustTest = /#\[(?:\w+::)*\w*test(?:_case)?\b/;

/** Rust keeps unit tests beside their code, in files that are no test files. */
export function isInlineTest(index: Index, { file, kind, modifiers }: SymbolFact): boolean {
  return kind === "function" && modifiers.includes("test") && !isTestFile(index, file);
}

/** Whether a runner finds tests in a file: a test file, or a source with Rust's or Vitest's inline tests. */
export function holdsTests(index: Index, file: string): boolean {
  if (isTestFile(index, file)) return true;
  const inline = file.endsWith(".rs") ? rustTest : /^if \(import\.meta\.vitest\b/m;
  return inline.test(index.store.files.text(file) ?? "");
}
