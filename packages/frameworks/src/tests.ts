// The entry `@rie/frameworks/tests`: what choosing tests needs to know of runners and of installed packages.
export { changedPackages, holdsVersions } from "./dependencies/changed-packages.ts";
export { runnerNames, runnersOf } from "./runners/runner-of.ts";
export { setUpLinks } from "./runners/set-up.ts";
export { configuredTests, isExcludedTest } from "./runners/test-files.ts";
