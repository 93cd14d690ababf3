import { expect, test } from "vitest";
import { expectBlocked, expectChanged, signature, unmarked } from "../../../../../fixtures/marked.ts";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository } from "../../../../../fixtures/repository.ts";

const methods = {
  "log.py": `class Log:
    def write(self, «text, level, old=None¦level, text, tag», *, flush=False):
        """Writes.

        Args:
            «text: What to say,
                at length.
            level (int): How loud.
            old: Unused.¦level (int): How loud.
            text: What to say,
                at length.
            tag:»

        Returns:
            Nothing.
        """


class Quiet(Log):
    def write(self, «words, level, old=None¦level, words, tag», extra=0, *, flush=False):
        super().write(«words, level, old¦level, words, tag»)
`,
  "main.py": `from log import Log, Quiet

log = Log()
log.write(«"a, b", 1¦1, "a, b", "app"»)
log.write(«"c", level=2, old=3, flush=True¦text="c", level=2, flush=True, tag="app"»)
Log.write(log, «"d", 4¦4, "d", "app"»)
Quiet().write(
    «"e",  # Why.
    5,
    None,¦5,
    "e",  # Why.
    "app",»
    6,
)
`,
};

const others = {
  "shape.py": `class Shape:
    def __init__(self, name, /«¦, size=1», *more):
        pass

    @classmethod
    def make(cls):
        return cls("x"«¦, 2»)


class Plain(Shape):
    pass


class Round(Shape):
    def __init__(self):
        super().__init__("round"«¦, 2», 0)


def total(«items¦start, items»):
    """
    «:param items: All.
    :type items: list¦:param start:
    :param items: All.
    :type items: list»
    """
`,
  "use.py": `from shape import Plain, total as add\r\nisinstance(Plain("p"«¦, 2»), Plain)\r\nadd«(n for n in [])¦(0, (n for n in []))»\r\n`,
};

const grown = {
  "grown.py": `import functools


def handle(job«¦, loud=False»): ...


@functools.singledispatch
def route(path«¦, *, query=None»): ...


handle(1«¦, True»)
sorted([], key=handle)
`,
  "copies.py": `class Pair:
    def __init__(self, a, b): ...

    def copy(self):
        ‼return type(self)(1, 2)
`,
};

const hazards = {
  "risky.py": `limit = 1


def risky(a, b, c):
    ‼print(c)
    ‼return a + b + limit


risky(1, input(), 3)
‼risky(input(), input(), 3)
‼risky(1, 2, c=input())
‼risky(*[1, 2, 3])
‼map(risky, [])
‼getattr(limit, f"ris{limit}")
`,
};

test("definitions, docstrings and calls follow a new list of parameters", async () => {
  const repository = await open(createRepository(unmarked({ ...methods, ...others, ...grown, ...hazards })));
  await expectChanged(repository, methods, [signature("Log.write", "level", "text", ["tag", '"app"'], "flush")]);
  await expectChanged(repository, others, [
    signature("Shape", "self", "name", ["size=1", "2"], "*more"),
    signature("total", ["start", "0"], "items"),
  ]);
  expect(await expectBlocked(repository, hazards, signature("risky", "b", "a", ["limit", "0"]))).toEqual([
    "captured-name",
    "dangling-use",
    "dropped-effect",
    "passed-as-value",
    "removed-parameter",
    "reordered-effects",
    "spread-arguments",
    "unknown-call",
  ]);
  await expectChanged(repository, grown, [
    signature("handle", "job", ["loud=False", "True"]),
    signature("route", "path", ["*"], ["query=None"]),
  ]);
  await expectBlocked(repository, grown, signature("Pair", "b", "a"));
  const edits = [signature("risky", ["d=1"], "a", "b", "c")];
  expect((await repository.call("edit", { edits })).reason).toContain('does not allow "a" at that place');
});
