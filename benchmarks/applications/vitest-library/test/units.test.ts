import { isUnit } from "../src/units.js";

test("days are no unit", () => {
  expect(["h", "d"].filter(isUnit)).toEqual(["h"]);
});
