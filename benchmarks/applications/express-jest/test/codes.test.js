const { decode, encode } = require("@lib/codes");

test.each([0, 30, 31, 12345])("a code gives %i back", (number) => {
  expect(decode(encode(number))).toBe(number);
});
