import fs from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository } from "../../../../fixtures/repository.ts";
import { commit, git, interrupted, pinsIn } from "../../../engine/src/session/storage/checkouts.fixture.ts";
import { start } from "./processes.fixture.ts";

test("processes that find a released state.db at once move it once", async () => {
  const root = commit(createRepository(interrupted));
  const ends = await Promise.all(["A", "B", "C"].map((text) => start(root, ["pin", text]).ended));
  expect(ends).toMatchObject(Array(3).fill({ code: 0, stderr: "" }));
  git(root, "clean", "-xfd");
  expect((await pinsIn(root)).sort()).toEqual(["A", "B", "C", "In the file", "In the log"]);
});

test("a process that can only read the git directory shares the memory with one that can write there", async () => {
  const root = commit(createRepository({ "a.md": "", "a.py": "" }));
  const server = await open(root);
  await server.call("pin", { text: "Dropped" });
  await server.call("pin", { text: "Outside" });
  // Its counts are written before the folder is shut.
  await server.call("report");
  await new Promise(setImmediate);
  fs.chmodSync(`${root}/.git/rie`, 0o555);
  onTestFinished(() => fs.chmodSync(`${root}/.git/rie`, 0o755));
  // Root may write anywhere, unless it gives up that power.
  const wrapper =
    process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : [];
  expect((await start(root, ["unpin", "1"], { wrapper }).ended).code).toBe(0);
  expect((await start(root, ["edit", "delete_file", "a.md"], { wrapper }).ended).code).toBe(0);
  expect(fs.existsSync(`${root}/.rie/state.db`)).toBe(true);
  fs.chmodSync(`${root}/.git/rie`, 0o755);
  expect(await server.call("status")).toMatchObject({ pins: [{ id: 2, text: "Outside" }] });
  git(root, "clean", "-xfd");
  expect(await server.call("undo")).toMatchObject({ files: ["a.md"] });
});

test("the viewer's page is not written through a link", async () => {
  const outside = createRepository({});
  const root = createRepository({ "a.py": "" }, { "page.html": `${outside}/page.html`, ".rie": outside });
  for (const out of ["page.html", ".rie/page.html"])
    expect((await start(root, ["view", "--out", `${root}/${out}`]).ended).code).toBe(2);
  expect(fs.readdirSync(outside)).toEqual([]);
});
