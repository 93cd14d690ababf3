import type { TextRange } from "@rie/model";

/** The lines of a text with nothing but its code. The text has passed `withLineFeeds`. */
export function codeLines(text: string, comments: readonly TextRange[]): string[] {
  return withoutLongStrings(withoutComments(text, comments).split(/\r?\n/));
}

/** Every character keeps its line. */
export function withoutComments(text: string, comments: readonly TextRange[]): string {
  let at = 0;
  const parts = comments.map(([start, end]) => {
    const part = text.slice(at, start) + text.slice(start, end).replace(/[^\r\n]+/g, " ");
    at = end;
    return part;
  });
  return parts.join("") + text.slice(at);
}

/** What stands in a string of several lines declares nothing, and its indentation ends no block. */
export function withoutLongStrings(lines: readonly string[]): string[] {
  const strings = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?<=[\w(=,:] ?)`[^`]*`/g;
  const emptied = (text: string): string =>
    text.includes("\n") ? `"${text.replace(/[^\n]+/g, "")}${" ".repeat(80)}"` : text;
  return lines.join("\n").replace(strings, emptied).split("\n");
}
