import { stripVTControlCharacters } from "node:util";
import type { Line } from "./line.ts";

const escapeKey = "\u001b";
const cursorUp = new RegExp(`${escapeKey}\\[(\\d*)[AF]`, "g");
const lineStart = new RegExp(`\r|${escapeKey}\\[[01]?G`);

/** A count of failures so far is no error, so this is narrower than what counts as one elsewhere. */
const plainError = /error\b|\bfatal\b|\bpanic|\bFAIL|\bERR!/i;

/** Turns output into the lines that a terminal would end up showing, without colour. An error stays even if it was drawn over. */
export class Terminal {
  #lines: Line[] = [];
  #onScreen: Line[] = [];

  /** How many lines wait to be taken. */
  get length(): number {
    return this.#lines.length;
  }

  /** One line of output, without its end. */
  write(written: string): void {
    for (const [, steps] of written.matchAll(cursorUp)) this.#onScreen.splice(-(Number(steps) || 1)).forEach(drawOver);
    const drawn = written.split(lineStart).map((part) => stripVTControlCharacters(part).trimEnd());
    const versions = drawn.filter((text) => text !== "").map((text): Line => ({ text }));
    const last = versions.pop() ?? { text: "" };
    for (const version of versions) {
      drawOver(version);
      this.#lines.push(version);
    }
    this.#lines.push(last);
    this.#onScreen.push(last);
  }

  take(): Line[] {
    const lines = this.#lines;
    [this.#lines, this.#onScreen] = [[], []];
    return lines;
  }
}

function drawOver(line: Line): void {
  if (!plainError.test(line.text.replace(/\d+ failed/g, ""))) line.dropped = "progress";
}
