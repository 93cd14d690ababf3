import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../../../fixtures/repository.ts";
import { renderResult } from "../../index.ts";
import { cutOffCounts } from "./graph/cut-nodes.ts";
import { connectedComponents } from "./graph/undirected.ts";

/** `{ a: "bc" }` is a file `a` that imports `b` and `c`. */
function folder(name, imports) {
  const text = (others) => `${[...others].map((other) => `import "./${other}";\n`).join("")}export {};`;
  return Object.fromEntries(Object.entries(imports).map(([file, others]) => [`${name}/${file}.ts`, text(others)]));
}

const files = {
  "tsconfig.json": tsconfig(),
  ...folder("bell", { a: "bcd", b: "cd", c: "d", d: "x", x: "yz", y: "z", z: "" }),
  ...folder("star", { hub: "", a: "", b: "", c: "", d: "" }),
  ...Object.fromEntries([..."abcd"].map((name) => [`star/${name}.ts`, `import "./hub"; import("./hub");`])),
  ...folder("pair", { a: "b", b: "a" }),
  ...folder("one", { a: "a" }),
  "types/barrel.ts": `export * from "./param";`,
  ...Object.fromEntries(
    ["Param", "Back", "Base", "Body", "Inner", "Hidden", "Local", "Field", "Second"].map((name) => [
      `types/${name.toLowerCase()}.ts`,
      `export class ${name} {}`,
    ]),
  ),
  "types/api.ts": `import { Param } from "./barrel";
${["Back", "Base", "Body", "Inner", "Hidden", "Local", "Field", "Second"].map((name) => `import { ${name} } from "./${name.toLowerCase()}";`).join("")}
export function declared(done: () => void, p: Param): () => Back { const b: Body = {}; return () => b; }
export const inferred = (n = Number(1)) => [{}].map((i: Inner) => n);
export function overloaded(): void;
export function overloaded(s: Second): void;
export function overloaded(s?: unknown) { let b: Body; }
export class Api extends Base { field?: Field; private hidden?: Hidden; #own?: Hidden; run() { let b: Body; } }
function local(l: Local) {}`,
};

test("topology", async () => {
  const repository = await open(createRepository(files));
  const ask = async (input) => {
    const result = await repository.call("topology", input);
    return { ...result, text: renderResult("topology", input, result) };
  };

  const bell = await ask({ scope: "bell" });
  expect(bell.bridges).toMatchObject([{ from: "bell/d.ts", to: "bell/x.ts", line: 1, text: `import "./x";` }]);
  const loose = bell.nodes.filter(({ cluster }) => cluster === 1);
  expect(loose.map(({ file }) => file).sort()).toEqual(["bell/x.ts", "bell/y.ts", "bell/z.ts"]);
  expect(bell.nodes.filter(({ vector2 }) => vector2 > 0)).toEqual(loose);
  expect(bell.text).toContain(
    "3 files in bell/ hang on the rest by 1 link.\n    Held together by bell/d.ts, bell/x.ts.",
  );

  const star = await ask({ scope: "star" });
  expect(star).toMatchObject({ lambda2: 1, lambda3: 1, gap: 0, bridges: [], totals: { links: 4 } });
  expect(star.nodes[0]).toMatchObject({ file: "star/hub.ts", fan_in: 4, fan_out: 0, cuts_off: 3 });
  expect(star.nodes.reduce((sum, { page_rank }) => sum + page_rank, 0)).toBeCloseTo(1, 8);
  expect(star.text).toContain("star/hub.ts holds 3 files");

  expect(await ask({ scope: "pair" })).toMatchObject({ lambda2: 2, lambda3: null, gap: null, totals: { links: 1 } });
  expect(await ask({ scope: "one" })).toMatchObject({
    lambda2: null,
    text: "1 file, and no import links one to another.",
  });
  expect(await ask({ scope: "bel" })).toMatchObject({ file_indexed: false, similar_names: ["bell"] });

  const all = await ask({});
  expect(all.components.map(({ size }) => size)).toEqual([11, 7, 5, 2, 1]);
  expect(all.components[1].lambda2).toBe(bell.lambda2);
  expect(all.lambda2).toBe(all.components[0].lambda2);
  expect(all.text).toContain("4 parts with no link between them, and 1 file with no link at all.");
  expect(await ask({ limit: 2, offset: 3 })).toMatchObject({ nodes: all.nodes.slice(3, 5), total: 26 });

  const signatures = await ask({ graph: "signatures" });
  expect(signatures.nodes.flatMap(({ file, fan_in }) => (fan_in > 0 ? file : []))).toEqual(
    ["back", "base", "field", "param", "second"].map((name) => `types/${name}.ts`),
  );
});

test("what a node cuts off is what is lost when it is really removed", () => {
  const nodes = Array.from({ length: 24 }, (_, n) => String(n));
  for (let seed = 1; seed <= 30; seed++) {
    const pick = (n, salt) => String((n * n * 31 + seed * 17 + salt * seed * seed) % Math.max(n, 1));
    const links = nodes.flatMap((node, n) => [[node, pick(n, 0)], ...(n % 4 === 0 ? [[node, pick(n, 5)]] : [])]);
    const without = (gone) => connectedComponents(nodes.toSpliced(Number(gone), 1), links)[0].nodes.length;
    const { neighbours } = connectedComponents(nodes, links)[0];
    expect(cutOffCounts(neighbours)).toEqual(nodes.map((gone) => 23 - without(gone)));
  }
});
