import { count, RieError } from "@rie/model";

/** Stored text on one line, between quotes that it cannot close. A cut is marked outside them. */
export function quote(text: string, most = Number.POSITIVE_INFINITY): string {
  const whole = JSON.stringify(text);
  if (whole.length - 2 <= most) return whole;
  let [kept, length] = ["", 0];
  for (const character of text) {
    length += JSON.stringify(character).length - 2;
    if (length > most) break;
    kept += character;
  }
  return `${JSON.stringify(kept)}…`;
}

/** Stored text of several lines, each of which is marked. */
export function quoteLines(text: string): string[] {
  return text.split("\n").map((line) => `  > ${line}`.trimEnd());
}

/** Text as it is stored. Too much is refused, never cut. */
export function storable(text: string, most: number, noun: string): string {
  const trimmed = text.replace(/\r\n?/g, "\n").trim();
  const { length } = [...trimmed];
  if (length === 0) throw new RieError("bad_input", `${noun} cannot be blank.`, "Give some text.");
  if (length <= most) return trimmed;
  const cause = `${noun} holds at most ${most} characters, and this has ${count(length, "character")}.`;
  throw new RieError("limit_exceeded", cause, "Nothing was stored. Shorten it, or split it.");
}
