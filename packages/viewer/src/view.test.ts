import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { createRepository, tsconfig } from "../../../fixtures/repository.ts";
import { rie } from "../../../fixtures/run.ts";
import { browserPath, openPage } from "./browser.fixture.ts";

// Windows allows none of `"<>` in a name.
const odd = process.platform === "win32" ? "it's &amp;" : `it's "<img src=x>" <!-- <script> -->`;
const oddImport = `import /* </script><script>alert(1)</script> */ ${JSON.stringify(`./${odd}`)};`;

const files = {
  "tsconfig.json": tsconfig(),
  "src/app/main.ts": `import "../core/base";\nimport type { Shape } from "../types/shape";\nimport("../late/page");`,
  "src/core/base.ts": `import { Child } from "./child";\nexport class Base { child() { return new Child(); } }`,
  "src/core/child.ts": `import { Base } from "./base";\nexport class Child extends Base {}`,
  "src/types/shape.ts": "export interface Shape {}",
  "src/late/page.ts": oddImport,
  [`src/late/${odd}.ts`]: "export {};",
  "index.html": "<p>Somebody's page</p>",
};

test("graph prints only the graph, and view replaces only its own file", async () => {
  const root = createRepository({ ...files, "src/gap.ts": `import "./gone";` });
  const json = await rie(root, ["graph", "--format", "json"]);
  expect(JSON.parse(json.stdout)).toMatchObject({ total: 6, files: expect.arrayContaining([`src/late/${odd}.ts`]) });
  expect(json.stderr).toContain("Note: 1 import not resolved");
  const [dot, collapsed, miss, refused] = await Promise.all([
    rie(root, ["graph", "--format", "dot"]),
    rie(root, ["graph", "--format", "json", "--depth", "1"]),
    rie(root, ["graph", "--format", "mermaid", "--scope", "nowhere"]),
    rie(root, ["view", "--out", "index.html"]),
  ]);
  expect(dot.stdout).toMatch(/^digraph imports \{\n.*\n\}\n$/s);
  expect(JSON.parse(collapsed.stdout)).toMatchObject({ nodes: [{ name: "src", files: 7 }], links: [] });
  expect(miss).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("No indexed folder") });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("rie view did not write it") });
  expect(fs.readFileSync(path.join(root, "index.html"), "utf8")).toBe(files["index.html"]);
});

test("the viewer works in a browser, by mouse and by keyboard", { timeout: 120_000 }, async ({ skip }) => {
  if (!browserPath) {
    const note = "The viewer's browser test did not run: put Chromium on PATH, or its path in RIE_TEST_BROWSER.";
    process.stderr.write(`${note}\n`);
    skip(note);
  }
  const root = createRepository(files);
  const written = JSON.parse((await rie(root, ["view", "--json"])).stdout);
  expect(written).toMatchObject({ file: path.join(root, "rie-view.html"), files: 6, cycles: 1, cuts: 1, hazards: 1 });
  const url = pathToFileURL(written.file).href;
  const { page, requests, errors } = await openPage();
  await page.goto(url);

  // A canvas has no elements, so Cytoscape is asked what it has drawn, and where.
  const drawn = () =>
    page.locator("#graph").evaluate((graph) => {
      const { left, top } = graph.getBoundingClientRect();
      return graph._cyreg.cy.elements().map((one) => {
        const { x, y } = one.isNode() ? one.renderedPosition() : one.renderedMidpoint();
        const name = (one.isNode() ? [one] : [one.source(), one.target()]).map(
          (end) => end.data("label").split("   ")[0],
        );
        const look = one.isNode() ? one.style("background-color") : one.style("line-style");
        return { name: name.join(" > "), marks: one.classes(), look, x: left + x, y: top + y };
      });
    });
  const find = async (name) => (await drawn()).find((one) => one.name === name);
  const until = (read) => expect.poll(read, { timeout: 20_000 });
  const names = () => until(async () => (await drawn()).map(({ name }) => name).sort());
  const panel = () => until(() => page.locator("aside").innerText());
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const choose = async (words) => {
    await page.keyboard.insertText(words);
    await press("Enter");
  };

  const overview = ["app/", "app/ > core/", "app/ > late/", "app/ > types/", "core/", "late/", "types/"];
  await names().toEqual(overview);
  expect(await find("app/ > core/")).toMatchObject({ marks: ["runtime"], look: "solid" });
  expect(await find("app/ > late/")).toMatchObject({ marks: ["lazy"], look: "dashed" });
  expect((await find("core/")).marks).toContain("cyclic");
  const erased = await find("app/ > types/");
  await page.mouse.click(erased.x, erased.y);
  await panel().toMatch(/src\/app\/main.ts:2\s+erased\s+import type \{ Shape \}/);
  await page.getByLabel("erased").uncheck();
  await names().toEqual(overview.filter((name) => name !== erased.name));

  const core = await find("core/");
  await page.mouse.dblclick(core.x, core.y);
  await names().toEqual(["base.ts", "base.ts > child.ts", "child.ts", "child.ts > base.ts"]);
  await press("Backspace");
  await names().toContain("app/");
  await press("ArrowRight", "Enter");
  await names().toEqual(["main.ts"]);

  await press("/");
  await choose("it's");
  await panel().toContain(`src/late/${odd}.ts`);
  await page.getByRole("button", { name: "page.ts" }).press("Enter");
  await panel().toContain(oddImport);

  await page.getByRole("link", { name: "Cycles" }).click();
  await panel().toMatch(
    /child.ts:2\s+hazard\s+export class Child extends Base \{\}\s+If src\/core\/base.ts loads first/,
  );
  await panel().toMatch(/base.ts:1\s+runtime\s+import \{ Child \} from ".\/child";\s+cut \w+/);
  expect((await find("base.ts > child.ts")).marks).toContain("cut");
  expect((await find("child.ts")).marks).toContain("hazard");

  await page.getByRole("link", { name: "Path", exact: true }).click();
  await page.getByLabel("From", { exact: true }).focus();
  await choose("main");
  await until(() => page.locator("#From").inputValue()).toBe("src/app/main.ts");
  await press("Tab");
  await choose("child");
  await panel().toMatch(/main.ts:1.*base.ts:1/s);
  await page.getByRole("button", { name: "Swap" }).click();
  await until(() => page.locator(".empty").innerText()).toContain("child.ts does not reach main.ts");

  await page.goBack();
  await names().toContain("src/app/main.ts > src/core/base.ts");
  expect((await find("src/app/main.ts")).look).toBe("rgb(255,255,255)");
  await page.emulateMedia({ colorScheme: "dark" });
  await until(async () => (await find("src/app/main.ts")).look).toBe("rgb(27,33,44)");

  // One file, written over the first page.
  const single = createRepository({ "only.ts": "export {};" });
  expect(await rie(single, ["view", "--out", written.file])).toMatchObject({ code: 0 });
  await page.goto(url);
  await names().toEqual(["only.ts"]);
  expect(await page.locator("aside pre").textContent()).toContain("The Cytoscape Consortium");
  await page.getByRole("link", { name: "Cycles" }).click();
  await panel().toContain("None in 1 file.");

  expect(errors).toEqual([]);
  expect(new Set(requests)).toEqual(new Set([url]));
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-/);
});
