import { expect, it } from "vitest";
import { share } from "./poll";

it("gives an answer's share", () => {
  expect(share({ id: 1, question: "Tea?", votes: { yes: 3, no: 1 } }, "yes")).toBe(0.75);
});
