import { count, some } from "@rie/model";

/** `deed` goes on from "may", as "use it" does. */
export function componentNote(files: readonly string[], deed: string): string[] {
  return files.length === 0 ? [] : [`${count(files.length, "unindexed file")} may ${deed}: ${some(files, 5)}.`];
}
