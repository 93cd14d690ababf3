import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { editCases, encode, layOutCase } from "../../../fixtures/cases.ts";
import { bytesUnder } from "../../../fixtures/edited.ts";
import { openRepository } from "../../engine/src/index.ts";

test("there are 29 cases", () => expect(editCases).toHaveLength(29));

describe.each(["project", "hologram"])("in %s mode", (mode) => {
  test.each(editCases)("$name", async (sample) => {
    const { status, errors, warnings = [], no_warnings = [], files = {}, contains = {}, lacks = {} } = sample.expect;
    const root = layOutCase(sample);
    const expected = bytesUnder(root);
    const repository = await openRepository(root);
    onTestFinished(() => repository.close());
    const result = await repository.call("edit", { ...sample.input, mode } as never);

    expect(status === "refused" ? ["refused", "blocked"] : [status], JSON.stringify(result)).toContain(result.status);
    if (errors) expect(result.errors?.map(({ file, code }) => `${file}:${code}`)).toEqual(errors);
    const kinds: string[] = result.warnings?.map(({ kind }) => kind) ?? [];
    expect(kinds).toEqual(expect.arrayContaining(warnings));
    expect(kinds.filter((kind) => no_warnings.includes(kind))).toEqual([]);
    expect(fs.readdirSync(path.dirname(root))).toEqual(["repo"]);
    const actual = bytesUnder(root);
    for (const [file, parts] of Object.entries(contains))
      for (const part of parts) expect(actual[file]).toContain(part);
    for (const [file, parts] of Object.entries(lacks))
      for (const part of parts) expect(actual[file]).not.toContain(part);
    for (const file of Object.keys({ ...contains, ...lacks })) expected[file] = actual[file] as string;
    for (const [file, text] of Object.entries(files)) {
      if (text === null) delete expected[file];
      else expected[file] = encode(text, sample.encodings?.[file]).toString("latin1");
    }
    expect(actual).toEqual(expected);
  });
});
