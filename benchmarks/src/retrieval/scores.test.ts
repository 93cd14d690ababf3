import { expect, test } from "vitest";
import { ndcg, within } from "./scores.ts";

test("a label counts at the first file that ends in it, and only among ten", () => {
  const files = ["src/data.ts", "src/a.ts", "lib/a.ts", ...Array.from({ length: 7 }, () => "other.ts"), "late.ts"];
  const second = { files, labels: ["a.ts"] };
  expect([ndcg(second), within(1)(second), within(2)(second)]).toEqual([1 / Math.log2(3), 0, 1]);
  expect(ndcg({ files, labels: ["data.ts", "absent.ts"] })).toBeCloseTo(0.613, 3);
  expect(ndcg({ files, labels: ["late.ts"] })).toBe(0);
});
