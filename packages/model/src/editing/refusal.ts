/** Why an edit cannot be planned or written. It is an expected outcome, so a value and not an error. */
export interface Refusal {
  /** The cause and the remedy, in whole sentences. */
  readonly refused: string;
  /** For an ambiguous target: the ones that it could mean. */
  readonly candidates?: readonly string[];
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}
