import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";
import { type InputOf, renderResult } from "../../index.ts";
import { read as operation } from "./read.operation.ts";

const loader = `import fs from "node:fs";
import { LoadError } from "./errors";

/** Loads modules. */
export class Loader {
  private cache = new Map<string, string>(); // by path

  /** Reads one. */
  load(file: string): string;
  load(
    file: string, // from the root
    fresh?: boolean,
  ): string {
    if (!fresh && this.cache.has(file)) return this.cache.get(file);
    const address = "http://host/*"; /* a
    b */ note(\`// \${address}\`, /\\/*/);
    try {
      return this.parse(fs.readFileSync(file));
    } catch {
      throw new LoadError(file);
      // never
    }
  }

  parse = (bytes: Buffer): string => {
    return bytes.toString();
  };
}
`;

async function reader(files: Parameters<typeof createRepository>[0], links?: Record<string, string>) {
  const root = createRepository(files, links);
  const repository = await open(root);
  const read = (target: string, rest: Partial<InputOf<"read">> = {}) => repository.call("read", { target, ...rest });
  const rows = async (target: string, rest?: Partial<InputOf<"read">>) =>
    (await read(target, rest)).text?.split("\n").filter((row) => !row.startsWith("… Tier"));
  return { root, repository, read, rows };
}

test("each tier keeps the file's line numbers, and none needs the index", async () => {
  const { root, read, rows } = await reader({ "src/loader.ts": loader, "crlf.ts": loader.replaceAll("\n", "\r\n") });
  const written = loader.trimEnd().split("\n");
  expect(await rows("src/loader.ts")).toEqual(written.map((line, n) => `${n + 1}\t${line}`.trimEnd()));
  const light = await rows("src/loader.ts", { level: "light" });
  expect(light?.map((row) => Number.parseInt(row, 10))).toEqual([
    1, 2, 5, 6, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 23, 25, 26, 27, 28,
  ]);
  expect(light).toContain('15\t    const address = "http://host/*";');
  expect(light?.[11]).toMatch(/^16\t +note\(`\/\/ \$\{address\}`, \/\\\/\*\/\);$/);
  expect(light?.join()).not.toMatch(/by path|from the root|never/);

  const medium = [
    "1-2\timports node:fs, ./errors",
    "5-28\texport class Loader",
    "6\t private cache = new Map<string, string>()",
    "9\t load(file: string): string",
    "10-23\t load(file: string, fresh?: boolean): string",
    "14\t  if (!fresh && this.cache.has(file)): return .get()",
    "16\t  note()",
    "17\t  try: return this.parse(), fs.readFileSync()",
    "19\t  catch: throw new LoadError()",
    "25-27\t parse = (bytes: Buffer): string =>",
    "26\t  return bytes.toString()",
  ];
  expect(await rows("src/loader.ts", { level: "medium" })).toEqual(medium);
  expect(await rows("src/loader.ts", { level: "aggressive" })).toEqual(medium.filter((row) => !row.includes("\t  ")));
  expect(await rows("src/loader.ts", { tier: 5 })).toEqual([
    "5-28\tclass Loader",
    "6\t cache",
    "9-23\t load(file, fresh)",
    "25-27\t parse(bytes)",
  ]);
  expect((await read("src/loader.ts", { tier: 6 })).text).toMatch(
    /^5-28\tclass Loader\n6-27\t cache, load, parse\n… Tier 6: names alone\. Read /,
  );
  for (const tier of [1, 2, 3, 4, 5, 6])
    expect(await rows("crlf.ts", { tier })).toEqual(await rows("src/loader.ts", { tier }));

  const focused = await read("src/loader.ts", { tier: 6, focus: ["parse", "laod"] });
  expect(focused.text).toContain(
    "6-23\t cache, load\n25\t  parse = (bytes: Buffer): string => {\n26\t    return bytes",
  );
  expect(focused.notes).toEqual([expect.stringMatching(/"laod".*Similar: Loader\.load/)]);
  expect(await rows("SRC\\Loader.ts:11-12")).toEqual([
    "11\t    file: string, // from the root",
    "12\t    fresh?: boolean,",
  ]);
  expect(await read("src/loader.ts#load")).toMatchObject({ symbol: "src/loader.ts#Loader.load", spans: [[8, 23]] });
  expect(await read("src/loader.ts:26")).toMatchObject({ symbol: "src/loader.ts#Loader.parse" });
  expect(await read("src/loader.ts:20-900")).toMatchObject({ spans: [[20, 28]] });
  expect(fs.readdirSync(root, { recursive: true }).join()).not.toContain("index-");
});

test("names and ends of paths go through the index, and a miss says so", async () => {
  const { root, read, repository } = await reader({
    "tsconfig.json": tsconfig({ lib: ["es5"] }),
    "src/ui/App.vue": "<template />",
    "src/docs/guide.md": "# Guide\n\n## Install\n\nRun it.\n",
    "src/package.json": {},
    "src/ui/package.json": {},
    "src/loader.ts": loader,
    "src/index.ts": `export * from "./loader";\nexport class A { go() {} }\nexport class B { go() {} }`,
  });
  const exact = (await read("src/loader.ts#Loader.load")).text;
  for (const target of [
    "Loader.load",
    "Loader#load",
    "Loader::load",
    "loader.ts#load",
    "loader.ts:12",
    `${root}/src/loader.ts#load`,
  ])
    expect((await read(target)).text, target).toBe(exact);
  expect(await read("src/index.ts#Loader")).toMatchObject({ symbol: "src/loader.ts#Loader" });
  expect(await read("src/index.ts#go")).toMatchObject({ candidates: ["src/index.ts#A.go", "src/index.ts#B.go"] });
  expect(await read("src/loader.ts#laod")).toMatchObject({ similar_names: ["src/loader.ts#Loader.load"] });
  expect(await read("src/loadr.ts:1-2")).toMatchObject({ file_indexed: false, similar_names: ["src/loader.ts"] });
  expect(await read("src/loader.ts:90-99")).toMatchObject({ reason: "src/loader.ts has no line 90: it has 28 lines." });
  expect(await read("src/")).toMatchObject({ reason: expect.stringContaining("is a folder") });
  expect(await read("app.vue:1-1")).toMatchObject({ file: "src/ui/App.vue" });
  expect(await read("package.json")).toMatchObject({ candidates: ["src/package.json", "src/ui/package.json"] });
  const note = await repository.call("memorize", { text: "Dated", target: "docs/guide.md#Install" });
  expect(note).toMatchObject({ target: expect.stringMatching(/^src\/docs\/guide\.md#.*Install$/), code: "unchanged" });
  expect((await read("docs/guide.md#Install")).notes).toContainEqual(expect.stringContaining('"Dated"'));
  await expect(read("src/loader.ts:9-3")).rejects.toThrow("no range");
  await expect(read("src/loader.ts", { level: "light", tier: 5 })).rejects.toThrow("is tier 2");
  writeFiles(root, { "src/loader.ts": `\n${loader}` });
  expect(await read("Loader.load")).toMatchObject({ spans: [[9, 24]] });
});

test("by default the lightest tier fits, and what does not fit comes in pages", async () => {
  const many = (count: number, line: (n: number) => string): string =>
    Array.from({ length: count }, (_, n) => line(n)).join("\n");
  const body = many(12, (n) => `  total += ${n} * weight;`);
  const functions = (count: number): string =>
    many(count, (n) => `function weigh${n}(weight: number): void {\n${body}\n}`);
  const { read, rows } = await reader({
    "comments.ts": `${many(400, (n) => `// a remark about step ${n}`)}\nrun();`,
    "medium.ts": functions(30),
    "names.ts": many(400, (n) => `function weigh${n}(weight: number): void {}`),
    "endless.ts": many(400, (n) => `export const aConstantWithALongName${n} = ${n};`),
    "long.ts": `function long() {\n${many(500, (n) => `  step(${n}, "\u001b");`)}\n}`,
    "rows.csv": many(3000, (n) => `${n},row`),
    "wide.ts": `export const picture = "${"A".repeat(30_000)}";\n${functions(1)}`,
  });
  const tiers = {
    "comments.ts": 2,
    "medium.ts": 3,
    "names.ts": 6,
    "endless.ts": 6,
    "long.ts#long": 1,
    "rows.csv": 1,
    "wide.ts": 1,
  };
  for (const [target, tier] of Object.entries(tiers)) {
    const result = await read(target);
    const text = renderResult("read", { target }, result);
    expect([result.tier, text.length < 8000, text.includes("… cut")], target).toEqual([tier, true, false]);
  }
  expect((await read("endless.ts")).text).toMatch(/Read endless\.ts:\d+-400 at tier 6 to go on\.$/);
  expect((await read("wide.ts")).text).toMatch(/more characters\)[\s\S]*as in wide\.ts:1-1/);
  expect(
    renderResult("read", { target: "wide.ts", tier: 1 }, await read("wide.ts", { tier: 1 })).length,
  ).toBeGreaterThan(30_000);

  const paged: string[] = [];
  for (let target: string | undefined = "long.ts#long"; target; ) {
    const page = await read(target);
    paged.push(...(page.text?.split("\n").filter((row) => !row.startsWith("…")) ?? []));
    target = page.next;
  }
  expect(paged).toEqual(await rows("long.ts", { level: "full" }));

  const shown = async (target: string) => operation.shown?.((await read(target)) as never);
  expect(await shown("medium.ts")).toEqual([{ file: "medium.ts", insteadOf: functions(30).length }]);
  expect(await shown("medium.ts#weigh1")).toEqual([{ file: "medium.ts", symbols: ["weigh1"] }]);
  for (const target of ["rows.csv", "endless.ts", "medium.ts:1-9"])
    expect((await shown(target))?.[0]?.insteadOf).toBeUndefined();
});

test("outlines show decorators, wrapped functions, types, tests and routes", async () => {
  const { rows, read } = await reader({
    "a.tsx": `export const Button = memo((props: { label: string }) => {
  const [open] = useState(false);
  return <Frame>// no comment {open && <b>{props.label}</b>}</Frame>;
});
type Shape = {
  width: number
};
type Pair = [left: { a: 1 }, right: number];
class Users {
  constructor(private readonly db: Db) {}
  @Get("/users")
  list(filter: {
    name: string
    age?: number
  }) {}
}
describe("users", () => {
  it("lists them", async () => {
    await list();
  });
});`,
    "index.ts": 'import "./setup";\nexport { a, b as c } from "./a";\nexport * from "./b";',
    "routes.js":
      'app.post("/login", check, users.login);\napp.route("/a").get(function () {\n  go();\n});\nwrite("/a", b);',
    "old.js": `function View() {}
View.prototype.render = function () {};
var res = (module.exports = Object.create(base));

/** Sets one. */

res.set = res.header = function () {};`,
    "stack.rs":
      "struct Stack;\nimpl Stack {\n    /// Adds.\n    #[inline]\n    fn push(&self) {}\n}\nmod tests {\n    fn works() {}\n}",
    "views.py": '@app.route("/users")\ndef users():\n    pass\n',
    "broken.ts": "export function a() {\n  if (x) {\n    go();\n}\n\nexport function b() {\n  return 1;\n}\n",
  });
  expect(await rows("a.tsx", { tier: 3 })).toEqual([
    "1-4\texport const Button = memo((props: { label: string }) => {…})",
    "2\t useState()",
    "3\t return <Frame>",
    "5-7\ttype Shape",
    "6\t width: number",
    "8\ttype Pair = [left: { a: 1 }, right: number]",
    "9-16\tclass Users",
    "10\t constructor(private readonly db: Db)",
    '11-15\t @Get("/users") list(filter: { name: string; age?: number })',
    '17-21\tdescribe("users")',
    '18-20\t it("lists them"): list()',
  ]);
  expect((await read("a.tsx", { tier: 2 })).text).toContain("// no comment");
  expect(await rows("index.ts", { tier: 6 })).toEqual(["2\texport a, c from ./a", "3\texport * from ./b"]);
  expect(await rows("routes.js", { tier: 6 })).toEqual(['1\tapp.post("/login")', '2-4\tapp.route("/a").get(…)']);
  expect((await read("routes.js", { tier: 3 })).text).toContain('app.post("/login"): check(), users.login()');
  expect((await read("old.js", { tier: 6 })).text).toMatch(/View, View\.render, res, .*res\.set, res\.header/);
  expect(await read("old.js#res.set")).toMatchObject({ spans: [[5, 7]] });
  expect(await rows("stack.rs", { tier: 4 })).toEqual([
    "1\tstruct Stack",
    "4-5\tStack: #[inline] fn push(&self)",
    "7-9\tmod tests",
    "8\t fn works()",
  ]);
  expect(await read("stack.rs#Stack.push")).toMatchObject({ spans: [[3, 5]] });
  expect(await rows("views.py", { tier: 4 })).toEqual(['1-3\t@app.route("/users") def users()']);
  expect(await read("broken.ts#b")).toMatchObject({
    spans: [[6, 8]],
    notes: [expect.stringMatching(/by regex, as it has a syntax error/)],
  });
});

test("odd files get one line, and secrets and the outside are refused", async () => {
  const { root, read, repository } = await reader(
    {
      "rie.config.json": { limits: { maxFileBytes: 50_000 } },
      "logo.png": Buffer.alloc(2000),
      "bundle.js": "var a=function(b){return b+1};".repeat(500),
      "big.ts": "run();\n".repeat(9000),
      "empty.ts": "",
      "old.ts": Buffer.from("\uFEFFexport const é = 1;", "utf16le"),
      ".env": "TOKEN=1",
      "keys/site.pem": "key",
      ".git/config": "",
      "../beside.ts": "export {};",
    },
    { "notes.txt": ".env", "away.ts": "../beside.ts" },
  );
  for (const [target, kind] of Object.entries({ "logo.png": "binary", "bundle.js": "minified", "big.ts": "huge" })) {
    expect(renderResult("read", { target }, await read(target, { level: "full" }))).toMatch(
      new RegExp(`^${target}: A ${kind} file.*$`),
    );
    expect((await repository.call("summarize", { files: [target] })).summaries?.[0]?.kind).toBe(kind);
  }
  expect(await read("empty.ts")).toMatchObject({ text: "", lines: 0 });
  expect((await read("old.ts")).text).toBe("1\texport const é = 1;");
  const secret = [".env", ".ENV", ".env:1-1", "keys/site.pem#a", "notes.txt", ".git/config"];
  const outside = ["../beside.ts", `${root}/../beside.ts:1-1`, "away.ts", "away.ts#a"];
  for (const target of secret) await expect(read(target), target).rejects.toThrow("may hold secrets");
  for (const target of outside) await expect(read(target), target).rejects.toThrow("outside the root");
});
