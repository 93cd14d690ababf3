import { execFileSync } from "node:child_process";
import v8 from "node:v8";
import { setEnvironmentData } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { compileGrammar, tiering } from "./compile-grammar.ts";

test("V8 still has the flags, and has them on by default", () => {
  const options = execFileSync(process.execPath, ["--v8-options"], { encoding: "utf8" });
  for (const flag of tiering) expect(options).toContain(`default: --${flag}\n`);
});

test("only the command's own process has its flags changed", () => {
  const emptyModule = Buffer.from("\0asm\x01\0\0\0");
  const setFlags = vi.spyOn(v8, "setFlagsFromString");
  onTestFinished(() => {
    setFlags.mockRestore();
    setEnvironmentData("rie:owns-process", undefined);
  });
  compileGrammar(emptyModule);
  expect(setFlags).not.toHaveBeenCalled();
  setEnvironmentData("rie:owns-process", true);
  compileGrammar(emptyModule);
  expect(setFlags).toHaveBeenCalledTimes(2 * tiering.length);
});
