import { Span } from "../src/span.js";

test("a span is text in JSON", () => {
  expect(JSON.stringify({ wait: new Span(3) })).toBe('{"wait":"3s"}');
});
