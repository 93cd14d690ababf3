export { type Poll, share, totalVotes } from "./poll";
