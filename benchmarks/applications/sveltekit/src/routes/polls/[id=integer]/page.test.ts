import { expect, it } from "vitest";
import { findPoll } from "$lib/server/polls";
import { actions } from "./+page.server";

it("counts a vote", async () => {
  const request = new Request("http://localhost/polls/1", { method: "POST", body: new URLSearchParams("answer=no") });
  await actions.default({ params: { id: "1" }, request } as never);
  expect(findPoll("1").votes).toEqual({ yes: 1, no: 1 });
});
