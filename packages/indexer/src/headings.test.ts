import path from "node:path";
import { expect, test } from "vitest";
import { open } from "../../../fixtures/open.ts";
import { createRepository } from "../../../fixtures/repository.ts";
import { storedIn } from "../../../fixtures/stored.ts";

/** Each symbol's visibility, modifiers, `@decorators` and `:bases`, as they come back from the store. */
const cases: Record<string, [text: string, headings: Record<string, string>]> = {
  "a.ts": [
    `import path from "node:path";
    const join = path.join;
    @ui.Component({}) export abstract class A<K, V> extends mix(B, C) implements D<K, V> {
      @Input() protected readonly a = 1;
      #b = 1;
      private static async c() {}
    }
    const E = class extends Error {};`,
    {
      join: "public alias",
      A: "public abstract @ui.Component :B :C :D",
      "A.a": "protected readonly @Input",
      "A.#b": "private",
      "A.c": "private async",
      E: "public :Error",
    },
  ],
  "a.py": [
    `class A(typing.Protocol[T], metaclass=abc.ABCMeta):\n  @app.route("/")\n  def _a(self): ...\n  def __len__(self): ...\n`,
    { A: "public :Protocol :ABCMeta", "A._a": "unexported @app.route", "A.__len__": "public" },
  ],
  "a.go": ["package a\ntype A struct { sync.Mutex; *B; c int }\n", { A: "public", "A.c": "unexported" }],
  "a.rs": [
    "pub trait A: Clone { fn a(); }\npub(crate) enum B { C }\n#[tokio::test]\nfn d() {}\n#[macro_export]\nmacro_rules! e { () => {} }\n",
    { A: "public :Clone", "A.a": "public", B: "unexported", "B.C": "public", d: "unexported test", e: "public macro" },
  ],
  "A.java": [
    "@Entity public record A(@Id int a, int b) implements B { static private final int c = 1; void d() {} }",
    { A: "public record @Entity :B", "A.a": "public @Id", "A.b": "public", "A.c": "private final", "A.d": "internal" },
  ],
  "a.kt": [
    "@Service internal class A : B(), C {\n  private operator fun plus(a: A) = a\n}\n",
    { A: "internal @Service :B :C", "A.plus": "private operator" },
  ],
};

test("symbols have their headings as facts", async () => {
  const root = createRepository(Object.fromEntries(Object.entries(cases).map(([file, [text]]) => [file, text])));
  const stateDir = path.join(root, "../state");
  await (await open(root, { stateDir })).call("reindex", {});
  const stored = storedIn(stateDir);
  for (const [file, [, expected]] of Object.entries(cases)) {
    const headings = stored[file]?.symbols.map(({ key, visibility, modifiers, decorators, bases }) => [
      key,
      [visibility, ...modifiers, ...decorators.map((name) => `@${name}`), ...bases.map((name) => `:${name}`)].join(" "),
    ]);
    expect.soft(Object.fromEntries(headings ?? [])).toEqual(expected);
  }
});
