// What a file's name says about who reads it.

import { isInTestFolder } from "@rie/files";
import { traitsOf } from "@rie/indexer";
import { baseNameOf } from "@rie/model";

/** What a test runner reads, or the bundler or compiler that it runs the code with. */
export function isRunnerConfig(file: string): boolean {
  const name = baseNameOf(file);
  return (
    /^(?:vite|vitest|jest|karma|playwright|cypress|ava|wdio|web-test-runner|babel|craco)\b.*\b(?:config|conf|workspace|projects|preset|shared|base)\b/.test(
      name,
    ) ||
    /^(?:\.mocharc|\.babelrc|\.taprc|jest.*\.json$|(?:package|jasmine|deno)\.json$|bunfig\.toml$)/.test(name) ||
    /^(?:\.?pytest\.(?:ini|toml)|tox\.ini|setup\.cfg|pyproject\.toml)$/.test(name)
  );
}

/** Whether a tool reads a file for all tests, even if some code imports it too. */
export function isSetUp(file: string): boolean {
  return (
    isRunnerConfig(file) ||
    /(?:^|\/)(?:__mocks__\/|[jt]sconfig[^/]*\.json$)/.test(file) ||
    traitsOf(file).setUpFiles?.test(file) === true
  );
}

/** Whether a runner loads it for the tests in its folder and below. */
export function isFixtureFile(file: string): boolean {
  return baseNameOf(file) === traitsOf(file).testFixtureFile;
}

const notice = /(?:^|\/)(?:readme|licen[cs]e|copying|notice|authors|changelog|changes|history|contributing)\b[^/]*$/i;
const markup = /\.(?:md|markdown|rst|adoc)$/i;
const inManual = /(?:^|\/)docs?\/.*\.(?:txt|mdx|png|jpe?g|gif|svg|webp|pdf)$/i;
const contentFolder = /(?:^|\/)(?:src|app|content|templates?|resources|\w*snapshots\w*)\//;

/** Whether a file is written for people. Among sources or tests, Markdown may as well be content or a fixture. */
export function isProse(file: string): boolean {
  if (isInTestFolder(file.slice(0, file.lastIndexOf("/") + 1))) return false;
  if (notice.test(file) && (markup.test(file) || /(?:^|\/)[^./]+(?:\.txt)?$/.test(file))) return true;
  return (markup.test(file) || inManual.test(file)) && !contentFolder.test(file);
}
