// transformers.js is optional and 475 MB, so a stand-in takes its place here. The benchmarks run the real one.
import { execFile } from "node:child_process";
import fs from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { createRepository, writeFiles } from "../../../../fixtures/repository.ts";
import { bin } from "../../../../fixtures/run.ts";

const standIn = `
const fs = require("node:fs");
const topics = [/dog|canine/, /ship|vessel/, /./];
exports.pipeline = async (task, model, { local_files_only }) => {
  const log = (line) => fs.appendFileSync(__dirname + "/log", line + "\\n");
  if (!local_files_only) log("download");
  if (!fs.existsSync(model)) throw new Error("fetch failed");
  const extract = async (texts) => {
    texts.forEach(log);
    return { tolist: () => texts.map((text) => topics.map((_, at) => Number(at === topics.findIndex((topic) => topic.test(text))))) };
  };
  return Object.assign(extract, { dispose: async () => {} });
};`;

const source = (name: string): string =>
  `export function ${name}(speed: number, route: string) { return route.repeat(speed); }`;

test("embeddings find by meaning and are cached by content; without package or model, keywords answer and say so", async () => {
  const root = createRepository({
    "dog.ts": source("walkDog"),
    "ship.ts": source("steerShip"),
    "model/onnx/model.onnx": "",
  });
  const modules = createRepository({ "@huggingface/transformers/index.js": standIn });
  const search = async (NODE_PATH: string, ...words: string[]) => {
    const options = { cwd: root, env: { ...process.env, NODE_PATH } };
    return JSON.parse(
      (await promisify(execFile)(process.execPath, [bin, "search", "--json", "--root", root, ...words], options))
        .stdout,
    );
  };
  const embedded = (): string[] =>
    fs
      .readFileSync(`${modules}/@huggingface/transformers/log`, "utf8")
      .split("\n")
      .filter((text) => text.includes("route"));

  expect(await search("", "dog", "--embeddings")).toMatchObject({
    results: [{ symbol: "dog.ts#walkDog" }, {}],
    notes: ["Only keywords are used: @huggingface/transformers is not installed. Install it beside RIE."],
  });
  // A config may have come with a clone, so only the user starts a download.
  writeFiles(root, { "rie.config.json": { embeddings: true } });
  expect((await search(modules, "dog")).notes).toEqual([expect.stringContaining("Run `rie index --embeddings` once")]);
  expect(fs.existsSync(`${modules}/@huggingface/transformers/log`)).toBe(false);
  expect((await search(modules, "dog", "--embeddings")).notes).toEqual([
    expect.stringContaining("cannot be loaded (fetch failed)"),
  ]);
  expect(fs.readFileSync(`${modules}/@huggingface/transformers/log`, "utf8")).toBe("download\n");

  writeFiles(root, { "rie.config.json": { embeddings: "model" } });
  expect((await search(modules, "vessel")).results).toMatchObject([{ symbol: "ship.ts#steerShip" }]);
  expect(embedded()).toHaveLength(2);

  fs.rmSync(`${root}/.rie/index-v2.db`);
  writeFiles(root, { "ship.ts": source("moorShip") });
  expect((await search(modules, "canine")).results).toMatchObject([{ symbol: "dog.ts#walkDog" }]);
  expect(embedded().slice(2)).toEqual([expect.stringContaining("moor ship")]);
});
