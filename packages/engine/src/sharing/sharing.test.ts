import { once } from "node:events";
import net from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { createRepository, writeFiles } from "../../../../fixtures/repository.ts";
import { Scheduler } from "../scheduler.ts";
import { answerGuests } from "./answer-guests.ts";
import { environmentKey } from "./environment.ts";
import { askHost } from "./guest.ts";
import { send } from "./messages.ts";

test("a guest gives up on a server that falls silent in the middle of a call", async () => {
  const address = `${createRepository({})}/socket`;
  const server = net.createServer((socket) => {
    send(socket, { kind: "ready" });
    socket.once("data", () => vi.advanceTimersByTime(60_000));
  });
  await once(server.listen(address), "listening");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => {
    vi.useRealTimers();
    server.close();
  });
  expect(await askHost(address, { name: "read", input: {} })).toBeUndefined();
  await expect(askHost(address, { name: "undo", input: {} }, { writes: true })).rejects.toThrow("is suspended");
});

test("a server leaves a check to a guest whose own checkers may differ", async () => {
  const root = createRepository({ "a.ts": "" });
  const scheduler = new Scheduler(root, { tsconfig: undefined, stateDir: undefined, idleMs: 0 });
  onTestFinished(() => scheduler.close());
  const answer = answerGuests(scheduler, { runCommand: async () => "answered" });
  const own = environmentKey();
  vi.stubEnv("VIRTUAL_ENV", "/elsewhere");
  const other = environmentKey();
  vi.unstubAllEnvs();
  const ask = (command: string, environment: string) => answer({ args: [command], cwd: root, environment }, {});
  expect(await ask("check", other)).toBe("answered");
  writeFiles(root, { "b.py": "" });
  expect([await ask("check", other), await ask("check", own), await ask("refs", other)]).toEqual([
    undefined,
    "answered",
    "answered",
  ]);
});
