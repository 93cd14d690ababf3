import type { FoundError } from "@rie/typescript";

/** The compiler's errors have a number for their code, and RIE's own a string. */
export type VerdictError = FoundError | OwnError;

export interface OwnError extends Omit<FoundError, "code"> {
  readonly code: string;
}

export function isCompilerError(error: VerdictError): error is FoundError {
  return typeof error.code === "number";
}
