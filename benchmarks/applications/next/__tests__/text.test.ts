import { expect, test } from "vitest";
import { slugify } from "@/lib/text";

test("a slug has no punctuation", () => {
  expect(slugify("Hello, World!")).toBe("hello-world");
});
