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

test("what a Django model's manager gives is that model", async () => {
  const text = `from django.db import models
from django.shortcuts import get_object_or_404
class Room(models.Model):
    def price(self): ...
    def save(self): ...
class Suite(models.Model):
    def price(self): ...
async def view():
    Room.objects.create().price()
    for room in Room.objects.filter().order_by("a")[:2]: room.price()
    made, _ = Room.objects.get_or_create(); made.price()
    (await Room.objects.aget()).price()
    get_object_or_404(Room, pk=1).price()
    get_object_or_404(Room.objects.all()).price()
    Suite.objects.first().price()
    Room.objects.values().first().price()
    Room().save(); Room().booking_set.all()
`;
  const repository = await open(createRepository({ "a.py": text }));
  const errorsWithout = async (symbol: string) =>
    (await repository.call("edit", { edits: [{ op: "delete", symbol }], dry_run: true })).errors?.map(
      ({ line }) => line,
    );
  expect(await errorsWithout("Room.price")).toEqual([8, 9, 10, 11, 12, 13]);
  expect(await errorsWithout("Room.save")).toEqual([]);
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

test("calls are seen through assignments, behind for, with and raise, and across a shared namespace package", async () => {
  const repository = await open(
    createRepository({
      "one/pyproject.toml": "",
      "one/src/acme/mail/__init__.py": "def send(): ...\n",
      "two/pyproject.toml": "",
      "two/src/acme/shop/__init__.py": `from ..mail import send
class Rows:
    def __iter__(self) -> "Cursor": ...
    def __enter__(self): ...
    def __exit__(self, *fault): ...
    async def __aenter__(self): ...
class Cursor:
    def __next__(self): ...
    def flush(self): ...
class Sold(Exception):
    def __init__(self): ...
notify = send
def tell(): notify()
def walk(rows: Rows): return [row for row in rows]
def hold():
    with Rows(), open("a") as file: ...
async def wait(rows: Rows):
    async with (rows as held): return held
def fail(): raise Sold
def guess(thing):
    for one in thing: one.flush()
`,
    }),
  );
  const callers = async (symbol: string) =>
    (await repository.call("trace_callers", { symbol })).callers?.map(
      (one) => `${one.symbol.split("#")[1]} ${one.resolution}`,
    );
  const wanted = {
    send: "tell",
    "Rows.__iter__": "walk",
    "Cursor.__next__": "walk",
    "Rows.__enter__": "hold",
    "Rows.__exit__": "hold",
    "Rows.__aenter__": "wait",
    "Sold.__init__": "fail",
  };
  for (const [symbol, caller] of Object.entries(wanted))
    expect([symbol, await callers(symbol)]).toEqual([symbol, [`${caller} resolved`]]);
  const { flows } = await repository.call("explore", { question: "trace guess to Cursor.flush" });
  expect(flows[0]?.hops).toMatchObject([{ resolution: "ambiguous", by: "name" }]);
});
