import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bodyEdit } from "./body-edit.ts";
import { whileEdited } from "./while-edited.ts";

test("the first method without a namesake gains a reference to itself", () => {
  expect(bodyEdit("a.ts", "class A { static x() {} x() {} run() { go(); } }")).toEqual({
    file: "a.ts",
    symbol: "a.ts#A.run",
    edited: "class A { static x() {} x() {} run() {\nvoid this.run; go(); } }",
  });
});

test("a file without a usable function gets no edit", () => {
  expect(bodyEdit("a.ts", "declare function f(): void; function g(g: number) {}")).toBeUndefined();
});

test("the file is restored when the work fails", async () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "rie-bench-test-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const file = path.join(root, "a.ts");
  fs.writeFileSync(file, "before");
  const fail = (): Promise<never> => Promise.reject(new Error(fs.readFileSync(file, "utf8")));
  await expect(whileEdited(root, { file: "a.ts", symbol: "", edited: "during" }, fail)).rejects.toThrow("during");
  expect(fs.readFileSync(file, "utf8")).toBe("before");
});
