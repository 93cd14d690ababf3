import type { Link } from "@rie/model";
import type { Facts } from "../plugin.ts";

/** From a snapshot's path to its test's. */
const places: readonly (readonly [RegExp, string])[] = [
  // Jest and Vitest
  [/(?<=^|\/)__snapshots__\/([^/]+)\.snap$/, "$1"],
  // Playwright, and Vitest in a browser
  [/-snapshots\/.*$/, ""],
  [/(?<=^|\/)__screenshots__\/([^/]+)\/.*$/, "$1"],
  // Node's runner, and a resolver that keeps them beside the test
  [/\.snap(?:shot)?$/, ""],
  // Syrupy
  [/(?<=^|\/)__snapshots__\/(\w+)(?:\.ambr|\/.*)$/, "$1.py"],
];

export function* snapshotLinks({ files, graph }: Facts): Iterable<Link> {
  for (const to of files.filter((file) => /snap|__screenshots__/.test(file))) {
    const from = places.map(([place, test]) => to.replace(place, test)).find((test) => test !== to && graph.has(test));
    if (from !== undefined) yield { from, to, kind: "snapshot", line: 1, beside: from };
  }
}
