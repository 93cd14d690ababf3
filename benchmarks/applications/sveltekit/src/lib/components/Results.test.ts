import { render } from "svelte/server";
import { expect, it } from "vitest";
import Results from "./Results.svelte";

it("shows each share", () => {
  const poll = { id: 1, question: "Tea?", votes: { yes: 1, no: 3 } };
  expect(render(Results, { props: { poll } }).body).toContain("no: 75%");
});
