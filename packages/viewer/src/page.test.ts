import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { createRepository } from "../../../fixtures/repository.ts";
import { rie } from "../../../fixtures/run.ts";
import { deepFile, largerApp, manyNames, odd, oddImport } from "./apps.fixture.ts";
import { browsers, type Driver, desktop, drive } from "./browser.fixture.ts";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "rie-view-"));
const file = path.join(folder, "view.html");
const url = pathToFileURL(file).href;
const drivers = new Map<string, Promise<Driver>>();
let written: ReturnType<typeof rie> | undefined;

afterAll(async () => {
  await Promise.allSettled(Array.from(drivers.values(), async (driver) => (await driver).close()));
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const until = <T>(read: () => T) => expect.poll(read, { timeout: 20_000, interval: 20 });

/** All jobs share one page, and one tab in each browser. */
function job(title: string, names: readonly (keyof typeof browsers)[], run: (driver: Driver) => Promise<void>): void {
  test.for(names)(`${title}, in %s`, async (name, { skip }) => {
    const { variable, ...options } = browsers[name];
    if (!options.executablePath) {
      const note = `The viewer was not tested in ${name}: put it on PATH, or its path in ${variable}.`;
      process.stderr.write(`${note}\n`);
      skip(note);
    }
    written ??= rie(createRepository(largerApp), ["view", "--json", "--out", file]);
    if (!drivers.has(name)) drivers.set(name, drive(options as never));
    const [driver, { stdout }] = await Promise.all([drivers.get(name) as Promise<Driver>, written]);
    expect(JSON.parse(stdout)).toMatchObject({ file, files: 45, links: 1, cycles: 3, cuts: 4, hazards: 10 });
    if (driver.page.url().startsWith(url)) await driver.visit("");
    else await driver.page.goto(url);
    await run(driver);
    expect(driver.errors).toEqual([]);
    expect(driver.requests.filter((request) => !/^(?:data|file):/.test(request))).toEqual([]);
  });
}

const both = ["Chromium", "Firefox"] as const;
const one = ["Chromium"] as const;

job("folders open by mouse and by keyboard", both, async ({ page, names, find, text, click, press }) => {
  expect(await find("app/ 1 > core/ 2")).toMatchObject({ marks: ["runtime"], look: "solid" });
  expect(await find("app/ 1 > late/ 2")).toMatchObject({ marks: ["lazy"], look: "dashed" });
  expect((await find("core/ 2")).marks).toContain("cyclic");
  const erased = await find("app/ 1 > types/ 1");
  await page.mouse.click(erased.x, erased.y);
  await until(text).toMatch(/src\/app\/main.ts:2 erased import type \{ Shape \}.* → src\/types\/shape.ts/);
  await press("Escape");
  await click("erased");
  expect(await names()).not.toContain(erased.name);

  const core = await find("core/ 2");
  await page.mouse.click(core.x, core.y, { count: 2 });
  await until(names).toEqual(["base.ts", "base.ts > child.ts", "child.ts", "child.ts > base.ts"]);
  await press("ArrowRight", "Enter");
  expect(await text(".crumbs")).toMatch(/^repo \/ src \/ core \/ \w+.ts$/);
  await press("Backspace", "Backspace");
  expect(await names()).toContain("app/ 1");
  expect(await names()).not.toContain(erased.name);
});

job("a hazard shows its loop and its cut, and Back returns to its place", both, async (driver) => {
  const { page, drawn, text, click, press } = driver;
  await click("Cycles");
  expect(await text()).toMatch(
    /HAZARDS 8 src\/shell\/commands.ts:2 3 alike .* Cut its loop at src\/shell\/help.ts:1\./,
  );
  expect(await text()).not.toContain("commands.ts:3");
  await click("3 more");
  const place = () =>
    page.evaluate(() => [document.querySelector("aside").scrollTop, document.activeElement.textContent]);
  await page.evaluate(() => document.querySelector<HTMLElement>('aside a[href*="line=9"]').focus());
  const before = await place();
  expect(before).toEqual([expect.toSatisfy((top) => top > 100), "src/shell/commands.ts:9"]);
  await press("Enter");
  expect(await text()).toMatch(/^← Back src\/shell\/commands.ts:9 export const other5 = new K6\(\); If /);
  expect(await text()).toMatch(
    /WHAT TO CHANGE src\/shell\/help.ts:1 cut import \{ same1 \}.* Load same1 with await import/,
  );
  expect(await text()).toMatch(/THE LOOP 3 FILES \S+commands.ts:1 .*kinds.ts:1 .*help.ts:1 .* cut here/);
  expect(await text()).not.toMatch(/commands.ts:2|other loops/);
  const marked = (await drawn()).filter(({ marks }) => marks.includes("cut") || marks.includes("hazard"));
  expect(marked.map(({ name }) => name)).toEqual([
    "src/shell/commands.ts",
    "src/shell/help.ts > src/shell/commands.ts",
  ]);
  await page.evaluate(() => history.back());
  await until(place).toEqual(before);
  await press("Enter");
  await click("← Back");
  await until(place).toEqual(before);

  await click("commands.ts:2");
  await click("commands.ts:4");
  expect(await text()).toMatch(/^← Back \S+:4 export const same3.* THE SAME AT OTHER LINES 2 \S+:2 .*:3 /);
  await click("help.ts:1");
  expect(await text()).toMatch(/^← Back What to change .* HAZARDS WHOSE LOOP IT BREAKS 8/);
  await driver.visit("hazard=src/web/a.ts&line=3");
  expect(await text()).toMatch(
    /WHAT TO CHANGE \S+b.ts:1 cut .* 1 more cut is made. CUTS OF ITS OTHER LOOPS 1 \S+c.ts:1 cut/,
  );
});

job("a path answers only what its boxes hold, and its address holds the ticks", both, async (driver) => {
  const { page, cards, text, click, press, type } = driver;
  await click("Path");
  await click("From");
  await type("main");
  await press("Tab");
  await type("child");
  await press("Enter");
  expect(await text()).toMatch(/STEPS 2 \S+main.ts:1.*base.ts:1/);
  await click("Swap");
  expect(await text(".empty")).toContain("src/core/child.ts does not reach src/app/main.ts");
  await page.evaluate(() => history.back());
  await until(cards).toEqual(["src/app/main.ts", "src/core/base.ts", "src/core/child.ts"]);

  await click("To");
  await type("no-such");
  expect([await cards(), await text()]).toEqual([[], "Path between two files"]);
  await press("Tab");
  expect(await text(".empty")).toContain("There is no file “no-such”");
  await click("To");
  await type("shape");
  await press("Tab");
  expect(await cards()).toEqual(["src/app/main.ts", "src/types/shape.ts"]);

  await click("erased");
  await page.reload();
  expect(await text(".empty")).toContain("src/app/main.ts does not reach src/types/shape.ts by what is ticked");
  const inputs = () =>
    [...document.querySelectorAll<HTMLInputElement>("fieldset :checked, .ends input")].map(
      (one) => one.name || one.value,
    );
  expect(await page.evaluate(inputs)).toEqual(["runtime", "lazy", "link", "src/app/main.ts", "src/types/shape.ts"]);
});

job("the selection and the theme survive a reload, and hidden ticks count for nothing", one, async (driver) => {
  const { page, find, text, click, visit } = driver;
  const look = async () => (await find("kinds.ts")).look;
  const scheme = (value: string) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
  await visit("cycle=1&select=src/shell/help.ts");
  const counted = await text();
  expect(counted).toContain("Imports 1 file · Imported by 1 file Counting only runtime imports.");
  await visit("cycle=1&select=src/shell/help.ts&hide=runtime,lazy");
  expect(await text()).toBe(counted);

  await scheme("dark");
  await until(look).toBe("rgb(27,33,44)");
  await click("Light");
  await click("kinds.ts");
  const selected = await text();
  expect(selected).toContain("kinds.ts → help.ts");
  await page.reload();
  expect([await text(), await look()]).toEqual([selected, "rgb(255,255,255)"]);
  expect((await find("kinds.ts > help.ts")).marks).toContain("chosen");
  await scheme("light");
});

job("a file's view has each neighbour on each of its sides, and counts files", both, async (driver) => {
  const { cards, text, click, visit, press } = driver;
  await visit("file=src/state/store.ts");
  expect(await cards()).toEqual(["jobs/ 13", "a/index.ts", "ui/ 14", "store.ts", "a/index.ts", "b/index.ts"]);
  expect(await text()).toMatch(/Imports 2 files · Imported by 28 files .* IMPORTS 2 FILES .* IMPORTED BY 28 FILES/);
  await click("16 more");
  await click("view7.ts");
  expect(await text()).toMatch(/^← Back src\/ui\/view7.ts → store.ts LINES 1 /);

  await press("Escape", "ArrowDown", "ArrowDown", "ArrowDown");
  expect(await text()).toMatch(/^← Back src\/ui\/ Open IMPORTERS OF STORE.TS HERE 14 FILES view1.ts/);
  await press("Enter");
  expect(await cards()).toHaveLength(15);
  expect(await text(".crumbs")).toContain("store.ts / importers in src/ui/");
  expect(await text()).toContain("IMPORTED BY, IN THIS PICTURE 14 FILES");

  await visit("file=src/state/a/index.ts&line=1");
  expect(await text()).not.toContain(manyNames.at(-1));
  await click("All that it imports (16)");
  expect(await text()).toContain(manyNames.join(", "));
});

job("at 390 px nothing is cut off, and cards can be read", both, async ({ page, visit, press, type }) => {
  const measure = () => {
    const { cy } = document.getElementById("graph")._cyreg;
    const { x1, x2 } = cy.nodes().renderedBoundingBox();
    const width = document.documentElement.clientWidth;
    const cutOff = [...document.querySelectorAll("body :is(header, .bar, .ends, aside) *")].filter((one) => {
      const { left, right } = one.getBoundingClientRect();
      const isClipped = !one.matches("input, select") && one.clientWidth > 0 && one.scrollWidth > one.clientWidth + 8;
      return one.checkVisibility() && (left < 0 || right > width || isClipped);
    });
    const slides = document.documentElement.scrollWidth > width || x1 < 0 || x2 > width;
    return { slides, cutOff: cutOff.map((one) => one.outerHTML), isReadable: 13 * cy.zoom() >= 10 };
  };
  const fine = { slides: false, cutOff: [], isReadable: true };
  await page.setViewport({ width: 390, height: 700 });
  await until(() => page.evaluate(measure)).toEqual(fine);
  const views = ["folder=src/ui", `file=${deepFile}`, "file=src/state/store.ts", "cycle=1"];
  for (const view of [...views, `path=${deepFile}&to=src/state/b/index.ts`]) {
    await visit(view);
    expect(await page.evaluate(measure), view).toEqual(fine);
  }
  await press("Escape", "/");
  await type("long");
  expect(await page.evaluate(measure)).toEqual(fine);
  await press("Enter");
  await page.setViewport(desktop);
});

job("search takes a path as tools print it, and names stay text", one, async ({ text, click, press, type }) => {
  const search = async (query: string) => {
    await press("/");
    await type(query);
    await press("Enter");
    return text();
  };
  expect(await search("./src/app/main.ts:2")).toMatch(/^src\/app\/main.ts .* LINE 2 1 \S+ erased import type/);
  expect(await search("child.ts:1:8")).toMatch(/^src\/core\/child.ts .* LINE 1 /);
  expect(await search("C:\\app\\src\\core\\base.ts(2,5)")).toContain(
    "Line 2 starts no hazard, link or import of a source.",
  );
  expect(await search("  at new Base (/app/src/core/base.ts:1:9)")).toContain("import { Child }");
  expect(await search("./src/state")).toMatch(/^src\/state\/ 3 files/);
  expect(await search("it's")).toContain(`src/late/${odd}.ts`);
  await click("page.ts");
  expect(await text()).toContain(oddImport);
  expect(fs.readFileSync(file, "utf8")).toContain(`content="default-src 'none'; script-src 'sha256-`);
});

job("an address that names nothing says so", one, async ({ cards, text, visit }) => {
  const lacks = {
    "file=src/gone.ts": "no file “src/gone.ts”",
    "folder=<b>gone</b>": "no folder “<b>gone</b>”",
    "cycle=4": "no cycle group “4”",
    "hazard=src/core/child.ts&line=1": "no hazard at “src/core/child.ts:1”",
    "cut=src/app/main.ts&to=src/core/base.ts": "no cut from",
    "file=src/state/store.ts&importers=src/core/": "has no importers in “src/core/”",
    nonsense: "“#nonsense” names no view",
  };
  for (const [hash, message] of Object.entries(lacks)) {
    await visit(hash);
    expect([await cards(), await text(".crumbs"), await text()]).toEqual([
      [],
      "repo / Not found",
      expect.stringContaining(message),
    ]);
  }
  await visit("folder=src&select=src/gone/");
  expect(await text()).toContain("The selection “src/gone/” is not in this picture.");
});

job("links and components are drawn", one, async ({ find, names, text, click, visit }) => {
  await visit("file=src/app/main.ts");
  expect((await find("index.html > main.ts")).marks).toEqual(["link"]);
  await click("index.html");
  expect(await text()).toContain("index.html:1 link The page loads the file.");
  await click("link");
  expect(await names()).not.toContain("index.html");
  await visit("file=src/ui/Badge.vue");
  expect(await names()).toEqual(["Badge.vue", "Page.vue", "Page.vue > Badge.vue"]);
});

job("a page of one file replaces the last one", one, async ({ page, names, text, click }) => {
  const root = createRepository({ "only.ts": "export {};", "rie-view.html": fs.readFileSync(file) });
  expect(await rie(root, ["view"])).toMatchObject({ code: 0 });
  await page.goto(pathToFileURL(path.join(root, "rie-view.html")).href);
  expect(await names()).toEqual(["only.ts"]);
  await click("Licences");
  expect(await text()).toContain("The Cytoscape Consortium");
  await click("Cycles");
  expect(await text()).toContain("None in 1 file.");
});
