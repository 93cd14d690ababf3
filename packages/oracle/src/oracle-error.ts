/** The oracle cannot give a verdict on this input. `hint` says what to try. */
export class OracleError extends Error {
  override readonly name = "OracleError";
  readonly hint: string;

  constructor(message: string, hint: string) {
    super(message);
    this.hint = hint;
  }
}
