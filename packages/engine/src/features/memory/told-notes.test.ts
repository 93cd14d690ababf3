import { expect, onTestFinished, test } from "vitest";
import { createRepository, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";
import { openAgentConnection } from "../../connection.ts";

test("an agent gets a standing note once, and again where it bears. The heartbeat waits for stored text", async () => {
  const root = createRepository({
    "tsconfig.json": tsconfig({ lib: ["es5"] }),
    "package.json": { dependencies: { absent: "1" } },
    "rie.config.json": { heartbeat: 1, colour: true },
    "sum.ts": "export function sum(): number {\n  return 1;\n}\nexport function twice(): void {}\n",
    "main.ts": `import { pad } from "absent";\nimport { sum } from "./sum";\nexport const main = pad(sum());\n`,
    "lost.ts": `import { twice } from "./gone";\ntwice();\n`,
  });
  const connection = await openAgentConnection(root);
  onTestFinished(() => connection.close());
  const kinds = { setting: /colour/, unresolved: /not resolved/, absent: /not installed/, blind: /Static analysis/ };
  const notes = async (name: string, input: object): Promise<string[]> => {
    const { text } = await connection.answer(name as never, input as never);
    return Object.entries(kinds).flatMap(([kind, pattern]) => (pattern.test(text) ? kind : []));
  };
  const replacing = (file: string, old: string) => ({ edits: [{ op: "replace_text", file, old, new: ` ${old}` }] });

  expect(await notes("search", { query: "sum" })).toEqual(["setting", "unresolved", "absent"]);
  expect(await notes("analyze_impact", { target: "sum" })).toEqual(["blind"]);
  for (const [name, input, expected] of [
    ["search", { query: "sum" }, []],
    ["read", { target: "sum" }, []],
    ["analyze_impact", { target: "sum" }, []],
    ["analyze_impact", { target: "main.ts#main" }, Object.keys(kinds)],
    ["find_symbol_references", { symbol: "sum" }, []],
    ["trace_callers", { symbol: "sum" }, []],
    ["find_symbol_references", { symbol: "twice" }, ["unresolved"]],
    ["find_symbol_references", { symbol: "nothing" }, []],
    ["find_symbol_references", { symbol: "pad" }, ["absent"]],
    ["dependency_path", { from: "main.ts", to: "sum.ts" }, []],
    ["dependency_path", { from: "lost.ts", to: "sum.ts" }, ["setting", "unresolved"]],
    ["find_module", { name: "^su", match: "regex" }, []],
    ["find_implementations", { symbol: "sum" }, []],
    ["find_unused", {}, []],
    ["find_routes", {}, ["setting", "unresolved"]],
    ["check", { all: true, limit: 1 }, ["setting", "unresolved"]],
    ["edit", replacing("main.ts", "export"), ["setting", "absent"]],
  ] as const)
    expect(await notes(name, input), JSON.stringify([name, input])).toEqual(expected);

  const code = [..."abcde"].map((name) => `export const ${name} = 1;\n`).join("");
  expect((await connection.answer("edit", { edits: [{ op: "write_file", file: "new.ts", code }] })).text).toMatch(
    /a = 1;\n… 3 lines as sent\n\+export const e/,
  );
  writeFiles(root, { "other.ts": `import "./also-gone";` });
  expect(await notes("search", { query: "sum" })).toEqual(["unresolved"]);
  expect(await notes("status", {})).toEqual(["setting"]);
  expect(await notes("search", { query: "sum" })).toEqual(["unresolved", "absent"]);

  expect(connection.withHeartbeat("Answer")).toBe("Answer");
  await connection.answer("pin", { text: "No any" });
  expect(connection.withHeartbeat("Answer")).toMatch(/RIE memory.*No any.*Recent edits/s);
});
