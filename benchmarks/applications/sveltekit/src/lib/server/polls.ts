import { error } from "@sveltejs/kit";
import type { Poll } from "$lib";

const polls: Poll[] = [{ id: 1, question: "Tabs?", votes: { yes: 1, no: 0 } }];

export function allPolls(): Poll[] {
  return polls;
}

export function findPoll(id: string): Poll {
  return polls.find((poll) => poll.id === Number(id)) ?? error(404, "There is no such poll.");
}

export function castVote(id: string, answer: string): void {
  findPoll(id).votes[answer]++;
}
