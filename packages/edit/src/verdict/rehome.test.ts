import { expect, test } from "vitest";
import { markedProject } from "../../../../fixtures/marked.ts";

test("healing follows a symbol that was moved by hand, drops unused imports, and imports from a dependency", async () => {
  const installed = (name: string, types: string) => ({
    [`node_modules/${name}/package.json`]: { name, types: "index.d.ts" },
    [`node_modules/${name}/index.d.ts`]: types,
  });
  const { expectWritten, repository } = await markedProject(
    {
      "old.ts": '«export const rate = 2;\n¦import { rate } from "./new";\n\n»export const twice = rate * 2;\n',
      "new.ts": "«¦export const rate = 2;\n»",
      "index.ts": 'export * from "./old";\n«¦export { rate } from "./new";\n»',
      "both.ts": 'import { «rate, ¦»twice } from "./old";\n«¦import { rate } from "./new";\n»rate + twice;\n',
      "cut.ts":
        '«import { twice } from "./old";¦import { clamp } from "maths";»\n\nexport const cut = «twice¦clamp(1)»;\n',
      "old.py": "«def rate(): ...\n\n\n¦»def other(): ...\n",
      "new.py": "«¦def rate(): ...\n»",
      "user.py": "from «old¦new» import rate\n\nrate()\n",
    },
    { noUnusedLocals: true },
    {
      "package.json": { dependencies: { maths: "1", lists: "1" }, devDependencies: { tool: "1" } },
      ...installed("maths", "export function clamp(n: number): number;\nexport const sum: number;"),
      ...installed("lists", "export const sum: number;"),
      ...installed("tool", "export const build: number;"),
    },
  );
  for (const name of ["sum", "build"]) {
    const edits = [{ op: "write_file", file: "a.ts", code: `export const a = ${name};` } as const];
    expect((await repository.call("edit", { edits })).status, name).toBe("blocked");
  }
  const { healed } = await expectWritten(
    [
      { op: "delete", symbol: "old.ts#rate" },
      { op: "write_file", file: "new.ts", code: "export const rate = 2;\n" },
      { op: "replace", symbol: "cut", code: "export const cut = clamp(1);" },
      { op: "replace_text", file: "old.py", old: "def rate(): ...\n\n\n", new: "" },
      { op: "write_file", file: "new.py", code: "def rate(): ...\n" },
    ],
    true,
  );
  expect(healed.map(({ kind, file }) => `${kind} ${file}`).sort()).toEqual([
    ...["import cut.ts", "import old.ts", "leftover cut.ts"],
    ...["stale_import both.ts", "stale_import index.ts", "stale_import user.py"],
  ]);
});
