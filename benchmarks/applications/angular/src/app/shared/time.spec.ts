import { roundToQuarter, splitMinutes } from "./time";

it("splits and rounds minutes", () => {
  expect(splitMinutes(roundToQuarter(61))).toEqual([1, 15]);
});
