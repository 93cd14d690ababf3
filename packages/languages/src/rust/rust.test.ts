// What only Rust has. The rest is in its conformance sample.
import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository } from "../../../../fixtures/repository.ts";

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

test("what is private is not public, an impl is no use, and creating a type runs no other", async () => {
  const repository = await open(
    createRepository({
      "Cargo.toml": '[package]\nname = "here"\nedition = "2021"\n',
      "other/Cargo.toml": '[package]\nname = "other"\n',
      "other/src/lib.rs": "struct Own;\nimpl Own { fn show(&self) {} }\npub fn apart() { unseen().show() }\n",
      "src/lib.rs": "pub mod a;\n",
      "src/a.rs": `pub struct Open;
impl Open { pub fn show(&self) { self.hide() } fn hide(&self) {} }
pub(crate) struct Spare;
impl Spare { fn new() -> Spare { Spare } }
pub type Same = Open;
pub fn make() -> Open { Open {} }
pub trait Marked {}
macro_rules! mark { ($t:ty) => { impl Marked for $t {} }; }
pub(crate) fn tested() {}
mod tests {
    struct Fake;
    impl super::Marked for Fake {}
    #[test]
    fn runs() { super::tested() }
}
`,
    }),
  );
  const { public_exports } = await repository.call("analyze_impact", { target: "Open.hide" });
  expect(public_exports).toEqual(["src/a.rs#Open.show"]);
  expect((await repository.call("find_unused")).symbols).toMatchObject([{ symbol: "src/a.rs#Spare" }]);
  expect((await repository.call("trace_callees", { symbol: "make" })).callees).toMatchObject([
    { symbol: "src/a.rs#Open" },
  ]);
  expect((await repository.call("trace_callers", { symbol: "Open.show" })).callers).toEqual([]);
  expect(await repository.call("find_implementations", { symbol: "Marked" })).toMatchObject({
    implementations: [{ symbol: "src/a.rs#Fake" }],
    notes: [expect.stringContaining("The macro at src/a.rs:8")],
  });
});
