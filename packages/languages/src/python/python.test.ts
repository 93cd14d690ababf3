import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository } from "../../../../fixtures/repository.ts";

test("a keyword is a use of the field that it sets, and of nothing else", async () => {
  const text = `from dataclasses import dataclass
@dataclass
class Point:
    size: int
class Line:
    size: int
    def __init__(self, size): ...
Point(size=1)
Line(size=1)
Other(size=1)
`;
  const repository = await open(createRepository({ "a.py": text }));
  const linesOf = async (symbol: string) =>
    (await repository.call("find_symbol_references", { symbol })).references?.map(({ line }) => line);
  expect([await linesOf("Point.size"), await linesOf("Line.size")]).toEqual([[8], []]);
});

test("a library offers its modules that have no private name", async () => {
  const repository = await open(
    createRepository({
      "pyproject.toml": "[build-system]\n",
      "shop/__init__.py": "",
      "shop/testing.py": "def invoke(): ...\n",
      "shop/_site/wsgi.py": "application = 1\n",
      "shop/_transports/wsgi.py": "",
      "shop/_old.py": "def lost(): ...\n",
    }),
  );
  expect(await repository.call("find_unused")).toMatchObject({
    symbols: [],
    files: ["shop/_old.py", "shop/_transports/wsgi.py"],
  });
});

test("a manifest that does not parse is reported", async () => {
  const repository = await open(createRepository({ "pyproject.toml": "[project]\nname = \n", "a.py": "" }));
  expect(JSON.stringify(await repository.call("doctor"))).toContain("pyproject.toml:2 is not valid TOML");
});
