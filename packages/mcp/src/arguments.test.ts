import { operations } from "@rie/engine";
import { expect, test } from "vitest";
import { normalizeArguments } from "./arguments.ts";

const normalized = (name: string, input: unknown) =>
  normalizeArguments(input, operations.find((operation) => operation.name === name).inputSchema());

test("every example survives a client that sends JSON text, null for none, and its own argument", () => {
  for (const { name, examples, inputSchema } of operations)
    for (const example of examples) {
      const sent = Object.keys(inputSchema().properties).map((key) => {
        const value = example[key] ?? null;
        return [key, value === null || typeof value === "string" ? value : JSON.stringify(value)];
      });
      expect(normalized(name, { ...Object.fromEntries(sent), wait_for_previous: true }), name).toEqual(example);
    }
});

test("the items of a list are read the same way", () => {
  const edit = { op: "write_file", file: "a.json", code: '{"a":null}' };
  const edits = [JSON.stringify(edit), { ...edit, symbol: null }];
  expect(normalized("edit", { edits, heal: "false", limit: "null" })).toEqual({ edits: [edit, edit], heal: false });
});

test.for(["null", "5", "true", "[1]", '{"a":1}', '"quoted"'])("the text %s stays text", (text) => {
  expect(normalized("pin", { text })).toEqual({ text });
  expect(normalized("read", { target: text, focus: [text] })).toEqual({ target: text, focus: [text] });
});

test("what the schema does not explain stays for the operation to refuse", () => {
  const wrong = { edits: "[{", dryrun: null, limit: "true", heal: "1", constructor: null };
  expect(normalized("edit", wrong)).toEqual(wrong);
});
