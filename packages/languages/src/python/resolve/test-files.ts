import { isInside } from "@rie/model";
import type { Unit } from "../../resolve/unit.ts";
import type { Project } from "./projects.ts";

/** Whether pytest, unittest or Django would collect tests from a file. */
export function testMatcher(projects: readonly Project[]): (unit: Unit) => boolean {
  const configured = projects.flatMap(({ home, testPatterns }) =>
    testPatterns.map((pattern) => ({ home, name: nameMatcher(pattern) })),
  );
  return ({ file, declarations }) => {
    if (/(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/.test(file)) return true;
    const mayHoldTests =
      /(?:^|\/)test[^/]*\.py$|_tests\.py$|(?:^|\/)tests?\/.*\.py$/.test(file) ||
      configured.some(({ home, name }) => isInside(file, home) && name.test(file));
    return (
      mayHoldTests &&
      !file.endsWith("conftest.py") &&
      declarations.some(
        ({ kind, name, marks }) =>
          (kind === "function" || kind === "method") && name.startsWith("test") && !`${marks}`.includes("fixture"),
      )
    );
  };
}

function nameMatcher(pattern: string): RegExp {
  const source = pattern.replace(/[^\w/]/g, (sign) => ({ "*": "[^/]*", "?": "." })[sign] ?? `\\${sign}`);
  return new RegExp(`(?:^|/)${source}$`);
}
