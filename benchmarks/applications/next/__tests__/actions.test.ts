import { expect, test, vi } from "vitest";
import { like } from "@/app/actions";

vi.mock("@/lib/likes", () => ({ addLike: () => 7 }));

test("a like gives the new count", async () => {
  expect(await like("first-frost")).toBe(7);
});
