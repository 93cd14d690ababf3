import { fireEvent, render, screen } from "@testing-library/react";
import { expect, it } from "vitest";
import App from "./App.tsx";

it("shows the total once something is in the cart", async () => {
  render(<App />);
  fireEvent.click(screen.getByText("Add Tea"));
  expect(await screen.findByText("Total: $4.50", {}, { timeout: 30_000 })).toBeInTheDocument();
}, 60_000);
