import { expect, it } from "vitest";
import { walkingHours } from "~/lib/effort";

it("adds an hour for each 600 m of climb", () => {
  expect(walkingHours({ metres: 5000, climb: 600 })).toBe(2);
});
