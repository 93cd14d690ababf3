import { expect, it } from "vitest";
import { pageTitle } from "../src/lib/format";

it("names the site in a title", () => {
  expect(pageTitle("All")).toBe("All | Trails");
});
