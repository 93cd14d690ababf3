export { Journal } from "./commit/journal.ts";
export { shortDiff } from "./short-diff.ts";
export { tryEdits } from "./try-edits.ts";
export { changesSince } from "./verdict/changes-from-git.ts";
export { checkAll } from "./verdict/check-all.ts";
export { type Coverage, coverageOf, doubtWarnings, uncheckedWarnings } from "./verdict/coverage.ts";
export type { Healed } from "./verdict/heal.ts";
export { checksOf, judge, type Verdict } from "./verdict/judge.ts";
