export type { Refusal } from "./refusal.ts";
