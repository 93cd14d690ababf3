import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { createRepository } from "../../../../fixtures/repository.ts";
import { MovingStateStore, type StateDirectories } from "../index.ts";

function pinned(directories: StateDirectories, text?: string): string[] {
  const store = new MovingStateStore(directories, (note) => expect.unreachable(note));
  try {
    if (text) store.transaction(({ pins }) => pins.add(text, 0), { flush: false });
    return store.read(({ pins }) => pins.all().map((pin) => pin.text));
  } finally {
    store.close();
  }
}

/** From the given step on, nothing more happens to the files, as after a crash. Returns whether it came to that. */
function crashesAt(step: number, work: () => void): boolean {
  let steps = 0;
  for (const name of ["writeFileSync", "renameSync", "rmSync"] as const) {
    const real = fs[name] as (...args: unknown[]) => void;
    vi.spyOn(fs, name).mockImplementation((...args: unknown[]) => {
      if (steps++ >= step) throw new Error("Crash");
      real(...args);
    });
  }
  try {
    work();
    return false;
  } catch (error) {
    expect(error).toEqual(new Error("Crash"));
    return true;
  } finally {
    vi.restoreAllMocks();
  }
}

test.for([[["Away"]], [["Home", "Away"]]] as const)(
  "a crash at any step of a move loses and doubles nothing: %s",
  ([all]) => {
    let step = 0;
    for (let crashed = true; crashed; step++) {
      const directories = { directory: createRepository({}), home: createRepository({}) };
      if (all.length > 1) pinned({ directory: directories.home }, "Home");
      pinned({ directory: directories.directory }, "Away");
      crashed = crashesAt(step, () => pinned(directories));
      expect(pinned(directories)).toEqual(all);
      expect(fs.existsSync(`${directories.directory}/state.db`)).toBe(false);
    }
    expect(step).toBeGreaterThan(5);
  },
);

test("a checkout that goes in the middle of a call is not made again", () => {
  const gone = `${createRepository({})}/gone`;
  const home = `${gone}/.git/rie`;
  expect(pinned({ directory: createRepository({}), home }, "Kept")).toEqual(["Kept"]);
  expect(() => pinned({ directory: `${gone}/.rie`, home })).toThrow(
    expect.objectContaining({ code: "state_unavailable" }),
  );
  expect(fs.existsSync(gone)).toBe(false);
});
