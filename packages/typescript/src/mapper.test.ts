import { execFileSync, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { application } from "./components/components.fixture.ts";

test("this Node knows the flag that turns its optimiser off", () => {
  expect(spawnSync(process.execPath, ["--no-opt", "--eval", ""]).status).toBe(0);
});

test.skipIf(process.platform !== "linux")(
  "it starts with the first component, and a dead one is no clean file",
  async () => {
    const app = await application([], { "a.ts": "export const a = 1;" }, { lib: ["es2015"] });
    const mappers = () => {
      const rows = execFileSync("ps", ["-eo", "pid,ppid,args"], { encoding: "utf8" }).split("\n");
      const all = rows.map((row) => row.trim().split(/\s+/));
      const compilers = all.filter((row) => row.includes(app.root)).map(([pid]) => pid);
      return all.filter(([, parent]) => compilers.includes(parent)).map(([pid]) => Number(pid));
    };
    expect(await app.errors()).toEqual([]);
    expect(mappers()).toEqual([]);

    const code = '<script lang="ts">\nconst a: number = 1;\n</script>';
    await app.repository.call("edit", { edits: [{ op: "write_file", file: "A.svelte", code }] });
    await app.errors();
    expect(mappers()).toHaveLength(1);
    process.kill(mappers()[0], "SIGKILL");
    expect(await app.errorsAfter("A.svelte", "number", "string")).toEqual(["A.svelte:2 2322"]);
  },
);
