import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { writeFile, writeJson } from "../corpora/write-file.ts";
import type { Shell } from "../projects/shell.ts";
import { withScratch } from "../tools/with-scratch.ts";
import { openCodeBase } from "./code-base.ts";
import { seededEdits } from "./seeding.ts";

describe("seeded edits", () => {
  const texts = new Map([
    ["src/Card.vue", '<script setup lang="ts">\ndefineProps<{ title: string; wide?: boolean }>();\n</script>\n'],
    [
      "src/App.vue",
      `<script setup lang="ts">
const label = shout("a");
</script>
<template>
  <div><Card :title="label" :wide="true" /></div>
  <div><Card :title="label" :wide="true" /></div>
</template>
`,
    ],
    ["src/shout.ts", "export function shout(text: string) {\n  return text;\n}\n"],
  ]);
  const all = seededEdits(texts, "1", 1000);

  it("are half meant to break, and of different kinds", () => {
    const some = seededEdits(texts, "1", 12);
    expect(some.filter(({ meantToBreak }) => meantToBreak)).toHaveLength(6);
    expect(new Set(some.map(({ kind }) => kind)).size).toBe(12);
  });

  it("replace a text that the file holds once, and move no line", () => {
    for (const { file, edit, edited } of all) {
      const text = texts.get(file) ?? "";
      expect(text.split(edit.old)).toHaveLength(2);
      expect(text.split(edit.old).join(edit.new)).toBe(edited);
      expect(edited.split("\n")).toHaveLength(text.split("\n").length);
    }
  });

  it.each([
    ["wrong prop type", '<Card :title="[[0]]" :wide'],
    ["missing required prop", '<Card  :wide="true" />'],
    ["omitted optional prop", '<Card :title="label"  />'],
    ["misspelt name in a template", ':title="labelSeeded"'],
    ["new required parameter", "shout(_seeded: symbol, text: string)"],
  ])("include a %s", (wanted, text) => {
    expect(all.some(({ kind, edited }) => kind === wanted && edited.includes(text))).toBe(true);
  });
});

it("keeps the checker's answers but not its crashes, and restores the file after both", () =>
  withScratch(async (dir) => {
    const root = path.join(dir, "shop");
    const file = path.join(root, "A.vue");
    writeJson(path.join(root, "package.json"), { dependencies: { vue: "3" } });
    writeJson(path.join(root, "tsconfig.json"), {});
    writeJson(path.join(root, "node_modules/vue-tsc/package.json"), { version: "3.0.0" });
    writeFile(file, "before");
    const outputs = ["Out of memory", "A.vue(1,1): error TS1: No."];
    const seen: string[] = [];
    const shell: Shell = (command) => {
      if (command.startsWith("git")) return { passed: true, output: "" };
      seen.push(fs.readFileSync(file, "utf8"));
      return { passed: false, output: outputs.shift() ?? "" };
    };
    const ask = () => openCodeBase(root, dir, shell).errorsWith(new Map([["A.vue", "after"]]));
    await expect(ask()).rejects.toThrow("names no error");
    expect([...(await ask()), ...(await ask())].map(({ code }) => code)).toEqual([1, 1]);
    expect([...seen, fs.readFileSync(file, "utf8")]).toEqual(["after", "after", "before"]);
  }));
