import { formatSpan, Span } from "../src/index.js";
import * as locale from "../src/locale.js";

afterEach(() => vi.restoreAllMocks());

it("uses the largest unit", () => {
  expect(formatSpan(Span.of(120, "m"))).toBe("2 hours");
});

it("falls back on the unit's letter", () => {
  vi.spyOn(locale, "findLocale").mockReturnValue(undefined);
  expect(formatSpan(Span.of(5, "s"))).toBe("5s");
});
