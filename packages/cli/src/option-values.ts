import { RieError } from "@rie/engine";
import { InvalidArgumentError } from "commander";

export function parseJson(json: string, hint = `Quote it for your shell, as in '{"file":"a.ts"}'.`): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new RieError("bad_input", `The input is not JSON: ${(error as Error).message}.`, hint);
  }
}

export function decimalNumber(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError("Use a number, such as 24 or 0.5.");
  return Number(text);
}

export function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Use a whole number, ${least} or more.`);
  };
}
