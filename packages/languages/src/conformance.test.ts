// What every language whose names RIE resolves must do. Each gives a sample in fixtures/conformance.
// Those that match by name are tested in tags/.

import fs from "node:fs";
import path from "node:path";
import { traitsOf } from "@rie/indexer";
import { LineMap, type Reference } from "@rie/model";
import { describe, expect, test, vi } from "vitest";
import { samples } from "../../../fixtures/languages.ts";
import { open } from "../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../fixtures/repository.ts";
import { storedIn } from "../../../fixtures/stored.ts";
import { openRepository } from "../../engine/src/index.ts";
import { isTreeSitterFile, treeSitterLanguages } from "./languages.ts";
import { parseFile } from "./syntax/parse-file.ts";
import { symbolsOf } from "./syntax/symbols.ts";

vi.mock("../../typescript/src/compiler/start-compiler.ts", () => ({
  startCompiler: () => Promise.reject(new Error("The compiler was started.")),
}));

test("every such language has a sample", () => {
  const resolved = treeSitterLanguages.filter(({ traits }) => !traits.matchesByName);
  expect(samples.map(([language]) => language).sort()).toEqual(resolved.map(({ name }) => name).sort());
});

function answerOf(file: string, uses: readonly Reference[]): string {
  const targets = uses.flatMap(({ target: to }) => (to ? [to.file === file ? to.key : `${to.file}#${to.key}`] : []));
  const names = [...new Set(targets)].sort().join(" ");
  const resolutions = [...new Set(uses.map(({ resolution }) => resolution))].join();
  if (resolutions === "resolved") return names;
  return resolutions === "ambiguous" ? `maybe ${names}` : resolutions;
}

describe.each(samples)("%s", (language, sample) => {
  const { files, subject, symbols } = sample;
  const [home = "", key = ""] = subject.symbol.split("#");
  const sources = Object.keys(files).filter((file) => isTreeSitterFile(file) && !sample.notSource.includes(file));

  test.each(["\n", "\r\n"])("calls are linked as the comments say, with %j ending lines", async (end) => {
    const texts = Object.entries(files).map(([file, text]) => [file, text.replaceAll("\n", end)]);
    const root = createRepository(Object.fromEntries(texts));
    await (await open(root)).call("reindex");
    const stored = storedIn(`${root}/.rie`);
    const [stated, found]: [string[], string[]] = [[], []];
    for (const file of sources) {
      for (const [index, text] of (files[file] ?? "").split("\n").entries()) {
        const comment = /(?:#|\/\/) (\S+ => .*)/.exec(text)?.[1];
        for (const [, name, answer = ""] of comment?.matchAll(/([^\s;]+) => ([^;]+)/g) ?? []) {
          const calls = stored[file]?.uses.filter(
            (use) =>
              use.line === index + 1 &&
              use.name === name &&
              /^(?:call|new)$/.test(use.kind) &&
              use.detail !== "constructor",
          );
          stated.push(`${file}:${index + 1} ${name} => ${answer.trim()}`);
          found.push(`${file}:${index + 1} ${name} => ${answerOf(file, calls ?? [])}`);
        }
      }
    }
    expect(found).toEqual(stated);
    expect([stated.length > 10, stated.some((line) => line.includes("=> maybe"))]).toEqual([true, true]);
  });

  test("a file's syntax is known without an index", async () => {
    const text = files[symbols.file] ?? "";
    const parsed = await parseFile(symbols.file, text);
    const list = symbolsOf(parsed?.outline as never, new LineMap(text)).map(
      ({ key, kind, spans, exportedAs }) => `${key} ${kind} ${spans[0]?.join("-")}${exportedAs[0] ? " exported" : ""}`,
    );
    expect(list).toEqual(symbols.list);
    expect(parsed?.errors).toEqual([]);
    expect(parsed?.comments.length).toBeGreaterThan(0);
    const { doc } =
      (await parseFile(home, files[home] ?? ""))?.outline.declarations.find((one) => one.key === key) ?? {};
    expect(doc && files[home]?.slice(doc.start, doc.end)).toContain(subject.doc);
    expect((await parseFile(symbols.file, `${text}\n) ] (`))?.errors.length).toBeGreaterThan(0);
  });

  test("every reading operation answers, and no compiler starts", async () => {
    const repository = await open(createRepository(files));
    const [callerFile = ""] = subject.caller.split("#");
    const name = key.replace(/.*\./, "");
    const symbolsIn = (list?: readonly { symbol: string }[]) => list?.map(({ symbol }) => symbol);
    const symbol = subject.symbol;

    expect(await repository.call("dependency_graph")).toMatchObject({ files: [...sources].sort(), unresolved: [] });
    const found = await repository.call("find_module", { name, language: language as never });
    expect(symbolsIn(found.symbols)).toContain(symbol);
    expect((await repository.call("find_module", { name, language: "typescript" })).symbols).toBeUndefined();
    expect(symbolsIn((await repository.call("find_module", { name: key, from_file: home })).symbols)).toEqual([symbol]);
    const related = await repository.call("find_related_files", { file: home, depth: 0 });
    expect(related.imported_by?.map(({ file }) => file)).toContain(callerFile);
    expect((await repository.call("dependency_path", { from: callerFile, to: home })).found).toBe(true);
    const { references } = await repository.call("find_symbol_references", { symbol, kind: "call" });
    expect(references?.map(({ within }) => within)).toContain(subject.caller);
    expect(symbolsIn((await repository.call("trace_callers", { symbol })).callers)).toContain(subject.caller);
    expect(symbolsIn((await repository.call("trace_callees", { symbol: subject.caller })).callees)).toContain(symbol);
    for (const [base, below] of Object.entries(sample.implementations))
      expect(symbolsIn((await repository.call("find_implementations", { symbol: base })).implementations)).toEqual(
        below,
      );
    const impact = await repository.call("analyze_impact", { target: symbol });
    expect(impact.confirmed).toContain(callerFile);
    expect(impact.tests?.map(({ file }) => file)).toContain(subject.test);
    expect(await repository.call("analyze_impact", { target: symbol, change: "delete" })).toMatchObject({
      errors: expect.arrayContaining([expect.objectContaining({ code: expect.stringMatching(/^dangling-/) })]),
    });
    const unused = await repository.call("find_unused");
    expect({ symbols: symbolsIn(unused.symbols), files: unused.files }).toEqual(sample.unused);
    const { is, ...place } = sample.type;
    expect((await repository.call("type_of", place)).type).toBe(is);
    expect(await repository.call("doctor")).toMatchObject({ files: sources.length, syntax_errors: [] });

    const hasLoop = async (all_languages: boolean) =>
      (await repository.call("find_circular_dependencies", { all_languages, full: true })).groups?.some((group) =>
        sample.loop.every((file) => group.files.includes(file)),
      );
    expect([await hasLoop(false), await hasLoop(true)]).toEqual([traitsOf(home).hasLoadOrder === true, true]);
  });

  test("a comment redoes its own file only", async () => {
    const root = createRepository(files);
    const repository = await open(root);
    await repository.call("update_index");
    writeFiles(root, { [home]: `${language === "python" ? "#" : "//"} Moves every line.\n${files[home]}` });
    expect(await repository.call("update_index")).toMatchObject({ redone: 1 });
  });

  test("after any changes, a refreshed index equals a fresh one", async () => {
    let seed = 8;
    const below = (limit: number): number => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const root = createRepository(files);
    const names = Object.keys(files).filter((file) => !sample.notSource.includes(file));
    const indexed = async (stateDir: string) => {
      const repository = await openRepository(root, { stateDir });
      await repository.call("update_index").finally(() => repository.close());
      return storedIn(stateDir);
    };
    const server = await open(root);
    for (let step = 0; step < 16; step++) {
      const file = names[below(names.length)] as string;
      const lines = (files[file] ?? "").split("\n");
      const [line, words] = [below(lines.length), files[file]?.match(/\w+/g) ?? [""]];
      const change = below(5);
      if (change === 0) lines.splice(line, 1);
      if (change === 1) lines.splice(line, 0, lines[below(lines.length)] as string);
      if (change === 2) lines[line] = lines[line]?.replace(/\w+(?=\W*$)/, words[below(words.length)] as string) ?? "";
      if (change === 3) fs.rmSync(path.join(root, file), { force: true });
      else writeFiles(root, { [file]: lines.join("\n") });
      // A server has the outlines in memory, and a command loads them.
      if (step % 2 === 0) await server.call("update_index");
      expect(await indexed(`${root}/.rie`), `step ${step}`).toEqual(await indexed(`${root}/../fresh-${step}`));
    }
  });
});
