import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository } from "../../../../fixtures/repository.ts";
import { frameIn } from "../terms/frames.ts";
import { readReport } from "../terms/report.ts";

const files = {
  "post/mailer/__init__.py": "class Mailer:\n    def deliver(self, letter):\n        return letter.body\n",
  "post/app.py": "class App:\n    def mailer(self, mailer):\n        return mailer or self.mailer\n",
  "post/stamps.py": `def price_of(weight):
    if weight < 0:
        raise ValueError("a parcel cannot weigh less than nothing at all")
    return weight * 2


def round_up(amount):
    return int(amount) + 1
`,
  "post/zipcodes.py": "def lookup(value):\n    return value.strip()\n",
  "post/sample.py": "def foo_bar(version):\n    return version\n",
  "post/tracking.py": "def track_parcel(parcel):\n    return parcel.route.location\n",
  "tests/test_tracking.py": "def test_track_parcel(parcel):\n    assert track_parcel(parcel).route.location\n",
};

const issue = (title: string, body = ""): string => `${title}
<!--
Thanks! Say which mailer delivers your letter.
-->
### Describe the bug
It began last week, and my test shows it on every laptop in our office, whether plugged in or running on battery.
\`\`\`python
def foo_bar(): pass
foo_bar()
\`\`\`
${body}
- [x] I have read about the mailer
mailer 1.2.3`;

test("files rank by all their evidence, for a word as for a whole issue", async () => {
  const repository = await open(createRepository(files));
  const first = async (query: string) => (await repository.call("search", { query, in: "files" })).results?.[0]?.file;
  const explored = async (question: string) => (await repository.call("explore", { question })).symbols?.[0]?.symbol;

  expect(await first("Mailer")).toBe("post/mailer/__init__.py");
  expect((await repository.call("search", { query: "mailer" })).results?.[0]?.symbol).toBe("post/app.py#App.mailer");
  expect(await first("strip a zip value")).toBe("post/zipcodes.py");
  expect(await first("tests for tracking")).toBe("tests/test_tracking.py");

  const lost = issue("Tracking a parcel gives no location in a test");
  expect([await first(lost), await explored(lost)]).toEqual(["post/tracking.py", "post/tracking.py#track_parcel"]);
  expect(await first(lost.replaceAll("\n", "\r\n"))).toBe("post/tracking.py");
  expect(await first(issue("It crashes", "It says: a parcel cannot weigh less than nothing at all"))).toBe(
    "post/stamps.py",
  );
  // The line is that of another version.
  const trace = 'Traceback:\n  File "/env/site-packages/post/stamps.py", line 2, in round_up';
  expect(await explored(issue("It crashes", trace))).toBe("post/stamps.py#round_up");
  expect(await first("post.zipcodes.other")).toBe("post/zipcodes.py");

  for (const question of ["调用round_up时结果错误", "结果错误\n请看zipcodes.py:1附近，以及round_up。"])
    expect((await repository.call("explore", { question })).symbols?.map(({ symbol }) => symbol)).toContain(
      "post/stamps.py#round_up",
    );
  expect(await explored("Почему parcel location всегда остаётся совсем пустым после отправки?")).toBe(
    "post/tracking.py#track_parcel",
  );
  expect(await explored("Почему посылка потерялась?")).toBeUndefined();

  const log = Array.from({ length: 9000 }, (_, line) => `worker${line} idle`).join("\n");
  expect(await first(`${lost}\n${log}\n${"a".repeat(40_000)}`)).toBe("post/tracking.py");
  await expect(first("word ".repeat(41_000))).rejects.toMatchObject({ hint: expect.stringContaining("200 KB") });
});

test("a text may come without a title, or with a byte order mark", () => {
  const prose =
    "It began last week, and shows on every new laptop in our Berlin office, whether plugged in or running on battery.";
  for (const form of [`### Related issues\nNone\n### Description\n${prose}`, `**Bug**\n${prose}\n**Version**:`]) {
    expect(readReport(form).title).toBe("");
    expect(readReport(form).body).toContainEqual({ text: prose, weight: 1 });
  }
  for (const title of ["# It crashes", "## It crashes", "**Bug**: it crashes"])
    expect(readReport(`${title}\n### Description\n${prose}\n**Version**\n# a comment`).title).toBe(title);
  const sample = readReport(`\`\`\`py\ndef foo(): pass\n\`\`\`\n${prose}`);
  expect([sample.title, [...sample.declared], sample.body.at(-1)?.weight]).toEqual(["", ["foo"], 1]);
  expect(readReport("\uFEFF<!--\r\nSearch first\r\n-->\r\nIt crashes\r\n").title).toBe("It crashes");
});

test("a report is read without its form, and its frames in any usual spelling", () => {
  const { title, body, declared } = readReport(issue("It crashes", "See https://example.org/mailer"));
  expect([title, [...declared]]).toEqual(["It crashes", ["foo_bar"]]);
  expect(body.map(({ text }) => text).join()).not.toMatch(/mailer|Describe/);
  expect(readReport("Where is a parcel\nweighed?")).toMatchObject({ title: "Where is a parcel\nweighed?", body: [] });

  for (const [text, path] of [
    ['  File "/app/cart.py", line 7, in total', "/app/cart.py"],
    ["app/cart.py:7: in total", "app/cart.py"],
    ["    at async Cart.total (/app/cart.ts:7:3)", "/app/cart.ts"],
    ["\tat shop.Cart.total(Cart.java:7)", "Cart.java"],
    ["\tfrom /app/cart.rb:7:in 'Cart#total'", "/app/cart.rb"],
    ["   at Shop.Cart.total(Int32 count) in /app/Cart.cs:line 7", "/app/Cart.cs"],
  ] as const)
    expect(frameIn(text), text).toMatchObject({ path, line: 7, name: "total" });
  expect(frameIn("I think that the sum in cart.py:7 is wrong for empty carts")).toBeUndefined();
});
