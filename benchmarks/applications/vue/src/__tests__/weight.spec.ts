import { expect, it } from "vitest";
import { formatWeight } from "@/lib/weight";

it("picks the unit", () => {
  expect([12.4, 1500].map(formatWeight)).toEqual(["12 g", "1.5 kg"]);
});
