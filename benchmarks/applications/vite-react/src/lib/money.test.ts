import { expect, it } from "vitest";
import * as money from "./money.ts";

it("formats a discounted price", () => {
  expect(money.formatPrice(money.discounted(1000, 25))).toBe("$7.50");
});
