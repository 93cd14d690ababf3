import { parse, SpanError } from "../src/index.js";

describe("parse", () => {
  it.each([
    ["90s", 90],
    ["1h 30m", 5400],
  ])("reads %s", (text, total) => {
    expect(parse(text)).toLast(total);
  });

  it("needs a unit", () => {
    expect(() => parse("12")).toThrow(SpanError);
  });
});
