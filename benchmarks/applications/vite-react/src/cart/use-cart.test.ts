import { act, renderHook } from "@testing-library/react";
import { expect, it, vi } from "vitest";
import { saveItems } from "./storage.ts";
import { useCart } from "./use-cart.ts";

vi.mock("./storage.ts", () => ({ loadItems: () => [], saveItems: vi.fn(), clearSaved: vi.fn() }));

it("saves what is added", () => {
  const { result } = renderHook(useCart);
  act(() => result.current.add({ id: "jam", title: "Jam", cents: 300 }));
  expect(saveItems).toHaveBeenCalledOnce();
});
