// What a file's path and text say of its purpose. What loads a source is a `FileRole`, which its backend tells.
import { isTsOrJsFile } from "@rie/model";

/** Whether a runner runs a file for its name alone. The file need not exist. Other languages' runners look inside. */
export function hasTestName(file: string): boolean {
  return (
    /(?:[._-](?:test|spec|cy|test-d|spec-d|tst)|(?<!\.conf(?:ig)?)\.(?:e2e|tests|specs))\.\w+$/.test(file) &&
    isTsOrJsFile(file)
  );
}

const testFolder = /(?:^|\/)(?:__)?(?:tests?|specs?|e2e|mocks?|fixtures?|testdata)(?:__)?\//i;
/** `Shop.Tests/` and `ShopUITests/`, as .NET and Xcode name them. */
const testProject = /\w\.?Tests\//;
const testName = /[._-](?:test|spec|cy)\.\w+$|(?:^|\/)(?:test_[^/]+|conftest\.py)$/;

/** Whether a file in any language is a test or only serves tests, and so is no part of the product. */
export function isTestCode(file: string): boolean {
  return testFolder.test(file) || testProject.test(file) || testName.test(file);
}

/** Whether tests may use a file for where it lies. It takes in `testing/` and `test-utils`, which libraries ship too. */
export function isInTestFolder(file: string): boolean {
  return /(?:^|\/)_*(?:tests?|specs?|e2e|cypress|fixtures?|testdata|testing|test[-_]\w+|\w+[-_]tests)_*[/.]/.test(file);
}

const exampleFolder = /(?:^|\/)(?:__)?(?:examples?|samples?|demos?|bench(?:e|mark)?s?)(?:__)?\//i;

/** Tests, examples and the like, by a guess that suits a ranking: they repeat the product's words, and seldom explain it. */
export function isTestOrExample(file: string): boolean {
  return isTestCode(file) || exampleFolder.test(file) || /[._-](?:stories|bench)\.\w+$|[a-z]Tests?\.\w+$/.test(file);
}

/** Whether a tool wrote a file, or another project. `head` is its first lines. */
export function isGeneratedFile(file: string, head: string): boolean {
  const byName = /(?:^|[/._-])(?:generated|gen|pb2?|vendor(?:ed)?|third[_-]party)[/._]/i.test(file);
  return byName || /@generated|auto-?generated|code generated|do not (?:edit|modify)/i.test(head);
}

/** Nearly all of it stands on very long lines. One long string among ordinary code does not count, nor does prose. */
export function isMinified(file: string, text: string): boolean {
  if (/\.min\.(?:[cm]?js|css)$/i.test(file)) return true;
  if (/\.(?:md|mdx|markdown|txt|rst)$/i.test(file)) return false;
  const lines = text.split(/\r\n?|\n/);
  const long = lines.filter(({ length }) => length > 2000);
  const code = long.map((line) => (isTsOrJsFile(file.toLowerCase()) ? line.replace(/"[^"]*"|'[^']*'/g, "") : line));
  const size = (parts: readonly string[]): number => parts.reduce((sum, { length }) => sum + length, 0);
  return size(long) > text.length * 0.8 && (lines.length <= 3 || size(code) > text.length * 0.3);
}
