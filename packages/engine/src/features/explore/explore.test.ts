import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../../../fixtures/repository.ts";
import { shop } from "../../../../../fixtures/search-shop.ts";

const chargeCard = "src/payments/gateway.ts#chargeCard";

test("explore gives flows, narrow answers and a plain no, within any budget", async () => {
  const repository = await open(createRepository(shop));
  const ask = (question: string, budget?: number) =>
    repository.answer("explore", { question, ...(budget && { budget }) });
  const names = async (question: string) => (await ask(question)).result.symbols?.map(({ symbol }) => symbol);

  // The two calls in the middle have none of the question's words.
  const way = [
    "src/checkout/checkout.ts#Checkout.submit",
    "src/checkout/pipeline.ts#relay",
    "src/checkout/pipeline.ts#step",
    chargeCard,
  ];
  const flow = await ask("Trace Checkout.submit to where the credit card is billed");
  expect(flow.result.symbols?.map(({ symbol }) => symbol)).toEqual(expect.arrayContaining(way));
  expect(flow.result.flows?.[0]).toMatchObject({
    symbols: way,
    hops: [6, 4, 7].map((line) => ({ line, resolution: "resolved" })),
  });

  const error = await ask("Error: The card of Ada was declined by the issuing bank", 900);
  expect(error.result.symbols).toMatchObject([{ symbol: chargeCard, whole: false }]);
  expect(error.result.symbols?.[0]?.source).toMatch(
    /^3\texport function chargeCard.*^…$.*^106-108\t +throw new Error\("The card of/ms,
  );

  expect(await names("Empty password")).toEqual(["src/accounts/session.ts#hashPassword"]);
  expect(await names("show me delete_expired_sessions")).toEqual(["src/accounts/session.ts#deleteExpiredSessions"]);
  expect((await ask("deleteExpiredSessions")).text).toContain("9\t  return sessions.filter((expiry) => expiry > now);");
  expect((await ask("deleteExpiredSession?")).text).toContain("the nearest name is deleteExpiredSessions");
  expect((await names("TypeError: x is null\n  at f (/srv/app/src/checkout/pipeline.ts:7:3)"))?.[0]).toBe(way[2]);
  expect((await names("How does login work?"))?.[0]).toBe("src/accounts/session.ts#signIn");

  const nothing = await ask("How is the Kubernetes cluster scaled?");
  expect([nothing.result.symbols, nothing.text]).toEqual([
    [],
    expect.stringContaining("Nothing in the indexed code fits"),
  ]);
  expect(await names('"* -')).toEqual([]);

  for (const budget of [500, 800, 1500, 3000, 8000, 20_000]) {
    const { result, text } = await ask("How is an order's price charged to the card?", budget);
    expect([result.symbols?.[0]?.symbol, text.length <= budget], `${budget}`).toEqual([chargeCard, true]);
    expect(result.symbols?.[0]?.whole).toBe(budget === 20_000);
  }
});

test("the map fits its budget, and an edit of a body leaves it as it is", async () => {
  const main = `${shop["src/main.ts"]}\ndeclare global { var shopName: string }
const floor = Math.floor;
export const till = { open() {} };`;
  const root = createRepository({ ...shop, "package.json": { name: "shop" }, "src/main.ts": main });
  const repository = await open(root);
  const { result, text } = await repository.answer("repo_map");

  expect(result).toMatchObject({ files: 8, entry_points: ["src/main.ts"], endings: { ".ts": 8 } });
  expect(result.directories).toContainEqual({ directory: "src/checkout", files: 3 });
  const ranked = result.symbols?.map(({ symbol }) => symbol) ?? [];
  expect(ranked.indexOf(chargeCard)).toBeLessThan(ranked.indexOf("src/accounts/session.ts#deleteExpiredSessions"));
  expect(ranked.join()).not.toContain("hashPasswordTwice");
  expect(text).toContain("class Checkout { submit }");
  expect([text.includes("floor"), text]).toEqual([false, expect.stringMatching(/const till.* \{ open \}/)]);
  const small = await repository.answer("repo_map", { budget: 500 });
  expect([small.text.length <= 500, small.text]).toEqual([true, expect.stringMatching(/Central symbols \(top \d of/)]);
  expect((await repository.call("repo_map", { scope: "src/payments" })).symbols).toMatchObject([
    { symbol: chargeCard },
  ]);

  writeFiles(root, {
    "src/accounts/session.ts": `\n\n${(shop["src/accounts/session.ts"] as string).replace("salt", "pepper")}`,
  });
  expect((await repository.answer("repo_map")).text).toBe(text);
  await repository.call("reindex");
  expect((await repository.answer("repo_map")).text).toBe(text);
});

test("related files are ranked, each with its reason", async () => {
  const root = createRepository(shop);
  const repository = await open(root);
  const ranked = async (file: string) =>
    (await repository.call("find_related_files", { file, ranked: true })).ranked?.map(
      ({ file, reason }) => `${file}: ${reason}`,
    );

  expect((await ranked("session.ts"))?.[0]).toBe("src/accounts/session.test.ts: the test of session.ts; same folder");
  const before = await ranked("pipeline.ts");
  expect(before?.at(-1)).toBe("src/main.ts: imports checkout.ts, 2 imports away");
  expect(before?.[0]).toBe("src/checkout/checkout.ts: imports pipeline.ts; same folder");

  const later = new Date(Date.now() + 60_000);
  fs.utimesSync(`${root}/src/payments/gateway.ts`, later, later);
  expect((await ranked("pipeline.ts"))?.[0]).toBe("src/payments/gateway.ts: imported by pipeline.ts; changed lately");

  const commit = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Start"];
  for (const args of [["init"], ["add", "."], commit]) execFileSync("git", args, { cwd: root, stdio: "ignore" });
  fs.appendFileSync(`${root}/src/main.ts`, "\n");
  const { imported_by } = await repository.call("find_related_files", { file: "pipeline.ts", ranked: true });
  expect(imported_by?.at(-1)).toMatchObject({
    file: "src/main.ts",
    depth: 2,
    reason: expect.stringContaining("changed lately"),
  });
});
