// What only Rust has. The rest is in its conformance sample.
import { expect, test } from "vitest";
import { createRepository } from "../../../../fixtures/repository.ts";
import { open } from "../open.ts";

test("the 2015 edition, exported macros, included files, missing modules, and tests beside the code", async () => {
  const repository = await open(
    createRepository({
      "Cargo.toml": '[workspace]\n[patch.crates-io]\nbase = { path = "base" }\n',
      "base/Cargo.toml": '[package]\nname = "base"\n',
      "base/src/lib.rs": "mod make;\nmod gone;\nmod deep;\npub use deep::inner;\n",
      "base/src/make.rs":
        "#[macro_export]\nmacro_rules! make { () => {} }\n#[macro_export]\nmacro_rules! spare { () => {} }\n",
      "base/src/deep.rs": "pub mod inner { pub fn offered() {} }\n",
      "app/Cargo.toml": '[package]\nname = "app"\n[dependencies]\nbase = "1"\n',
      "app/src/lib.rs":
        '#[macro_use]\nextern crate base;\nmod a;\nmod b;\ninclude!("table.rs");\nuse nowhere::thing;\n',
      "app/src/table.rs": "const ROWS: u8 = 1;\n",
      "app/src/a.rs": "pub const MOST: u8 = 1;\npub fn run() {}\npub fn untested() {}\n",
      "app/src/b.rs": `use a::*;
fn start() { run(); ::a::untested; make!(); println!("{MOST} {{MOST}}") }
fn twice() { run() }
#[cfg(test)]
mod tests {
    #[test]
    fn runs() { super::twice() }
}
`,
    }),
  );
  const { edges = [], unresolved = [] } = await repository.call("dependency_graph");
  expect([...new Set(edges.map(({ from, to }) => `${from} ${to}`))].sort()).toEqual([
    "app/src/b.rs app/src/a.rs",
    "app/src/b.rs base/src/make.rs",
    "app/src/lib.rs app/src/a.rs",
    "app/src/lib.rs app/src/b.rs",
    "app/src/lib.rs app/src/table.rs",
    "app/src/lib.rs base/src/lib.rs",
    "base/src/lib.rs base/src/deep.rs",
    "base/src/lib.rs base/src/make.rs",
  ]);
  expect(unresolved.map(({ specifier }) => specifier)).toEqual(["nowhere::thing", "gone"]);
  expect((await repository.call("find_symbol_references", { symbol: "MOST" })).references).toHaveLength(1);
  expect((await repository.call("find_unused", { scope: "base" })).symbols).toEqual([]);
  const testsOf = async (target: string) => (await repository.call("analyze_impact", { target })).tests;
  expect(await testsOf("run")).toMatchObject([{ file: "app/src/b.rs", reason: "runs → twice → run" }]);
  expect(await testsOf("untested")).toEqual([]);
});
