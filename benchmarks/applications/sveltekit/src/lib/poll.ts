export interface Poll {
  id: number;
  question: string;
  votes: Record<string, number>;
}

export function totalVotes(poll: Poll): number {
  return Object.values(poll.votes).reduce((sum, count) => sum + count, 0);
}

export function share(poll: Poll, answer: string): number {
  return poll.votes[answer] / (totalVotes(poll) || 1);
}
