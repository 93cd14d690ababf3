import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { project } from "../../../../../fixtures/project.ts";
import { tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";

const shop = {
  "package.json": { name: "shop", main: "src/index.ts" },
  "src/index.ts": `export * from "./price"; export * from "./cart"; export * from "./mail"; export * from "./sms";`,
  "src/price.ts": `export function round(n: number) {
  return n;
}
export function tax(n: number) {
  return n;
}`,
  "src/cart.ts": `import { round } from "./price";\nexport class Cart {\n  total() { return round(1); }\n  clear() {}\n}`,
  "src/mail.ts":
    "export interface Channel { send(): void }\nexport function notify(channel: Channel) { channel.send(); }",
  "src/sms.ts": `import type { Channel } from "./mail";\nexport class Sms implements Channel { send() {} }`,
  "test/round.test.ts": `import { round } from "../src/index";\nround(1);`,
  "test/cart.test.ts": `import { Cart } from "../src/index";\nnew Cart().total();`,
  "test/clear.test.ts": `import { Cart } from "../src/index";\nnew Cart().clear();`,
  "test/tax.test.ts": `import { tax } from "../src/index";\ntax(1);`,
  "test/notify.js": `import { notify } from "../src/index";\nit("notifies", () => notify(null));`,
  "test/support.ts": `import { round } from "../src/index";\nexport const rounded = () => round(2);`,
};

const filesOf = (tests?: { file: string }[]) => tests?.map(({ file }) => file);

describe("without a change", () => {
  test("tests are picked by symbol and not by barrel, nearest first, each with its chain", async () => {
    const repository = await project(shop);
    const impact = await repository.call("analyze_impact", { target: "round" });
    expect(impact.confirmed?.toSorted()).toEqual([
      "src/cart.ts",
      "test/cart.test.ts",
      "test/round.test.ts",
      "test/support.ts",
    ]);
    expect(impact.tests).toMatchObject([
      { file: "test/round.test.ts", reason: "line 2 → round" },
      { file: "test/cart.test.ts", reason: "line 2 → Cart.total → round" },
    ]);
    expect(impact.public_exports).toEqual(["src/price.ts#round", "src/cart.ts#Cart.total"]);
    expect(impact.notes.join()).toContain("Static analysis does not see");
    const file = await repository.call("analyze_impact", { target: "src/price.ts" });
    expect(filesOf(file.tests)).toEqual(["test/round.test.ts", "test/tax.test.ts", "test/cart.test.ts"]);
  });

  test("an interface reaches its implementers, and an implementation only possibly the interface's callers", async () => {
    const repository = await project(shop);
    expect((await repository.call("analyze_impact", { target: "Channel" })).confirmed).toContain("src/sms.ts");
    const impact = await repository.call("analyze_impact", { target: "Sms.send" });
    expect(impact).toMatchObject({ confirmed: [], tests: [{ file: "test/notify.js", resolution: "ambiguous" }] });
    expect(impact.possible).toEqual(["src/mail.ts", "test/notify.js"]);
  });

  test("code that runs at load, or that only a library calls, is followed too", async () => {
    const repository = await project({
      "core.ts": "export function atLoad() { return 1; }\nexport function inRender() {}",
      "eager.ts": `import { atLoad } from "./core"; export const value = atLoad(); export const other = 2;`,
      "view.ts": `import { Component } from "ui"; import { inRender } from "./core";\nexport class View extends Component { render() { inRender(); } }`,
      "eager.test.ts": `import { other } from "./eager"; other;`,
      "view.test.ts": `import { View } from "./view"; new View();`,
    });
    expect(filesOf((await repository.call("analyze_impact", { target: "atLoad" })).tests)).toEqual(["eager.test.ts"]);
    expect(filesOf((await repository.call("analyze_impact", { target: "inRender" })).tests)).toEqual(["view.test.ts"]);
  });
});

describe("with a change", () => {
  const files = {
    "lib.ts":
      "export const list = [1], spare = 2;\nconst hidden = 1;\nexport { hidden as shown };\nexport default function main() {}",
    "barrel.ts": `export * from "./lib";`,
    "near.ts": `import { list } from "./barrel";\nexport const copy = list;`,
    "far.ts": `import { copy } from "./near";\ncopy.map((item) => item);`,
    "other.ts": `import main, { spare, shown } from "./lib";\nconst old: string = spare + shown; main();`,
    "script.js": `import { list } from "./lib"; list;`,
  };

  test("confirmed is the files that stop compiling, also at second hand, and nothing is written", async () => {
    const repository = await project(files);
    const impact = await repository.call("analyze_impact", { target: "list", change: "remove_export" });
    expect(impact.errors?.map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual([
      "far.ts:2 7006",
      "near.ts:1 2305",
    ]);
    expect(impact).toMatchObject({ confirmed: ["far.ts", "near.ts"], possible: ["script.js"] });
    expect(fs.readFileSync(path.join(repository.root, "lib.ts"), "utf8")).toBe(files["lib.ts"]);
    for (const target of ["hidden", "main", "spare"]) {
      const { errors } = await repository.call("analyze_impact", { target, change: "remove_export" });
      expect(
        errors?.map(({ file, line }) => `${file}:${line}`),
        target,
      ).toEqual(["other.ts:1"]);
    }
  });

  test("a symbol, a member or a file can be deleted", async () => {
    const repository = await project({ ...files, "c.ts": "export class C { m() {} }\nnew C().m();" });
    const broken = async (target: string) =>
      (await repository.call("analyze_impact", { target, change: "delete" })).confirmed?.toSorted();
    expect(await broken("spare")).toEqual(["other.ts"]);
    expect(await broken("C.m")).toEqual(["c.ts"]);
    expect(await broken("near.ts")).toEqual(["far.ts"]);
    expect(await broken("barrel.ts")).toEqual(["far.ts", "near.ts"]);
    await expect(repository.call("analyze_impact", { target: "C.m", change: "remove_export" })).rejects.toThrow(
      "not an export",
    );
  });

  test("each project is checked under its own options", async () => {
    const user = `import { list } from "../lib";\nlist.map((item) => item);`;
    const repository = await project({
      "lib.ts": "export const list = [1];",
      "strict/a.ts": user,
      "loose/a.ts": user,
      "loose/tsconfig.json": tsconfig({ strict: false }),
    });
    const { errors } = await repository.call("analyze_impact", { target: "list", change: "remove_export" });
    expect(errors?.map(({ file, code }) => `${file} ${code}`).sort()).toEqual([
      "loose/a.ts 2459",
      "strict/a.ts 2459",
      "strict/a.ts 7006",
    ]);
  });
});

describe("since a git ref", () => {
  async function committed() {
    const repository = await project({ ...shop, "src/naïve name.ts": "export const a = 1;\n" });
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], { cwd: repository.root });
    git("init", "-q", "-b", "main");
    git("add", ".");
    git("commit", "-qm", "Start");
    const tests = async () => filesOf((await repository.call("analyze_impact", { since: "main" })).tests);
    return {
      repository,
      git,
      tests,
      write: (file: string, text: string) => writeFiles(repository.root, { [file]: text }),
    };
  }

  test("only the changed symbols count", async () => {
    const { repository, git, tests, write } = await committed();
    expect(await tests()).toEqual([]);
    write("src/naïve name.ts", "export const a = 1;\n// A comment.");
    write("src/price.ts", `// A comment.\n${shop["src/price.ts"].replace(/n;\n}$/, "n * 2;\n}")}`);
    expect(await tests()).toEqual(["test/tax.test.ts"]);
    git("checkout", "-qb", "topic");
    git("commit", "-qam", "Tax");
    write("test/new.test.ts", "export {};");
    expect(await tests()).toEqual(["test/new.test.ts", "test/tax.test.ts"]);
    write("data.yaml", "a: 1");
    expect(await tests()).toHaveLength(6);
    expect((await repository.call("analyze_impact", { since: "main" })).notes[0]).toContain("data.yaml");
  });

  test("a removed export, member or file affects those who still use it", async () => {
    const { repository, git, tests, write } = await committed();
    write("src/price.ts", "export function round(n: number) {\n  return n;\n}\n");
    expect(await tests()).toContain("test/tax.test.ts");
    git("checkout", "--", ".");
    write("src/cart.ts", shop["src/cart.ts"].replace("  clear() {}\n", ""));
    expect(await tests()).toContain("test/clear.test.ts");
    git("checkout", "--", ".");
    fs.rmSync(path.join(repository.root, "src/cart.ts"));
    expect(await tests()).toEqual(expect.arrayContaining(["test/cart.test.ts", "test/clear.test.ts"]));
  });

  test("a bad ref, no repository and no git each get a clear error", async () => {
    const { repository } = await committed();
    await expect(repository.call("analyze_impact", { since: "nope" })).rejects.toThrow('Git knows no commit "nope"');
    await expect(repository.call("analyze_impact", { since: "--output=x" })).rejects.toThrow("starts with a dash");
    await expect((await project(shop)).call("analyze_impact", { since: "main" })).rejects.toThrow(
      "not in a git repository",
    );
    vi.stubEnv("PATH", "");
    const withoutGit = repository.call("analyze_impact", { since: "main" }).finally(() => vi.unstubAllEnvs());
    await expect(withoutGit).rejects.toThrow("Git is not installed");
  });
});
