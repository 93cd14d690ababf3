import { expect, test } from "vitest";

test("the API gives excerpts", async () => {
  const { GET } = await import("@/app/api/posts/route");
  expect(await GET().json()).toEqual([{ slug: "first-frost", excerpt: "The beans…" }]);
}, 60_000);
