import { definePlugin } from "../plugin.ts";
import { mockLinks, replacementLinks } from "./mocks.ts";
import { fixtureLinks } from "./pytest.ts";
import { setUpLinks } from "./set-up.ts";
import { snapshotLinks } from "./snapshots.ts";
import { configuredTests } from "./test-files.ts";

export const testRunners = definePlugin({
  name: "The test runner",
  *links(facts) {
    for (const links of [setUpLinks, mockLinks, replacementLinks, snapshotLinks, fixtureLinks]) yield* links(facts);
  },
  entries: (facts) => [...configuredTests(facts)].map((file) => ({ file, by: "The test runner" })),
});
