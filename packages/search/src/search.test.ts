import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../fixtures/repository.ts";
import { shop } from "../../../fixtures/search-shop.ts";
import { wordsOf } from "./terms/terms.ts";

test("names split into words", () => {
  expect(wordsOf("parseURLs XMLHttpRequest utf8_decode MAX_SIZE größeÄndern 404")).toEqual(
    "parse urls xml http request utf8 decode max size größe ändern 404".split(" "),
  );
});

test("search finds by name, comment, body and path, and takes any text as text", async () => {
  const repository = await open(createRepository(shop));
  const found = async (query: string, rest = {}) =>
    (await repository.call("search", { query, ...rest })).results?.map(({ symbol }) => symbol) ?? [];
  const session = "src/accounts/session.ts";

  for (const query of [
    "deleting sessions",
    "remove stale session",
    "delete_expired_sessions",
    "deleteExpirdSessions",
    "expierd",
  ])
    expect((await found(query))[0], query).toBe(`${session}#deleteExpiredSessions`);
  expect((await found("bill credit"))[0]).toBe("src/payments/gateway.ts#chargeCard");
  expect((await found("payments"))[0]).toBe("src/payments/gateway.ts#chargeCard");
  expect(await found("webhook refunds")).toEqual(["src/main.ts"]);
  expect((await found("hash password"))[0]).toBe(`${session}#hashPassword`);
  expect((await found("hashPassword")).slice(0, 2)).toEqual([
    `${session}#hashPassword`,
    "src/accounts/client.ts#hashPassword",
  ]);
  expect(await found("order", { scope: "src/payments" })).toEqual(["src/payments/gateway.ts#chargeCard"]);
  expect(await repository.call("search", { query: "order", scope: "nowhere" })).toMatchObject({ file_indexed: false });

  const files = await repository.call("search", { query: "password", in: "files", limit: 1 });
  expect(files).toMatchObject({ results: [{ file: session }], total: 3 });
  const declined = await repository.call("search", { query: "issuing bank" });
  expect(declined.results).toMatchObject([{ line: 3, match: { line: 107 } }]);

  for (const query of [
    '"issuing',
    "issuing*",
    "-issuing",
    "NEAR(issuing bank)",
    "issuing AND NOT bank",
    "x:issuing'; --\0",
  ])
    expect(await found(query), query).toContain("src/payments/gateway.ts#chargeCard");
  for (const query of ["", "*", '""', "- -"])
    expect(await repository.call("search", { query })).toMatchObject({
      results: [],
      notes: [expect.stringContaining("no word")],
    });
  expect((await repository.call("search", { query: "kubernetes" })).notes).toEqual([
    'No indexed code has the word "kubernetes".',
  ]);
});

test("search follows edits, and then ranks as a fresh index does", async () => {
  const root = createRepository(shop);
  const repository = await open(root);
  const ask = () => repository.call("search", { query: "password pepper session", limit: 0 });
  const before = await ask();
  writeFiles(root, { "src/accounts/pepper.ts": "export function addPepper(password: string) { return password; }" });
  writeFiles(root, {
    "src/accounts/session.ts": (shop["src/accounts/session.ts"] as string).replace('"salt"', '"pepper"'),
  });
  fs.rmSync(`${root}/src/accounts/client.ts`);
  const after = await ask();

  expect(after.results?.map(({ file }) => file)).toContain("src/accounts/pepper.ts");
  expect([before, after].map(({ results }) => results?.some(({ file }) => file.endsWith("client.ts")))).toEqual([
    true,
    false,
  ]);
  await repository.call("reindex");
  expect(await ask()).toEqual(after);
});

test("code that no parser reads is searchable, marked, and fresh", async () => {
  const crystal = "class Invoice\n  # Adds the tax.\n  def gross_total(net)\n    net * 1.2\n  end\nend\n";
  const root = createRepository({ "a.ts": "export {};", "billing/invoice.cr": crystal });
  const repository = await open(root);
  const found = { symbol: "billing/invoice.cr#Invoice.gross_total", line: 3, reader: "regex" };

  expect((await repository.call("search", { query: "tax", scope: "billing" })).results).toMatchObject([found]);
  expect((await repository.answer("explore", { question: "grossTotal" })).text).toContain(
    "[found by regex]\n2\t# Adds the tax.",
  );
  writeFiles(root, { "billing/invoice.cr": crystal.replace("tax", "vat") });
  expect((await repository.call("search", { query: "vat" })).results).toMatchObject([found]);
  expect((await repository.call("search", { query: "tax" })).results).toEqual([]);
});
