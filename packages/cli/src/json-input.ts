import { RieError } from "@rie/engine";

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new RieError(
      "bad_input",
      `The input is not JSON: ${(error as Error).message}.`,
      `Quote it for your shell, as in '{"file":"a.ts"}'.`,
    );
  }
}
