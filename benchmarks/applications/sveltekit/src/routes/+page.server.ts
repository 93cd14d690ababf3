import { allPolls } from "$lib/server/polls";

export function load() {
  return { polls: allPolls() };
}
