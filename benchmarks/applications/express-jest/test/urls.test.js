const urls = require("../lib/urls");

test("only the web's protocols are taken", () => {
  expect(["https://example.com", "ftp://example.com", "?"].map(urls.isWebAddress)).toEqual([true, false, false]);
});

test("tracking parameters are dropped", () => {
  expect(urls.withoutTracking("https://example.com/?utm_source=a&q=b")).toBe("https://example.com/?q=b");
});
