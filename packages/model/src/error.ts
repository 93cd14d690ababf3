export type ErrorCode =
  | "bad_input"
  | "bad_root"
  | "bad_tsconfig"
  | "no_sources"
  | "limit_exceeded"
  | "compiler_failed"
  | "index_damaged"
  | "index_unavailable"
  | "state_unavailable"
  | "unsupported_environment"
  | "cancelled"
  | "closed";

/** Bad input or a broken environment. `message` names the cause and `hint` the remedy. */
export class RieError extends Error {
  override readonly name = "RieError";
  readonly code: ErrorCode;
  readonly hint: string;

  constructor(code: ErrorCode, message: string, hint: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.hint = hint;
  }
}

/** The `code` of a Node or SQLite error, such as `ENOENT`. */
export function systemErrorCode(error: unknown): string | undefined {
  if (error instanceof RieError) return undefined;
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
