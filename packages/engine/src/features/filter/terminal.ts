import { stripVTControlCharacters } from "node:util";
import type { Line } from "./line.ts";

const escapeKey = "\u001b";
const cursorUp = new RegExp(`${escapeKey}\\[(\\d*)[AF]`, "g");
const lineStart = new RegExp(`\r|${escapeKey}\\[[01]?G`);

/** A count of failures so far is no error, so this is narrower than what counts as one elsewhere. */
const plainError = /error\b|\bfatal\b|\bpanic|\bFAIL|\bERR!/i;

/** The lines as a terminal would end up showing them, without colour. An error stays even if it was drawn over. */
export function terminalLines(output: string): Line[] {
  const lines: Line[] = [];
  const onScreen: Line[] = [];
  const drawOver = (line: Line): void => {
    if (!plainError.test(line.text.replace(/\d+ failed/g, ""))) line.dropped = "progress";
  };
  for (const written of output === "" ? [] : output.replace(/^\uFEFF|\r*\n$/g, "").split(/\r*\n/)) {
    for (const [, steps] of written.matchAll(cursorUp)) onScreen.splice(-(Number(steps) || 1)).forEach(drawOver);
    const drawn = written.split(lineStart).map((part) => stripVTControlCharacters(part).trimEnd());
    const versions = drawn.filter((text) => text !== "").map((text): Line => ({ text }));
    const last = versions.pop() ?? { text: "" };
    for (const version of versions) {
      drawOver(version);
      lines.push(version);
    }
    lines.push(last);
    onScreen.push(last);
  }
  return lines;
}
