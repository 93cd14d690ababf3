import { expect, test, vi } from "vitest";
import { samples } from "../../../../fixtures/languages.ts";
import { isTreeSitterFile } from "../languages.ts";
import { python } from "../python/language.ts";
import { parseFile } from "./parse-file.ts";
import { parseFiles } from "./parse-files.ts";
import { ParseThread } from "./parse-thread.ts";

const texts = new Map([
  ...samples.map(([, { files }]) => Object.entries(files).find(([file]) => isTreeSitterFile(file)) as [string, string]),
  ["broken.py", "# é😀\ndef f(:\n"],
  ["last.kt", "annotation class A\nclass B { fun c() {} }\n"],
]);
const files = [...texts.keys()];
const oneByOne = () => Promise.all(files.map((file) => parseFile(file, texts.get(file) ?? "")));

async function startThread(home: string) {
  const thread = new ParseThread(new URL(`../../../${home}/dist/parse-worker.js`, import.meta.url));
  await thread.parse({ grammar: python.grammar, text: "" });
  return thread;
}

async function parseAll(thread: ParseThread, afterEach = () => {}) {
  const all = [];
  for await (const { parsed } of parseFiles(files, (file) => texts.get(file) ?? "", thread)) {
    all.push(parsed);
    afterEach();
  }
  return all;
}

test.each(["languages", "cli"])(
  "the thread in the build of %s changes no result, and ends with the work",
  async (home) => {
    const thread = await startThread(home);
    const parse = vi.spyOn(thread, "parse");
    expect(await parseAll(thread)).toEqual(await oneByOne());
    expect(parse.mock.settledResults.filter(({ value }) => value)).toHaveLength(files.length - 1);
    await vi.waitFor(() => expect(thread.isReady).toBe(false), 30_000);
  },
);

test("a thread that cannot start, or ends early, leaves the work to the caller", async () => {
  expect(await parseAll(await startThread("nowhere"))).toEqual(await oneByOne());
  const ending = await startThread("languages");
  expect(await parseAll(ending, () => ending.stop())).toEqual(await oneByOne());
});
